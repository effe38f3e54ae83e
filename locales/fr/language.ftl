language-name = Français
language-thousands = { "\u202F" }
language-thousands-from = { "4" }
language-first-rulebook = { "classic" }
language-country = { "fr" }
