### A team's base, and the captain's page. $cardless is yes where players are told a rank and carry no card.

base-captain = Captain
base-title = Base
base-ways = How to run the base
base-by-name =
    { $jail ->
        [yes] Our team
       *[no] Track each player
    }
base-by-pile =
    { $jail ->
        [yes] Our jail
       *[no] Just count cards
    }
base-more = More
base-more-title = More for this base
base-undo-last = Undo their last change
base-undo-earlier = Undo an earlier tap
base-pool = Cards left to hand out
base-watch-screen = Watch the big screen
base-thanks = Thank you, captain.
base-score-so-far = The score so far

## Jobs, and how each is listed once it is pressed

base-deal-all = Deal to everyone
base-dealt =
    { $players ->
        [one] Dealt to { $players } player
       *[other] Dealt to { $players } players
    }
base-ready = I’ve checked our flag
base-ready-sent = Flag hidden and checked
base-count =
    { $jail ->
        [yes] Count your prisoners
       *[no] Count the cards you took
    }
base-change-count = Change my count
base-stop-tracking = Stop tracking players this round
base-stop-tracking-sent =
    { $jail ->
        [yes] Not tracking players this round
       *[no] Just counting cards this round
    }
base-track-again = Track players again
base-track-again-sent = Tracking each player from now on
base-claim-flag =
    { $carried ->
        [yes] We brought a flag home
       *[no] We have taken a flag
    }
base-claim-flag-sent =
    { $carried ->
        [yes] We brought a flag home
       *[no] We have taken a flag
    }
base-own-captured = Our { $card } was captured
base-own-captured-any = We lost a card that ends the round
base-get-word = Tell the leader
base-get-word-reason = This phone does not know who had the { $card }, so it cannot end the round. Send a runner to the leader or a referee.

## The opening deal. $cards is a list, such as "General and Spy".

base-pick-first = Pick { $cards }
base-pick-first-many = Pick the special cards
base-pick-done = Stop picking
base-move = Move the { $card }
base-move-cancel = Leave it with { $player }
base-moved = { $card } moves to { $player }

## Moving the base to another phone

base-take-over = Take over from another phone
base-take-needs-connection = You need a connection to take over
base-take-back = Take the base back
base-take-question = Take this base over?
base-take-warning = Do this when the other phone is out of use. Whatever it sends later will count only if the leader agrees.
base-take-confirm = Take over
base-take-sent = Taking over the base

## The hint under the jobs

base-hint-taken-over = Another phone has taken this base over.
base-hint-taken-over-away = You need a connection to take this base back.
base-hint-roll-call = Tap each player as they come in.
base-hint-head-count = Tap each player who is here, or all at once.
base-hint-count-heads = Count your team, and tell the leader.
base-hint-word-flag = If no whistle comes, send a child to tell the leader about the flag.
base-hint-word-flag-away = Send a child to tell the leader about the flag.
base-hint-word-lost =
    { $jail ->
        [yes] Tell the leader: your { $card } is in jail.
       *[no] Tell the leader: your { $card } is captured.
    }
base-hint-word-taken = Tell the leader: you have their { $card }.
base-hint-word-all-lost =
    { $jail ->
        [yes] Tell the leader: every { $card } of yours is in jail.
       *[no] Tell the leader: you have lost every { $card }.
    }
base-hint-word-all-taken = Tell the leader: you have every { $card } of theirs.
base-hint-word-maybe-all-taken = If you are holding every { $card } now, tell the leader.
base-hint-word-maybe-all-lost = If every { $card } of yours is in jail now, tell the leader.
base-hint-pick = Who gets the { $card }? Tap a name.
base-hint-pick-another = There is another { $card }. Who gets that one?
base-hint-by-rank = The names are in order of rank. Hand the cards out in this order.
base-hint-bag = Each player draws. Tap their name, then the card they drew.
base-hint-deal = Deal to everyone, or tap a name to choose.
base-hint-finished =
    { $cardless ->
        [yes] The game is over.
       *[no] The game is over. Collect every card.
    }
base-hint-count-sent = Your count is in. The leader still has to accept it.
base-rounds-won-unit =
    { $count ->
        [one] Round won
       *[other] Rounds won
    }
base-hint-count-refused = Your count was not accepted. Ask the leader why.
base-hint-count-settled = Your team’s cards have been counted.
base-hint-pile-set-up = Give each child any one card.
base-hint-pile = When a child brings you a captured card, tap it here.
base-hint-counting = The round is over. Count the captured cards, and send your count.
base-hint-nothing-to-count = The referee’s tags give the score.
base-hint-ready = Once every child has a card, wait for the leader’s whistle.
base-hint-untracked = These cards may be out of date. The count settles the score.
base-hint-no-names =
    { $jail ->
        [yes] There are no names yet, but the jail works without them.
       *[no] There are no names yet, but you can just count cards.
    }
base-hint-required = Somebody must carry the { $card }.
base-hint-running =
    { $cardless ->
        [yes] When a child comes back, tap their name and their new rank.
       *[no] When a child comes back, tap their name and their new card.
    }
base-hint-only-pile-scores = Tap in each card your team takes. Only these count in the score so far.
base-hint-set-up =
    { $cardless ->
        [yes] Tap each name to show that child their rank.
       *[no] Tap a name to change their card.
    }

## Players

base-no-card =
    { $cardless ->
        [yes] No rank
       *[no] No card
    }
