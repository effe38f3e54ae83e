### What carries a new leader through the evening: the checklist, the big button's steps, and the printed run sheet.

# $helpers is the number of adults besides the leader.
evening-jobs-floor = Each team needs a captain with a phone, who moves its pieces.
evening-jobs-none = You have no adult helpers, so make an older child on each team its captain.
evening-jobs-few = Make each helper a captain. An older child can be one too, or one adult can look after two bases.
evening-jobs-enough = Your helpers are the captains, one for each team. They can use their phones, or just the printed slips.
evening-jobs-spare = Make one helper the captain of each team. The others can be referees.

## The checklist

ready-title = Before the evening
ready-other-time = The rest of your time is for explaining and counting.
ready-names = Add the children’s names
ready-names-note = Paste a list to get even teams. You can also play without names.
ready-names-done =
    { $count ->
        [one] There is { $count } name on the list.
       *[other] There are { $count } names on the list.
    }
ready-boundary = Describe the boundary and the bases
ready-boundary-note = Your words go on a slide and into the printed rules.
ready-kit = Print the kit
ready-kit-field = It has the cards, the rules, a list of what to bring, your plan and a slip for each helper.
ready-kit-floor = It has the pieces, the rules and a plan for taping the floor.
ready-helpers = Invite your helpers
ready-at-the-hall = When everyone is here

## The big button. Each hint stands under it, in at most two lines of a phone.

step-teams = Show the teams
step-teams-hint = Every child finds their name on the scoreboard.
step-explain = Explain the game
step-explain-hint = A few slides and a quiz teach the rules in five minutes.
step-flags = I’ve checked the flags
step-flags-hint =
    { $cardless ->
        [yes] First the children get their ranks, and each team hides its flag.
       *[no] First the children get their cards, and each team hides its flag.
    }
step-flags-sent = The flags are hidden and checked
step-start-hint = When everyone is at their base, press this and blow your whistle once.
step-racing-hint = The scoreboard is revealing the last round’s result. Let it finish first.
step-late-card-hint = This round has a new surprise card. Explain it before the teams go out.
step-count-hint =
    { $jail ->
        [yes] Count the prisoners that { $team } is holding.
       *[no] Count the cards that { $team } captured from its opponents.
    }
step-confirm-race-hint = The scoreboard then reveals the result, card by card.
step-picture = Share the result
step-picture-hint =
    { $names ->
        [yes] This makes a picture for the parents, with the children’s names on it.
       *[no] This makes a picture for the parents, with no children’s names on it.
    }

## The picture of the result

picture-points = Points
picture-round = Round { $round }: { $points }

## The run sheet

run-sheet-title = The leader’s plan
run-sheet-after = After
# Over a blank column, in which the leader can write the time of day.
run-sheet-clock = Our time
run-sheet-what = What happens
run-sheet-opening = Show the teams, and explain the game. Point out the boundary and the bases.
run-sheet-round = Round { $round } starts.
run-sheet-release =
    { $minutes ->
        [one] With { $minutes } minute left, blow three times for the { $card }.
       *[other] With { $minutes } minutes left, blow three times for the { $card }.
    }
run-sheet-finale = Count heads, show the finale and name the winner.
run-sheet-end = The evening is over.
run-sheet-each-round = In every round
run-sheet-deal =
    { $cardless ->
        [yes] Each captain shows every child on their team a secret rank.
       *[no] Each captain gives every child on their team one card, which they keep secret.
    }
run-sheet-flags = Each team hides its flag, and an adult checks that it can be seen and reached.
run-sheet-start = Start the round on your phone, and blow your whistle once.
run-sheet-stop = Blow once more when your phone tells you that the round is over.
run-sheet-count =
    { $jail ->
        [yes] Count the prisoners that each team is holding, or accept its captain’s count.
       *[no] Count the cards that each team captured, or accept its captain’s count. Then give the cards back to their own teams.
    }
run-sheet-result = Confirm the round. The big button on your phone always has the next step.
run-sheet-trouble = If something goes wrong
run-sheet-hurt = If someone is hurt or missing, blow again and again, and press “{ leader-call-in }”. That pauses the round and opens a roll call.
run-sheet-no-signal = If you have no signal, carry on and keep the page open. Your phone sends everything later.
run-sheet-no-phone = If your phone fails, go by a watch, and write the counts on the score sheet.
