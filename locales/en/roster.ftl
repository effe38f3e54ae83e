### Reading a sign-up sheet.

## Files that cannot be read

roster-save-or-paste = Save it as XLSX or CSV, or paste the names.
roster-too-many-players = That is more than { $most } players, which is the most in one game.
roster-spreadsheet-too-big = That spreadsheet is over { $megabytes } MB unpacked. Copy the names into a new one, or paste them.
roster-damaged-spreadsheet = That is not a spreadsheet that can be read. { roster-save-or-paste }
roster-old-office-file = That is an old Office file, or one with a password. { roster-save-or-paste }
roster-formatted-document = That is a formatted document. { roster-save-or-paste }
roster-control-character = Row { $row } has a control character in it, so this is not plain text. { roster-save-or-paste }
roster-unclosed-quote = Row { $row } opens a quotation mark and never closes it. Close it or remove it.
roster-no-names = There are no names in that. Put one name on each line.
roster-reader-crashed = That file cannot be read. Paste the names.

## Warnings in the preview

roster-quoted-sheet = “{ $sheet }”
# $skipped is a list of roster-quoted-sheet.
roster-sheets-skipped = Only the sheet “{ $read }” was read, and not { $skipped }.
roster-check-columns = Check the names, and change the columns if they are wrong.
roster-guessed-first-and-last-name = There are no headings, so two columns were read as first and last name. { roster-check-columns }
roster-guessed-all-columns = There are no headings, so every column was read as players. { roster-check-columns }
roster-guessed-name-column = No heading says where the names are, so column { $column } was taken. { roster-check-columns }
roster-title-left-out = Row { $row } was left out, as it looks like a title or a note: “{ $title }”.
roster-no-name = Row { $row } has no name, and was left out.
roster-name-too-long = Row { $row } is too long for a name, and was left out. Put one name on each line.
roster-ignored-quote = Row { $row } may have been split in the wrong place. Remove any space before its opening quotation mark.
roster-lost-letters = Row { $row }: “{ $name }” seems to have lost some letters when it was saved.
roster-kept-as-one-name = Row { $row }: “{ $name }” is kept as one name, just as it was typed.
roster-guessed-teams = “{ $red_label }” was read as { $red }, and “{ $blue_label }” as { $blue }.
roster-unknown-team = Row { $row }: “{ $label }” is not one of the two teams, so { $name } has none yet.
# $count is 2 or more.
roster-namesakes = { $name } is there { $count } times, in rows { $rows }. All are kept: add an initial to tell them apart.
roster-already-listed = Row { $row }: { $name } is on the roster already, and would be added again.
roster-more-warnings =
    { $count ->
        [one] There is { $count } more like these.
       *[other] There are { $count } more like these.
    }

## A name or a reason that was typed, and sent in a command

roster-typed-empty = Something in that is not right: it cannot be empty. Nothing was changed.
roster-typed-too-long = Something in that is not right: it has { $length } characters, and { $most } is the most that fit. Nothing was changed.
