language-name = Français
language-thousands = { "\u202F" }
language-first-rulebook = { "classic" }
language-country = { "fr" }
