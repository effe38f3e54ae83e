### The referee's panel. $cardless is yes where players are told a rank and carry no card.

referee-title = Tags
referee-pick-by = Pick by
referee-teams = Teams
referee-by-names = Names
referee-by-cards = Cards
referee-team-players = { $team } players
referee-team-cards = { $team } cards
referee-not-playing = Not playing
referee-no-card =
    { $cardless ->
        [yes] No rank
       *[no] No card
    }
referee-which-card =
    { $cardless ->
        [yes] Which rank does { $player } have?
       *[no] Which card does { $player } have?
    }

## When this phone cannot be sure what a player holds. $why is phone (this one is out of range), base (the captain's is)
## or pile (the captain is not following who holds what).

referee-why-ask-card =
    { $why ->
        [phone] You are out of range, so ask to see the card.
        [base] { $team }’s base is out of range, so ask to see the card.
       *[pile] { $team } is just counting cards, so ask to see the card.
    }
referee-why-ask-rank =
    { $why ->
        [phone] Ranks may be out of date. Get back in range, or quietly ask { $player }.
        [base] Ranks may be out of date while { $team }’s base is out of range. Quietly ask { $player }.
       *[pile] { $team } is not noting ranks. Quietly ask { $player }.
    }
referee-why-just-dealt =
    { $cardless ->
        [yes] { $player } has just been given a new rank. Choose the one that they had in this duel.
       *[no] { $player } has just been given a new card. Choose the one that they had in this duel.
    }
referee-ask-cards = Tap the tagger’s name, and ask to see the card.
referee-ranks-stale =
    { $in_touch ->
        [yes] Ranks may be out of date. Ask each player’s rank.
       *[no] Ranks may be out of date. Get back in range, or ask each player’s rank.
    }
referee-use-last-known = Use the last known rank
referee-from-last-known = This rests on a rank that may be out of date.

## Prompts. $tagger is worded like a side of a verdict.

referee-waiting = Waiting for the whistle
referee-game-over = The game is over
referee-who-tagged = Who tagged?
referee-pick-tagger = Tap the tagger first, then who was tagged.
referee-pick-team = Tap the tagger’s team.
referee-tagger-chosen = { $tagger } tags…
referee-pick-tagged = Now tap who was tagged.
referee-pick-tagged-team = Now tap the team of whoever was tagged.
referee-cannot-tag = { $tagger } cannot tag
referee-you-decide = Equal cards: you decide

## What happens after a verdict

referee-then-play-on = Nothing happens. Both play on.
referee-then-one-loses =
    { $cardless ->
        [yes] { $team } player, go back to base for a new rank.
       *[no] { $team } player, hand it over and go back to base.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Both go back to base.
       *[no] Give each other your cards, and go back to base.
    }
referee-then-walk-away =
    { $jail ->
        [yes] Nobody goes to jail.
       *[no] Nobody loses anything.
    }
referee-then-round-over = The round is over.
referee-then-tell-leader = Tell the leader, who ends the round.

## The flag. $carried is yes where it counts only once it is brought home.

referee-flag =
    { $carried ->
        [yes] Brought home
       *[no] Took the flag
    }
flag-which = Which flag did { $team } take?
referee-flag-question =
    { $carried ->
        [yes] Did { $team } bring the flag home?
       *[no] Did { $team } take the flag?
    }
referee-flag-sent =
    { $carried ->
        [yes] { $team } brings the flag home
       *[no] { $team } takes the flag
    }
referee-flag-after-whistle =
    { $points ->
        [0] The round is already over.
       *[other] The round is already over. This gives { $team } { points-amount }.
    }
referee-flag-in-time = Yes, before the whistle

## The jail, where the rules have one. $team is the prisoners' own team.

referee-in-jail = In jail
referee-then-one-jailed =
    { $cardless ->
        [yes] { $team } player, keep your rank and go to jail.
       *[no] { $team } player, keep your card and go to jail.
    }
referee-then-both-jailed = Each goes to the other team’s jail.
referee-free = Set free
referee-free-label = Set free prisoners from { $team }
referee-free-title = Who from { $team } is freed?
referee-free-all = All of them
referee-free-one = Or only one
referee-freed-all = All prisoners from { $team } go free
referee-freed-already = A rescue was just reported
referee-freed-already-text = Reporting one rescue twice also frees everyone who was caught in between.
referee-freed-one-already-text = Someone else has just reported one freed prisoner. Reporting it again would free a second.
referee-freed-again = This is another rescue
referee-freed-same = It is the same one
referee-freed-player = { $player } goes free
referee-freed-card = One { $team } { $card } goes free
referee-freed-which = Which { $card } was freed?
referee-freed-someone-else = Someone else
referee-nobody-held = No { $card } is in the jail
referee-nobody-held-text = Nobody was freed. Check the prisoner’s card.
