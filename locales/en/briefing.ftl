### The rules as children are told them: on slides, on the printed briefing and on each card.

## Topics

topic-aim = The aim
topic-aim-tag =
    { $cardless ->
        [yes] Tag players from another team. Each duel that you win scores points.
       *[no] Tag players from another team, and win their cards for points.
    }
topic-aim-jail = Take the other team prisoner. Whoever is in your jail at the end counts.
topic-aim-all-alike = Every card that you win is worth { points-amount }.

topic-tagging = Tagging
topic-tagging-carry = Everyone carries one card, and keeps it secret.
topic-tagging-lives =
    { $lives ->
        [one] You start with { $lives } life.
       *[other] You start with { $lives } lives.
    }
topic-tagging-show = When you tag someone or are tagged, you both stop and show your cards. That is a duel.
topic-tagging-hand-over =
    { $jail ->
        [yes] Whoever has the lower card is a prisoner, and keeps their card.
       *[no] Whoever has the lower card hands it over.
    }
topic-tagging-rank = Your captain shows you a rank. Keep it secret.
topic-tagging-go = A tag starts a duel: go to the referee together.
topic-tagging-referee = The referee says who wins: the higher rank.

topic-base = Back to base
topic-base-lost =
    { $cardless ->
        [yes] Lost a duel? Go straight to your captain for a new rank.
       *[no] Lost a duel? Go straight to your captain for a new card.
    }
topic-base-random =
    { $cardless ->
        [yes] You cannot choose your rank.
       *[no] You cannot choose your card.
    }
topic-base-captured = Bring the cards that you win to your captain. You cannot play with them.
topic-base-empty =
    { $cardless ->
        [yes] If your team runs out of ranks, wait at base.
       *[no] If your team runs out of cards, wait at base.
    }

topic-own = Where we play

topic-jail = The jail
topic-jail-go =
    { $cardless ->
        [yes] Caught? Walk to the jail at their base, and tell their captain your rank.
       *[no] Caught? Walk to the jail at their base, and show their captain your card.
    }
topic-jail-chain = Prisoners stay there, and hold hands in a chain.
topic-jail-rescue =
    { $anyone ->
        [yes] Anyone on your team who touches the chain frees you all.
       *[no] When your { $cards } touches the chain, you all go free.
    }
topic-jail-freed =
    { $cardless ->
        [yes] Freed? Walk back to your base, then play on with the same rank.
       *[no] Freed? Walk back to your base, then play on with the same card.
    }

topic-flag = The flag
topic-flag-hide = Hide it on your team’s side, where a child can reach it.
topic-flag-show = At least a quarter of it must be easy to see.
topic-flag-guard = Do not wait beside your own flag to protect it.
topic-flag-take = Found their flag? Pick it up and tell an adult. You cannot take it while you are out.
topic-flag-several = Your team has { $flags } numbered flags. These rules hold for each one.
topic-flag-carry = Only a player who is in play can carry a flag. It counts once it is home.
topic-flag-dropped = Lose a duel on the way, and you hand it back.

topic-safe = Stay safe
topic-safe-touch = A tag is a light touch. No pushing or grabbing.
topic-safe-boundary = Stay inside the playing area, and off roads, walls and water.
topic-safe-walk = In the dark or on rough ground, do not run.
topic-safe-hurt = Someone is hurt? Stop, stay with them, and call an adult.

topic-whistles = The whistles
topic-whistles-one = One whistle starts the round, and one ends it.
topic-whistles-many = If you hear lots of whistles, stop playing and come back at once.

topic-after = After the whistle
topic-after-back = No more tagging. Come straight back.
topic-after-hand-in = Hand in every card: your own, and those you took.
topic-after-jail = In jail? Wait there until your jailers have counted you.
topic-after-stay = Stay until you have been counted.

topic-floor-aim = The aim
topic-floor-aim-piece = You are a piece. Keep your rank secret.
topic-floor-aim-stuck = A side that cannot move loses.

topic-attacking = Attacking
topic-attacking-show = Moving onto an enemy is an attack. Both show their rank.
topic-attacking-leave = The lower rank leaves the floor. A winning attacker takes the square.

topic-moving = Moving
topic-moving-step = You move one square forward, back or sideways.
topic-moving-never = You never move diagonally, into a lake, or onto your own side.
topic-moving-called = Move only when the screen calls your square.

topic-floor-safe = Stay safe
topic-floor-safe-walk = Walk, and stay on your own square.
topic-floor-safe-tap = An attack is a tap on the shoulder.
topic-floor-safe-out = When you are out, hand in your card and sit at the side.

topic-aim-prizes =
    { $wins ->
        [yes] Capturing an opposing { $cards } wins the round.
       *[no] Capturing an opposing { $cards } ends the round.
    }
