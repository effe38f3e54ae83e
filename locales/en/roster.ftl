### Reading a sign-up sheet.

## Files that cannot be read

roster-save-or-paste = Save it as XLSX or CSV, or paste the names.
roster-copy-or-paste = Copy the names into a new file, or paste them here.
roster-too-many-players = This list has more than { $most } names, and a game cannot have more players than that.
roster-too-full = This file has too much in it to be read. { roster-copy-or-paste }
roster-spreadsheet-too-spread = This spreadsheet is too large to read, perhaps because of one stray cell far from the list. { roster-copy-or-paste }
roster-damaged-spreadsheet = This file is damaged, or it is not a spreadsheet. { roster-save-or-paste }
roster-password = This file has a password. Save a copy without the password, or paste the names.
roster-web-page = This file is really a web page. Open it in Excel or LibreOffice and use Save As to make an XLSX file, or paste the names.
roster-formatted-document = This is a document, such as a PDF or a Word file. Open it, copy the names, and paste them here.
roster-control-character = This file is not plain text: row { $row } has a character that cannot be shown. { roster-save-or-paste }
roster-unclosed-quote = Row { $row } opens a quotation mark and never closes it. Close it or remove it.
roster-no-names = No names were found. Try putting one name on each line.
roster-reader-crashed = This file cannot be read. Copy the names and paste them here.

## Warnings in the preview. $rows is a list of roster-mention, which may end in roster-more-mentions.

roster-mention = “{ $text }” in row { $row }
roster-more-mentions = { $count } more
roster-guessed-teams = The list has its own team names. “{ $red_label }” will play as { $red }, and “{ $blue_label }” as { $blue }.
roster-unknown-teams = This game has no team called { $rows }. Those players are shared out with the others.
roster-lost-letters = Some letters seem to have been lost when the file was saved: { $rows }.
roster-kept-as-typed = Check whether this is one child or several: { $rows }.
roster-remarks = Only the name is kept from { $rows }.
roster-namesakes = The same name is there more than once: { $rows }. All are kept, so add an initial to tell them apart.
# $why is one of the reasons below.
roster-left-out = We have left out { $rows } ({ $why }).

## Why a row is left out. Each stands in brackets or after a colon.

roster-why-heading = a heading
roster-why-note = a title or a note
roster-why-empty-place = a number with no name
roster-why-no-name = no name was found
roster-why-error-cell = an error in the spreadsheet
roster-why-too-long = too long for a name
roster-why-adult = listed as an adult
roster-why-dropped-out = not coming
roster-why-waiting = on the waiting list
roster-why-hidden = hidden or crossed out
roster-why-other-sheet = on another sheet
roster-why-other-section = in another part of the list
roster-why-removed = taken off the list earlier
roster-why-on-roster = already on a team
roster-why-left-out-before = you left this name out last time
roster-why-renamed = already on a team as { $name }

## Questions, and their choices

roster-ask-first-row = Does the first row have headings, or a player’s name?
roster-ask-blocks = Does each block start with a heading, or with a player’s name?
roster-ask-sheet = Which sheet has the children who are playing?
roster-ask-section = Which part of the list has the children who are playing?
roster-ask-column = Which column has the children who are playing?
roster-ask-coming = Does the list say that some children are not coming?
roster-ask-adults = Does the list have adults who are not playing?
roster-choice-from-row = From row { $row }
roster-choice-all = All of these together
roster-choice-headings = Treat as headings
roster-choice-player = Treat as names
roster-choice-marked = Leave out everyone with “{ $cell }” under “{ $column }”
roster-choice-nobody = Let them all play

## What the choice that was taken means. $sources and $lines are lists of roster-quoted.

roster-quoted = “{ $text }”
roster-taken-source = The names come from { $sources }.
roster-taken-headings = Text such as { $lines } is treated as headings.
roster-taken-players = Text such as { $lines } is treated as names.
roster-taken-marked = Everyone with “{ $cell }” under “{ $column }” is left out.
roster-taken-all-coming = No column is used to tell who is coming.
roster-taken-no-adults = No column is used to tell who is an adult.

## Changing the preview

roster-such-as = For example: { $names }
roster-instead = Or choose instead:
roster-correct = Correct the names
roster-correct-done = Finish correcting
roster-correct-name = Correct the name { $name }
roster-maybe-seen = You may have left out or renamed this child before.

## A name or a reason that was typed, and sent in a command

roster-typed-empty = Nothing was changed, because a name or a reason cannot be empty.
roster-typed-too-long = Nothing was changed, because the text has { $length } characters and only { $most } fit.
