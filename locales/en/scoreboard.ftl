### The scoreboard on the projector. It is read from across a hall, so shorter is better.

## The page

scoreboard-demo = Demo
scoreboard-full-screen = Full screen
scoreboard-go-bright = Bright hall
scoreboard-go-dark = Dark hall
scoreboard-final-score = Final score
scoreboard-round-n-over = Round { $round } is over
scoreboard-sound-off = Turn sound off
scoreboard-sound-on = Enable and test sound

## Signals, which fill the screen for a moment

scoreboard-go = Go!
scoreboard-one-minute = One minute left
scoreboard-three-whistles = Three whistles
scoreboard-stop-playing = Stop playing
scoreboard-everyone-in = Everyone come back!
scoreboard-game-over = Game over
scoreboard-round-over = Round over

## The clock and the score

scoreboard-come-in = Everyone come in
scoreboard-roll-call = { $present } of { $expected } are in
scoreboard-head-count = Counting heads
scoreboard-head-count-progress = Counting heads: { $present } of { $expected }
scoreboard-awaited = Scores arrive when the teams return
scoreboard-drumroll = And the winner is…
scoreboard-after-rounds =
    { $count ->
        [one] After { $count } round
       *[other] After { $count } rounds
    }
scoreboard-come-back = Come back to the hall
scoreboard-bring-cards =
    { $jail ->
        [yes] Bring your prisoners in to be counted
       *[no] Bring in every card you took
    }
scoreboard-paused = Paused
scoreboard-until-start = Get to your base!
scoreboard-set-up =
    { $cardless ->
        [yes] Get your rank from your captain
       *[no] Get your card from your captain
    }
scoreboard-set-up-flag =
    { $cardless ->
        [yes] Get your rank, and hide your flag
       *[no] Get your card, and hide your flag
    }
scoreboard-in-play = { $cards } in play
scoreboard-card-due = { $card } in { $time }
scoreboard-rounds-won =
    { $count ->
        [one] { $count } round won
       *[other] { $count } rounds won
    }
scoreboard-rounds-won-label = Rounds won
scoreboard-gain =
    { $basis ->
        [estimate] { $gain } estimate
        [reported] { $gain } so far
       *[counted] { $gain } counted
    }
scoreboard-basis =
    { $basis ->
        [estimate] estimate
        [reported] so far
       *[counted] counted
    }
scoreboard-hidden = Secret for now
scoreboard-table-round = Round

## The latest captures. Each is shown as a team's shape, scoreboard-feed-takes and a card, and read out as a sentence.

scoreboard-feed-players-card =
    { $known ->
        [yes] { $player }’s { $card }
       *[no] { $player }’s card
    }
scoreboard-feed-card =
    { $known ->
        [yes] { $card }
       *[no] A card
    }
scoreboard-feed-players-card-taken =
    { $known ->
        [yes] { $team } takes { $player }’s { $card }
       *[no] { $team } takes { $player }’s card
    }
scoreboard-feed-card-taken =
    { $known ->
        [yes] { $team } takes { $card }
       *[no] { $team } takes a card
    }
scoreboard-feed = Latest captures
scoreboard-feed-takes =
    { $jail ->
        [yes] jails
       *[no] takes
    }

## The same with a jail. A rescue is shown as the shape of the prisoners' own team, scoreboard-feed-frees and how many.

scoreboard-feed-named-prisoner =
    { $known ->
        [yes] { $player }, { $card }
       *[no] { $player }
    }
scoreboard-feed-prisoner =
    { $known ->
        [yes] { $card }
       *[no] A prisoner
    }
scoreboard-feed-named-prisoner-taken =
    { $known ->
        [yes] { $team } jails { $player }, the { $card }
       *[no] { $team } jails { $player }
    }
scoreboard-feed-prisoner-taken =
    { $known ->
        [yes] { $team } jails { $card }
       *[no] { $team } takes a prisoner
    }
scoreboard-feed-frees = frees
scoreboard-feed-freed =
    { $all ->
        [yes] Everyone
       *[no] One prisoner
    }
scoreboard-rescue = Rescue!
scoreboard-freed =
    { $all ->
        [yes] Everyone in { $team } is free
       *[no] One from { $team } is free
    }
# It stands under the number.
scoreboard-prisoners-held =
    { $count ->
        [one] prisoner held
       *[other] prisoners held
    }

## The floor game

scoreboard-waiting-for = Waiting for { $team }
scoreboard-both-ready = Both sides are ready
scoreboard-place-pieces = Captains, place your pieces
scoreboard-take-squares = Stand on your squares
scoreboard-board = The board

## Who is on which team

scoreboard-teams =
    { $pages ->
        [1] Find your team
       *[other] Find your team ({ $page } of { $pages })
    }
scoreboard-no-names = Go and stand with your team
scoreboard-captain = Captain

## The race, in which both piles are turned over

scoreboard-race =
    { $deciding ->
        [yes] The last round decides it
       *[no] Who won round { $round }?
    }
scoreboard-race-outright = { $team } wins round { $round }, whatever the points
scoreboard-race-corrected = The score was just corrected
scoreboard-race-total = Total: { $points }
scoreboard-race-estimate = Not counted yet
scoreboard-race-leads = In the lead
# On a card that has been turned over.
scoreboard-race-card =
    { $jail ->
        [yes] Prisoner
       *[no] Card
    }
scoreboard-race-flag = The flag!
scoreboard-race-bonus = Bonus
scoreboard-race-penalty = Penalty

## Slides

scoreboard-quiz = Who wins?
scoreboard-haul =
    { $count ->
        [0] { $team } took no cards
        [one] { $team } took { $count } card
       *[other] { $team } took { $count } cards
    }
scoreboard-haul-jail =
    { $count ->
        [0] { $team } holds no prisoners
        [one] { $team } holds { $count } prisoner
       *[other] { $team } holds { $count } prisoners
    }
scoreboard-haul-estimate =
    { $points ->
        [one] About { $points } point
       *[other] About { $points } points
    }
scoreboard-extras = Flag, bonuses and penalties
scoreboard-round-drawn = Round { $round } is a draw
scoreboard-round-won = Round { $round } goes to { $team }
scoreboard-round-gain =
    { $estimate ->
        [yes] { $gain } this round · estimate
       *[no] { $gain } this round
    }
scoreboard-chart = How the evening went
scoreboard-chart-by-rounds = The points, though rounds won decide
scoreboard-awards = Awards
scoreboard-chart-description = The score over the evening
