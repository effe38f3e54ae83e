### In a game with lives, these replace the messages with the same id.

base-by-pile = Just count lives
base-count = Count the lives you won
base-stop-tracking-sent = Just counting lives this round
base-own-captured = Our { $card } lost its last life
base-own-captured-any = We lost a life that ends the round
base-hint-word-lost = Tell the leader: your { $card } has no lives left.
base-hint-word-taken = Tell the leader: you have the last life of their { $card }.
base-hint-word-all-lost = Tell the leader: no { $card } of yours has a life left.
base-hint-word-all-taken = Tell the leader: you have all the lives of every { $card } of theirs.
base-hint-word-maybe-all-taken = If you now have all the lives of every { $card }, tell the leader.
base-hint-finished =
    { $cardless ->
        [yes] The game is over.
       *[no] The game is over. Collect every card and every life.
    }
base-hint-count-settled = The lives that your team won have been counted.
base-hint-pile-set-up = Give each child one card and its lives.
base-hint-pile = When a child brings you a life that they won, tap it here.
base-hint-counting = The round is over. Count the lives you won, and send your count.
base-hint-untracked = These lives may be out of date. The count settles the score.
base-hint-no-names = There are no names yet, but you can just count lives.
base-hint-running =
    { $cardless ->
        [yes] When a child tells you that they lost a life, tap their name.
       *[no] When a child has handed over a life, tap their name.
    }
base-hint-only-pile-scores = Tap in each life your team wins. Only these count in the score so far.
base-seen-lost = A referee saw the { $card } lose a life
base-mode-lost = Lost a life
base-was-captured = Take a life off the { $card }
base-came-in-without = Has lost a life
base-lost-only = Has lost a life
base-loses = { $player } loses a life
base-captured-question = Did the { $card } lose its last life?
base-captured-scores = The team that won this life gets the points.
base-captured-confirm = Yes, its last life
base-pile-size =
    { $cards ->
        [one] { $cards } life won
       *[other] { $cards } lives won
    }
base-hand-in-question = Did you win the last life of their { $card }?
base-hand-in-last-question = Is that the last life of their last { $card }?
base-hand-in = Add a life you won
base-hand-in-title = Which card is named on the life?
base-hand-in-sent = Life won: { $card }
topic-aim-tag =
    { $cardless ->
        [yes] Tag players from another team. Each duel that you win costs them a life and scores points.
       *[no] Tag players from another team, and win their lives for points.
    }
topic-aim-all-alike = Every life that you win is worth { points-amount }.
topic-tagging-carry = Everyone carries one secret card, and small tokens that are their lives.
topic-tagging-hand-over = Whoever has the lower card hands over a life.
topic-base = Your lives
topic-base-lost =
    { $cardless ->
        [yes] Lost a duel? You lose a life, so tell your captain. Play on until your lives run out.
       *[no] Lost a duel? Keep your card, and play on until your lives run out.
    }
topic-base-captured = Bring the lives that you win to your captain. They are only for points.
topic-base-empty = No lives left? Wait at base until the round is over.
topic-after-hand-in = Hand in your card and your own lives. Keep the lives that you won apart, and hand those in too.
topic-aim-prizes =
    { $wins ->
        [yes] Take the last life of another team’s { $cards } to win the round.
       *[no] Taking the last life of another team’s { $cards } ends the round.
    }
topic-aim-every =
    Taking the last life of every { $card } of theirs { $wins ->
        [yes] wins the round.
       *[no] ends the round.
    }
topic-aim-so-many =
    { $wins ->
        [yes] The first team to take all the lives of { $count } “{ $card }” cards wins the round.
       *[no] The round ends when one team has taken all the lives of { $count } “{ $card }” cards.
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] Both the same? You both lose, so give each other a life.
       *[no] Both the same? You each lose a life.
    }
card-ends-round = Losing its last life ends the round.
card-wins-round = Lose its last life, and your team loses the round.
card-every-one =
    When no { $card } of yours has a life left, { $wins ->
        [yes] your team loses the round.
       *[no] the round ends.
    }
count-title = Lives that { $team } won
count-from-estimate = These numbers are only an estimate. Check them against the lives in the pile.
count-from-pile = These lives were tapped in. Check them against the pile.
count-from-nothing = Add each life that was won.
count-any-card = Life
count-other-card = Other life
count-deck-limit = There are only { $most } to win
count-check =
    { $cards ->
        [one] Total: { $cards } life
       *[other] Total: { $cards } lives
    }
count-missing = This leaves out a life of the { $cards }, which a helper reported.
count-lacks-title = This count leaves out a life of the { $cards }
count-empty-title = Did { $team } really win no lives?
slide-haul = Lives that { $team } won
award-finisher-deed = Won a life from the { $card } in round { $round }
award-upset-deed = Beat the { $taken } with the { $own }
award-points-deed = Won lives worth { points-amount }
award-survivor-deed =
    { $rounds ->
        [one] Kept all their lives for { $rounds } whole round
       *[other] Kept all their lives for { $rounds } whole rounds
    }
