language-name = Nederlands
language-thousands = { "." }
language-first-rulebook = { "levend-stratego" }
language-country = { "nl" }
