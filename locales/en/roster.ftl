### Reading a sign-up sheet.

## Files that cannot be read

roster-save-or-paste = Save it as XLSX or CSV, or paste the names.
roster-copy-or-paste = Copy the names into a new one, or paste them.
roster-too-many-players = That is more than { $most } players, which is the most in one game.
roster-too-full = That has too much text, or too many cells, sheets or styles, to be read. { roster-copy-or-paste }
roster-spreadsheet-too-spread = That spreadsheet reaches too far down and across to read. One stray cell far from the list is enough. { roster-copy-or-paste }
roster-damaged-spreadsheet = That is not a spreadsheet that can be read. { roster-save-or-paste }
roster-locked-or-word-file = That is a Word file, or a file with a password. { roster-save-or-paste }
roster-web-page = That is a web page, not a spreadsheet. Open it in Excel or LibreOffice and use Save As to make an XLSX file, or paste the names.
roster-formatted-document = That is a formatted document. { roster-save-or-paste }
roster-control-character = Row { $row } has a control character in it, so this is not plain text. { roster-save-or-paste }
roster-unclosed-quote = Row { $row } opens a quotation mark and never closes it. Close it or remove it.
roster-no-names = There are no names in that. Put one name on each line.
roster-reader-crashed = That file cannot be read. Paste the names.

## Warnings in the preview. $rows is a list of roster-mention, which may end in roster-more-mentions.

roster-mention = “{ $text }” in row { $row }
roster-more-mentions = { $count } more
roster-guessed-first-and-last-name = No heading says where the names are, so two columns were read as first and last name. Change the columns if that is wrong.
roster-only-adults-column = The only names are under “{ $heading }”. Check that they are the children.
roster-guessed-teams = “{ $red_label }” was read as { $red }, and “{ $blue_label }” as { $blue }.
roster-unknown-teams = Not one of the two teams, so no team was given: { $rows }.
roster-ignored-quotes = Perhaps split in the wrong place, because of a space before a quotation mark: { $rows }.
roster-lost-letters = Some letters seem to have been lost when the file was saved: { $rows }.
roster-kept-as-typed = Kept as one name, just as it was typed: { $rows }.
roster-namesakes = The same name is there more than once: { $rows }. All are kept, so add an initial to tell them apart.
# $why is one of the reasons below.
roster-left-out = { $why }, so left out: { $rows }.

## Why a row is left out

roster-why-heading = A heading
roster-why-note = A title or a note
roster-why-empty-place = An empty place
roster-why-no-name = No name
roster-why-error-cell = An error in the spreadsheet
roster-why-too-long = Too long for a name
roster-why-adult = Listed as an adult
roster-why-dropped-out = Not coming
roster-why-waiting = On the waiting list
roster-why-hidden = Hidden or filtered out
roster-why-other-sheet = On another sheet
roster-why-other-section = In another part of the list
roster-why-on-roster = On the roster already

## Questions, and their choices

roster-ask-first-row = Is the first row headings, or a player?
roster-ask-sheet = Which sheet has the children who are playing?
roster-ask-section = Which part of the list has the children who are playing?
roster-ask-column = Which column has the children who are playing?
roster-choice-from-row = From row { $row }
roster-choice-all = All of these
roster-choice-headings = Headings
roster-choice-player = A player

## A name or a reason that was typed, and sent in a command

roster-typed-empty = Something in that is not right: it cannot be empty. Nothing was changed.
roster-typed-too-long = Something in that is not right: it has { $length } characters, and { $most } is the most that fit. Nothing was changed.
