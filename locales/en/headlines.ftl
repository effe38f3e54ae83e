### How a round or a game stands, on every page.

headlines-captured =
    { $jail ->
        [yes] { $team } caught the { $card }
       *[no] { $team } captured the { $card }
    }
headlines-captured-every =
    { $jail ->
        [yes] { $team } caught every { $card }
       *[no] { $team } captured every { $card }
    }
headlines-took-flag =
    { $carried ->
        [yes] { $team } brought the flag home
       *[no] { $team } took the flag
    }
headlines-time-up = Time is up
headlines-card-lost = A card that ends the round was captured
headlines-leader-ended = The leader ended the round
headlines-round-over = The round is over
headlines-wins =
    { $team_kind ->
        [colour] { $team } wins
       *[other] Victory for { $team }
    }
headlines-draw = It is a draw
# $result is a winner or a draw that depends on cards which nobody counted.
headlines-estimated = { $result } (estimate)
headlines-estimate-key = ≈ marks an estimate: nobody counted those cards.

## Asked before a report that would end the round

headlines-ends-round = This ends the round.
headlines-confirm-end = Yes, end the round

## The floor game

headlines-to-move = { $team } to move
headlines-setting-up = Setting up
headlines-resigned = { $team } resigned
headlines-cannot-move = { $team } cannot move
headlines-neither-moves = Neither side can move
headlines-last-attack = The last attack decided it
headlines-called-draw = The leader called it a draw
headlines-wins-game =
    { $team_kind ->
        [colour] { $team } wins game { $round }
       *[other] Game { $round } goes to { $team }
    }
headlines-game-drawn = Game { $round } is a draw
headlines-wins-series =
    { $team_kind ->
        [colour] { $team } wins { $won }–{ $lost }
       *[other] Victory for { $team }, { $won }–{ $lost }
    }
headlines-series-level = It’s level at { $won }–{ $won }