base-sitting-out = Sitting out
base-at-base = At base
base-gone-home = Not here
base-no-strong-card = No strong card yet
base-no-strong-card-key = Has not had a strong card yet
base-add-latecomer = Add a latecomer
base-latecomer-name = Name
base-latecomer-save = Add to the team
base-latecomer-sent = { $player } joins

## The head count and the roll call

base-head-count = Head count: { $present } of { $expected }
base-roll-call = Roll call: { $present } of { $expected } are in
base-all-here =
    { $players ->
        [one] Tick { $players } player
       *[other] Tick all { $players }
    }
base-all-here-sent =
    { $players ->
        [one] Counted { $players } player in
       *[other] Counted all { $players } in
    }
base-present = Is in
base-absent = Not in yet
base-presence-sent =
    { $present ->
        [yes] { $player } is in
       *[no] { $player } is not in yet
    }

## The sheet that opens on a player's name. What was pressed begins with the card, since a narrow screen cuts its end.

base-holds = Holds the { $card }
lives-holds =
    { $lives ->
        [0] Holds the card “{ $card }”, and has no lives left in this round.
        [one] Holds the card “{ $card }”, and has { $lives } life left.
       *[other] Holds the card “{ $card }”, and has { $lives } lives left.
    }
lives-none = No lives
base-choose-new = Had the { $card }. Now choose the new card.
base-holds-nothing =
    { $cardless ->
        [yes] Has no rank
       *[no] Has no card
    }
base-seen-lost = A referee saw the { $card } lost
base-mode-lost =
    { $jail ->
        [yes] Caught
       *[no] Lost it
    }
base-mode-swap = Swap it
base-card-left = { $card }, { $left } left
base-card-locked = { $card }, not released
base-draw = Draw a rank
base-which-drawn = Tap the card that they drew.
base-never-swapped = The { $card } stays in play, and is never swapped.
base-was-captured = The { $card } was captured
base-came-in-without =
    { $cardless ->
        [yes] Came in without a rank
       *[no] Came in without a card
    }
base-lost-only =
    { $cardless ->
        [yes] Lost it, no new rank
       *[no] Lost it, no new card
    }
base-gets = { $card } for { $player }
base-swaps = { $card } for { $player }, in a swap
base-loses = { $card } lost by { $player }
base-loses-and-gets = { $card } for { $player }, who lost the { $lost }
base-undo-opening = Undo a deal from before the whistle?
base-undo-required = Take the { $card } out of play?
base-undo-to-nothing = It will be as if { $player } had never had the { $card }. Nobody gets points for it.
base-undo-to-card = { $player } goes back to the { $before }, as if they had never had the { $card }.
base-undo-confirm = Yes, undo it
base-change-undone = Undone: the last change for { $player }
base-captured-question =
    { $jail ->
        [yes] Was the { $card } caught?
       *[no] Was the { $card } captured?
    }
base-captured-scores = The team that took it gets the points.
base-captured-confirm =
    { $jail ->
        [yes] Yes, caught
       *[no] Yes, captured
    }
base-none-left = No { $card } is left
base-none-left-reason = Going by the taps so far, they have all been dealt or lost.
base-none-left-confirm = I am holding it
base-pool-empty = Nothing is left to deal
base-pool-empty-result = { $player } sits out the rest of this round.
base-show-rank = Show them their rank
base-shown-title = For { $player } only
base-shown-close = Got it

## The pile of captured cards

base-pile-size =
    { $cards ->
        [one] { $cards } captured card
       *[other] { $cards } captured cards
    }
base-pile-card =
    { $jail ->
        [yes] { $card }, { $copies } in jail
       *[no] { $card }, { $copies } handed in
    }
base-hand-in-question =
    { $jail ->
        [yes] Did you catch their { $card }?
       *[no] Did you capture their { $card }?
    }
base-hand-in-last-question = Is that their last { $card }?
base-hand-in-maybe-last-question = Is another { $card } being brought in?
base-may-end-round = If every { $card } is then in jail, this ends the round. Your phone is out of range, so it may have missed a rescue.
base-hand-in-add-prisoner = Yes, add the prisoner
base-hand-in =
    { $jail ->
        [yes] Add a prisoner
       *[no] Add a captured card
    }
base-hand-in-title =
    { $jail ->
        [yes] Which card does the prisoner have?
       *[no] Which card did your team capture?
    }
base-hand-in-sent =
    { $jail ->
        [yes] { $card } put in jail
       *[no] { $card } handed in
    }

## The jail, where the rules have one. Elsewhere in this file, $jail is then yes.

base-jail-size =
    { $prisoners ->
        [0] Your jail is empty
        [one] { $prisoners } prisoner in your jail
       *[other] { $prisoners } prisoners in your jail
    }
base-free-all = They were all freed
base-freed-all-sent = All prisoners freed
base-free-one = One was freed
base-free-one-title = Who was freed?
base-freed-one-sent = { $card } freed
base-hint-jail = Tap each prisoner who is brought in.
base-hint-jail-set-up = Once play starts, tap each prisoner in here.
base-hint-jail-counting = Keep your prisoners together until they are counted.
base-hint-jail-names = Is one of yours in their jail? Tap their name.
base-in-jail = In jail
base-holds-in-jail = In jail, with the { $card }
base-until-freed = They are back in play once the jailers or a referee report the rescue.
base-goes-to-jail = Mark as in jail
base-back-in-jail = Was freed, and is in jail again
base-jailed-sent = { $player } is in jail
