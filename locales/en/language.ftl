### What is known of this language itself. The values in quotation marks are settings, not words.

# In the language's own words, for the list that the leader chooses from.
language-name = English
# Stands between thousands, as in 1,150.
language-thousands = { "," }
# A number with fewer digits than this is written without that.
language-thousands-from = { "4" }
# The id of the rulebook that this language's players know best. It comes first in their list.
language-first-rulebook = { "human-stratego" }
# The top-level domain of a country where it is spoken. It tells which encoding an old sign-up sheet is likely in.
language-country = { "uk" }