topic-aim-every =
    { $jail ->
        [yes] Having every { $card } of theirs in jail at once
       *[no] Capturing every { $card } of theirs
    } { $wins ->
        [yes] wins the round.
       *[no] ends the round.
    }
topic-aim-so-many =
    { $wins ->
        [yes] The first team to capture the card “{ $card }” { $count } times wins the round.
       *[no] The round ends when one team has captured the card “{ $card }” { $count } times.
    }
topic-aim-flag-card = One player is secretly the { $card }.
topic-aim-length =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } of { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
topic-aim-winner =
    { $by_points ->
        [yes] The team with the most points wins.
       *[no] The higher score takes a round, and the team with the most rounds wins.
    }
topic-aim-flag =
    { $wins ->
        [yes] Take another team’s flag to win the round.
       *[no] Take another team’s flag for { points-amount }. That ends the round.
    }
topic-aim-flags =
    { $carried ->
        [yes] Each flag that you bring to your base scores { points-amount }, and play goes on.
       *[no] Each flag that you take scores { points-amount }, and play goes on.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Bring another team’s flag to your base to win the round.
       *[no] Bring another team’s flag to your base for { points-amount }. That ends the round.
    }
topic-base-swap =
    { $anyone ->
        [yes] Anyone may go back to base and swap.
       *[no] Anyone but the { $cards } may go back to base and swap.
    }
topic-whistles-three = Three whistles bring the { $cards } into play.
topic-floor-aim-prizes = Capture their { $cards } to win.
topic-moving-first = { $team } moves first, then you take turns.
topic-tie-both-lose =
    { $exchange ->
        [yes] Same rank? You both lose, so give each other your cards.
       *[no] Same rank? You both lose.
    }
topic-tie-walk-away = Both the same? Shake hands and walk away.
topic-tie-referee = Same rank? A referee decides.

## The headings on a card, each followed by a list of cards

card-beats = Beats:
card-also-beats = Also beats:
card-beats-all-except = Beats all except:
card-loses-to = Loses to:
card-also-loses-to = Also loses to:
card-both-lose = Both lose:
card-walk-away = Walk away:
card-ask-referee = Ask a referee:
card-every-other = every other card
card-if-you-tag =
    { $on_floor ->
        [yes] { $card } (if you attack)
       *[no] { $card } (if you tag)
    }
card-if-it-tags =
    { $on_floor ->
        [yes] { $card } (if it attacks)
       *[no] { $card } (if it tags you)
    }
# For a card with more exceptions than it has room for.
card-see-grid = Special rules! See the page “{ print-grid }”.

## A card's exceptions in the briefing, which a game without cards also has.
## $when says whether it must be the one that tags, or the one that is tagged.

card-beats-all-but = It beats everyone except the { $cards }.
card-beats-all =
    { $when ->
        [tagging] If it starts the duel, it beats everyone else.
        [tagged] If the other starts the duel, it beats everyone else.
       *[always] It beats everyone else.
    }
card-walks-from-all =
    { $when ->
        [tagging] If it starts the duel, it walks away from everyone else.
        [tagged] If the other starts the duel, it walks away from everyone else.
       *[always] It walks away from everyone else.
    }
card-falls-with-all =
    { $when ->
        [tagging] If it starts the duel, both lose, whoever the other is.
        [tagged] If the other starts the duel, both lose, whoever that is.
       *[always] Both lose, whoever else it meets.
    }
card-beats-these =
    { $when ->
        [tagging] If it starts the duel, it beats the { $cards }.
        [tagged] If the other starts the duel, it beats the { $cards }.
       *[always] It even beats the { $cards }.
    }
card-walks-from-these =
    { $when ->
        [tagging] If it starts the duel, it walks away from the { $cards }.
        [tagged] If the other starts the duel, it walks away from the { $cards }.
       *[always] If it meets the { $cards }, nobody loses.
    }
card-falls-with-these =
    { $when ->
        [tagging] If it starts the duel, both lose against the { $cards }.
        [tagged] If the other starts the duel, both lose against the { $cards }.
       *[always] If it meets the { $cards }, both lose.
    }

## What else its holder must know. Those that speak of the card are given $card and $card_gender.

card-never-swapped = It cannot be swapped.
card-ends-round = Losing it ends the round.
card-wins-round = Lose it, and your team loses the round.
card-every-one =
    { $wins ->
        [yes] Lose every { $card }, and your team loses the round.
       *[no] Lose every { $card }, and the round ends.
    }
card-frees = It can free your team from jail.
card-wins-game = Lose it, and your team loses the game.
card-cannot-tag = It cannot tag.
card-lives =
    { $lives ->
        [one] It comes with { $lives } life.
       *[other] It comes with { $lives } lives.
    }
card-never-moves = It never moves.
card-moves-in-line = It moves any distance in a straight line.
card-released =
    Only in the last { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } of { $count ->
        [0] a round, if the leader says so
        [one] round { $rounds }
       *[other] rounds { $rounds }
    }.
