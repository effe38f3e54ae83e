language-name = Deutsch
language-thousands = { "." }
language-first-rulebook = { "prisoners" }
language-country = { "de" }
