### The count sheet: the cards that one team took. $jail is yes where it counts prisoners, and $carried where the flag
### must be brought home.

count-title =
    { $jail ->
        [yes] Prisoners that { $team } holds
       *[no] Cards that { $team } took
    }
count-reported = Helpers logged { haul-summary }.
count-flag =
    { $carried ->
        [yes] Brought the flag home, for { $points }
       *[no] Took the flag, for { $points }
    }
count-flags = Flag
count-flag-no-points =
    { $carried ->
        [yes] Brought the flag home
       *[no] Took the flag
    }

## Where the numbers on the sheet came from

count-from-draft = You have changed this count, and not saved it yet.
count-from-captain = This is the captain’s count.
count-from-last = This is the last count that was made.
count-from-estimate = These numbers are only an estimate. Check them against the cards.
count-from-pile =
    { $jail ->
        [yes] These prisoners were tapped in. Check them against the jail.
       *[no] These cards were tapped in. Check them against the real ones.
    }
count-from-nothing =
    { $jail ->
        [yes] Add each prisoner who is in the jail.
       *[no] Add each captured card.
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
        [one] Total: { $cards } card
       *[other] Total: { $cards } cards
    }
count-check-jail =
    { $cards ->
        [one] Total: { $cards } prisoner
       *[other] Total: { $cards } prisoners
    }
count-too-many = Too many: { $card }
count-missing = This leaves out the { $cards }, which a helper reported.
count-lacks-title = This count leaves out the { $cards }
count-lacks-text = That capture was reported, and it ends the round. If you leave it out, it does not count.
count-lacks-add = It happened: add it
count-lacks-leave = It did not: leave it out
count-save-empty = Save an empty count
count-empty-title =
    { $jail ->
        [yes] Is the jail of { $team } really empty?
       *[no] Did { $team } really take no cards?
    }
count-go-back = Go back and count them
count-send = Send the count
count-save = Save the count
count-sent = Count for { $team }: { haul-summary }
count-sent-hidden = Count for { $team }
count-again = Count a round again
count-again-note = Use this to put a wrong count or a wrong flag right.
count-again-round = Which round do you want to count again?
count-again-team = What do you want to put right in round { $round }?
count-again-team-note = Choose a team to enter its count again.
count-move-sent = { $prize } now counts for { $team } in round { $round }
count-move-who = Which team really took it?
count-move-card = The { $card } went to the wrong team
count-move-flag = The flag went to the wrong team
# $name is a round or a team.
count-again-choice =
    { $estimate ->
        [yes] { $name } (not counted yet)
       *[no] { $name }
    }