haul-summary =
    { $cards ->
        [one] { $cards } life
       *[other] { $cards } lives
    }{ $flags ->
        [0] {""}
        [1] {" "}and the flag
       *[other] {" "}and { trace-flags }
    }, { points-amount }
verdict-takes = { $winner } beats { $loser }
referee-then-one-loses =
    { $cardless ->
        [yes] { $team } player, you lose a life. Tell your captain.
       *[no] { $team } player, keep your card and hand over a life.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] You each lose a life. Tell your captains.
       *[no] Both of you hand over a life to the other.
    }
referee-why-ask-card =
    { $why ->
        [phone] You are out of range, so ask to see the card.
        [base] { $team }’s base is out of range, so ask to see the card.
       *[pile] { $team } is just counting lives, so ask to see the card.
    }
report-lost = { $player } loses a life as the { $card }
report-lost-nothing = { $player } loses a life
report-handed-in = { $team } hands in a life won from the { $card }
trace-unsorted =
    { $count ->
        [one] { $count } life
       *[other] { $count } lives
    }
review-contradicted = A referee saw “{ $tag }”, but the loser still had that life later: “{ $swap }”.
review-cards-differ = A referee saw “{ $tag }”, but the base says “{ $base }”. The life that the base reported scores.
review-captors-unknown = { $team } lost the last life of its { $card }, which ends the round. Which team won that life?
review-count-needed = { $team } stopped tracking players, so the lives that { $captors } won need counting.
review-left-out-cards = Lives: { $counted } counted, { $reported } reported
scoreboard-bring-cards = Bring in every life you won
scoreboard-feed-players-card =
    { $known ->
        [yes] { $player }’s life ({ $card })
       *[no] A life from { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] A life ({ $card })
       *[no] A life
    }
scoreboard-feed-players-card-taken =
    { $known ->
        [yes] { $team } wins a life from { $player }, the { $card }
       *[no] { $team } wins a life from { $player }
    }
scoreboard-feed-card-taken =
    { $known ->
        [yes] { $team } wins a life from the { $card }
       *[no] { $team } wins a life
    }
scoreboard-feed-takes = wins
scoreboard-race-card = Life
scoreboard-haul =
    { $count ->
        [0] { $team } won no lives
        [one] { $team } won { $count } life
       *[other] { $team } won { $count } lives
    }
headlines-captured = { $team } took the { $card }’s last life
headlines-captured-every = { $team } took every { $card }’s last life
headlines-card-lost = A card that ends the round lost its last life
headlines-estimate-key = ≈ marks an estimate: nobody counted those lives.
job-captain-before =
    { $cardless ->
        [yes] Stay at your team’s base, and show each child their secret rank on your phone before the round starts.
       *[no] Stay at your team’s base, and give each child one card and its lives before the round starts.
    }
job-captain-during =
    { $play ->
        [cardless] When a child loses a duel, tap their name and note the lost life, and keep anyone with no lives left at base.
       *[cards] Keep the lives that your team wins in a separate pile, and have any child with no lives left wait at base.
    }
job-captain-after =
    { $play ->
        [cardless] After the last whistle, gather your team. There is nothing to count.
       *[cards] After the last whistle, count the lives that your team won and send that count from your phone.
    }
job-by-pile-note = This is the easiest. You only tap the lives that your team wins.
job-by-name-note = You also tap each card that you hand out and each life that your players lose, so you can see who is still in.
print-score-sheet-how = Write how many lives of each card a team won. To type the numbers in later, start the round, end it, and enter each team’s count.
results-by-capture = Last life
spreadsheet-cards-taken = Lives won
spreadsheet-card-points = Points for lives
supply-decks =
    { $cards ->
        [one] { $teams } decks of { $cards } card, with its lives
       *[other] { $teams } decks of { $cards } cards, with their lives
    }
refusal-cannot-tag = The { $card } cannot tag. Nobody loses a life.
refusal-never-swapped = The { $card } is never swapped. If it lost a life, report that.
refusal-no-card = That player has no card yet, or has no lives left.
refusal-too-many-of-card = { $counted } lives of the { $card } is too many: there are only { $most } to win. Count them again.
refusal-too-many-cards = That is more lives than there are to win. Count them again.
refusal-ranks-needed = These lives are not all worth the same. Count them by the card that is named on them.
step-count-hint = Count the lives that { $team } won from its opponents.
step-confirm-race-hint = The scoreboard then reveals the result, life by life.
run-sheet-deal =
    { $cardless ->
        [yes] Each captain shows every child on their team a secret rank.
       *[no] Each captain gives every child on their team one secret card, and the lives that go with it.
    }
run-sheet-count = Count the lives that each team won, or accept its captain’s count. Then give the lives back to their own teams.
frame-heard-next-round-advice = Count this round’s lives first. The next round starts with every card back in the deck, with all its lives.
leader-count-missing = The lives that { $team } won have not been counted, so its score is an estimate.
leader-reopen-counts = The lives will need counting again.
leader-task-reveal-note = The scoreboard reveals it life by life.
screen-to-race = Show it life by life instead
screen-race-saved = The winner is a secret, so this round’s lives are turned over in the finale.
screen-show-ranks = Show which cards lost a life
remedy-one-loss = It was one life
remedy-two-losses = It was two lives
