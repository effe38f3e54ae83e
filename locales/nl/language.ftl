language-name = Nederlands
language-thousands = { "." }
language-thousands-from = { "4" }
language-first-rulebook = { "levend-stratego" }
language-country = { "nl" }
