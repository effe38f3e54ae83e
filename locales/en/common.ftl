### Words that the server and several pages share.

product-name = Human Stratego
list-of = { $others } and { $last }
list-either = { $others } or { $last }
action-close = Close
action-cancel = Cancel
action-ok = OK
action-save = Save
action-undo = Undo
round-numbered = Round { $round }
round-of-rounds = Round { $round } of { $rounds }
game-numbered = Game { $round }
points-amount =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Colours, which are also the teams' names until they are given others

colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow
colour-orange = Orange
colour-purple = Purple

## Roles

role-leader = Leader
role-scorekeeper = Scorekeeper
role-referee = Referee
role-scoreboard = Scoreboard
role-captain = { $team } captain

## What a team took. $flag is yes or no, and $jail is yes where it takes prisoners in place of cards.

haul-summary =
    { $jail ->
        [yes]
            { $cards ->
                [one] { $cards } prisoner
               *[other] { $cards } prisoners
            }
       *[no]
            { $cards ->
                [one] { $cards } card
               *[other] { $cards } cards
            }
    }{ $flags ->
        [0] {""}
        [1] {" "}and the flag
       *[other] {" "}and { trace-flags }
    }, { points-amount }

## The verdict of a duel, wherever it is announced. Each side is one of the verdict-side messages, or only a team's or a
## player's name: without cards, a survivor's rank stays secret.

verdict-side-team = { $team } { $card }
verdict-side-player = { $player }’s { $card }
verdict-takes = { $winner } takes { $loser }
verdict-both-lose = { $tagger } and { $tagged } both lose
verdict-jails = { $winner } sends { $loser } to jail
verdict-both-jailed = { $tagger } and { $tagged } both go to jail
verdict-walk-away = { $tagger } and { $tagged } walk away

## The marks of the who-beats-whom grid

mark-tagger-wins = win
mark-tagged-wins = lose
mark-both-lose = both
mark-walk-away = walk
mark-referee-decides = ask
mark-cannot-tag = no
