### The referee's panel. $cardless is yes where players are told a rank and carry no card.

referee-title = Tags
referee-pick-by = Pick by
referee-by-names = Names
referee-by-cards = Cards
referee-team-players = { $team } players
referee-team-cards = { $team } cards
referee-not-playing = Not playing
referee-in-play = In play
referee-no-card =
    { $cardless ->
        [yes] No rank
       *[no] No card
    }
referee-which-card =
    { $cardless ->
        [yes] Which rank has { $player }?
       *[no] Which card has { $player }?
    }

## Prompts. $tagger is worded like a side of a verdict.

referee-waiting = Waiting for the whistle
referee-game-over = The game is over
referee-who-tagged = Who tagged?
referee-pick-tagger = Tap the tagger first, then who was tagged.
referee-tagger-chosen = { $tagger } tags…
referee-pick-tagged = Now tap who was tagged.
referee-cannot-tag = { $tagger } cannot tag
referee-you-decide = Equal cards: you decide

## What happens after a verdict

referee-then-play-on = Nothing happens. Both play on.
referee-then-one-loses =
    { $cardless ->
        [yes] { $team }: back to base for a new rank.
       *[no] { $team }: hand it over, and go back to base.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Both go back to base.
       *[no] Trade cards, and both go back to base.
    }
referee-then-walk-away = Nobody loses anything.
referee-then-round-over = The round is over.
referee-then-tell-leader = Get word to the leader, who ends the round.

## The flag

referee-flag = Took the flag
referee-flag-question = Did { $team } take the flag?
referee-flag-sent = { $team } takes the flag
