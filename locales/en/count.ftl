### The count sheet: the cards that one team took.

count-title = Cards that { $team } took
count-reported = The reports tell of { haul-summary }.
count-use-reported = Use these
count-flag = Took the flag, for { $points }

## Where the numbers on the sheet came from

count-from-draft = Changed, and not sent yet
count-from-captain = Filled in from the captain’s count
count-from-last = Filled in from the last count
count-from-pile = Filled in from the pile
count-from-nothing = Count them by hand

## One line. Cards that are all worth the same share a line, and $card is then one of the first two messages.

count-any-card = Card
count-other-card = Other card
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
count-too-many = Too many: { $card }
count-missing = Without the reported { $cards }
count-send = Send the count
count-save = Save the count
count-sent = Count for { $team }: { haul-summary }
