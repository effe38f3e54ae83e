### The count sheet: the cards that one team took. $jail is yes where it counts prisoners, and $carried where the flag
### must be brought home.

count-title =
    { $jail ->
        [yes] Prisoners that { $team } holds
       *[no] Cards that { $team } took
    }
count-reported = The reports tell of { haul-summary }.
count-use-reported = Use these
count-flag =
    { $carried ->
        [yes] Brought the flag home, for { $points }
       *[no] Took the flag, for { $points }
    }
count-flag-no-points =
    { $carried ->
        [yes] Brought the flag home
       *[no] Took the flag
    }

## Where the numbers on the sheet came from

count-from-draft = Changed, and not sent yet
count-from-captain = Filled in from the captain’s count
count-from-last = Filled in from the last count
count-from-pile =
    { $jail ->
        [yes] Filled in from the jail
       *[no] Filled in from the pile
    }
count-from-nothing =
    { $jail ->
        [yes] Count who is in the jail
       *[no] Count them by hand
    }

## One line. Cards that are all worth the same share a line, and $card is then one of the first two messages.

count-any-card =
    { $jail ->
        [yes] Prisoner
       *[no] Card
    }
count-other-card =
    { $jail ->
        [yes] Other prisoner
       *[no] Other card
    }
count-points-each = { $points } each
count-deck-limit = A deck has only { $most }
count-fewer = One { $card } fewer
count-more = One more { $card }

## The foot of the sheet

count-check =
    { $cards ->
        [0] No cards at all?
        [one] { $cards } card in your hand?
       *[other] { $cards } cards in your hand?
    }
count-check-jail =
    { $cards ->
        [0] Nobody in the jail?
        [one] { $cards } prisoner in the jail?
       *[other] { $cards } prisoners in the jail?
    }
count-too-many = Too many: { $card }
count-missing = Without the reported { $cards }
count-lacks-title = Not in this count: { $cards }
count-lacks-text = That capture was reported, and it ends the round. If you leave it out, it does not count.
count-lacks-add = It happened: add it
count-lacks-leave = It did not: leave it out
count-save-empty = Save an empty count
count-send = Send the count
count-save = Save the count
count-sent = Count for { $team }: { haul-summary }
