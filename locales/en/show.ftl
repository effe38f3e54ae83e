### The slides that the server words, their titles in the leader's list, and the awards.

slide-teams =
    { $pages ->
        [1] The teams
       *[other] The teams, part { $page } of { $pages }
    }
slide-ranks = Who is strongest?
slide-ranks-note = Higher beats lower
slide-ranks-heading = Who is strongest? Higher beats lower
slide-late-card = Surprise card: { $card }
slide-late-card-heading = A surprise card
slide-late-card-note = After three whistles, ask your captain for it.
slide-quiz = Quiz: { $tagger } or { $tagged }?
# It stands between the two cards.
slide-quiz-verb =
    { $on_floor ->
        [yes] attacks
       *[no] tags
    }
slide-answer = The answer
slide-ended = Why round { $round } ended
slide-haul =
    { $jail ->
        [yes] Who { $team } holds
       *[no] What { $team } took
    }
slide-extras = Flag, bonuses and penalties
slide-totals = The totals
slide-race = The result of round { $round }
slide-drumroll = And the winner is…
slide-winner = The winner
slide-chart = How the evening went
slide-awards = Awards: { $names }

award-finisher = Big catch
award-finisher-deed = Captured the { $card } in round { $round }
award-upset = Small but mighty
award-upset-deed = Took the { $taken } with the { $own }
award-points = Treasure hunter
award-points-deed = Captured cards worth { points-amount }
award-duels = Duel champion
award-duels-deed =
    { $duels ->
        [one] Won { $duels } duel
       *[other] Won { $duels } duels
    }
award-keeper = Safe hands
award-keeper-deed =
    { $rounds ->
        [one] Kept the { $card } safe for { $rounds } round
       *[other] Kept the { $card } safe for { $rounds } rounds
    }
award-survivor = Hard to catch
award-survivor-deed =
    { $rounds ->
        [one] Held on to their card for { $rounds } whole round
       *[other] Held on to their card for { $rounds } whole rounds
    }
award-free-deed =
    { $rounds ->
        [one] Stayed out of jail for { $rounds } whole round
       *[other] Stayed out of jail for { $rounds } whole rounds
    }

demo-game-name = Demo evening
