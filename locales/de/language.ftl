language-name = Deutsch
language-thousands = { "." }
language-thousands-from = { "4" }
language-first-rulebook = { "prisoners" }
language-country = { "de" }
