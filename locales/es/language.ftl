language-name = Español
language-thousands = { "." }
language-thousands-from = { "5" }
language-first-rulebook = { "classic" }
language-country = { "es" }
