language-name = Español
language-thousands = { "." }
language-first-rulebook = { "classic" }
language-country = { "es" }
