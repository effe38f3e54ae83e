### Reports as the officials read them, the review list, and the checklist before a start.

## What a report says, without a full stop

report-player-numbered = Player { $number }
report-dealt = { $player } gets the { $card }
report-dealt-again = { $player } loses the { $lost } and gets the { $card }
report-swapped = { $player } swaps to the { $card }
report-lost = { $player } loses the { $card }
report-lost-nothing = { $player } is back without a card
report-hand-back = Any card goes back unscored from { $players }
report-many-hand-back = { $players } players hand back any card
report-passed = { $from } passes their card to { $to }
report-ready = The flag of { $team } is hidden and checked
report-stopped-tracking = { $team } stops tracking cards
report-side-held-by = { $side } ({ $player })
report-flag =
    { $carried ->
        [yes] { $team } brings the flag home
       *[no] { $team } takes the flag
    }
report-flag-claimed =
    { $carried ->
        [yes] { $team } says that it has brought the flag home
       *[no] { $team } says that it has the flag
    }
report-exchanged = { $from } and { $to } exchange cards
report-count = The count for { $team } is { $haul }
report-handed-in = { $team } hands in a captured { $card }
report-jailed = { $player } goes to jail
report-brought-in = { $team } puts a { $card } in jail
report-freed-all = All the prisoners from { $team } go free
report-freed-card = One { $card } from { $team } goes free
report-freed-player = { $player } from { $team } goes free
report-upheld = The referee’s card stands in “{ $report }”
report-undo = Undo “{ $report }”
report-earlier = an earlier report
report-late-accepted = Late reports are accepted: { $worth }
report-adjusted = { $worth }: { $reason }
# $points has its sign.
report-worth = { $points } to { $team }
report-worth-nothing = no points

## The parts of a round's total

trace-set-up = Set-up
trace-cards = { $count } × { $card }
trace-unsorted =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
trace-prisoners =
    { $count ->
        [one] { $count } prisoner
       *[other] { $count } prisoners
    }
trace-flag = The flag
trace-flags =
    { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }
flag-named = { $words } ({ $flag })
flag-of-team = The flag of { $team }
flag-numbered-of-team = { $team }, flag { $number }
flag-numbered = Flag { $number }
trace-flag-home = The flag, brought home
trace-adjustment = Adjustment

## Review items. Reports are quoted in the words above.

review-twins = Two phones reported “{ $report }”, { $time } apart.
review-quick-deals = Two deals came within 5 seconds: “{ $first }”, then “{ $second }”.
review-deal-after-whistle = A card was dealt after the whistle: “{ $report }”.
review-contradicted =
    { $jail ->
        [yes] A referee saw “{ $tag }”, but the loser was at base later: “{ $swap }”.
       *[no] A referee saw “{ $tag }”, but the loser still had a card later: “{ $swap }”.
    }
review-cards-differ = A referee saw “{ $tag }”, but the base says “{ $base }”. The base’s card scores.
review-both-cards-score = A referee saw “{ $tag }”, just after the base said “{ $base }”. Both score.
review-both-flags = Both teams claim a flag.
review-captors-unknown = { $team } lost its { $card }, which ends the round. Which team took it?
review-flag-taken-twice = Two reports are about the same flag: “{ $first }”, then “{ $second }”. Only the first one scores.
review-several-flags = More than one team claims a flag, although the first flag ends the round.
review-after-whistle = “{ $report }” was reported { $time } after the whistle.
review-after-rescue = “{ $tag }” was reported { $time } after “{ $rescue }”. Was that player caught before the rescue, or after it?
review-before-start = “{ $report }” was reported as in play, { $time } before the start.
review-flag-claimed =
    { $carried ->
        [yes] The captain of { $team } says that they have brought the flag home. It counts only if you say so.
       *[no] The captain of { $team } says that they have the flag. It scores only if you say so.
    }
review-count-needed =
    { $jail ->
        [yes] { $team } stopped tracking cards, so the prisoners that { $captors } holds need counting.
       *[no] { $team } stopped tracking cards, so the cards that { $captors } took need counting.
    }
review-out-of-play = A player from { $team } has left with the { $card }. Have that card dealt to someone else.
review-count-differs = { $who } counted { $counted }. The score has { $scored }.
review-lowered-by-undo = { $who } undid “{ $report }”, which took { $points } from { $team }.
review-lowered-by-report = { $who } sent “{ $report }”, dated before other reports, which took { $points } from { $team }.
review-ending-undone = “{ $report }” was undone, and the round is still over.
review-ending-gone = What ended the round was undone, and the round is still over.
review-leader-can-reopen = The leader can reopen it.
review-refused = { $who }: a report “{ $report }” was refused. { $why }
review-refused-unread = { $who }: a report was refused. { $why }
review-repeats = The new phone has already reported “{ $report }”, so this may count twice.
review-left-out = The count for { $team } leaves out something that was reported.
review-left-out-card = { $card }: { $counted } counted, { $reported } reported
review-left-out-cards =
    { $jail ->
        [yes] Prisoners: { $counted } counted, { $reported } reported
       *[no] Cards: { $counted } counted, { $reported } reported
    }
review-left-out-flag = The flag: reported, and not counted
review-late =
    { $reports ->
        [one] { $who } tapped this after round { $round } was confirmed, so it does not count yet.
       *[other] { $who } tapped these { $reports } reports after round { $round } was confirmed, so they do not count yet.
    }
review-more = And { $reports } more.
review-unplayed =
    { $reports ->
        [one] A helper reported this from round { $round }, which is not being played, so it does not count.
       *[other] Helpers sent { $reports } reports from round { $round }, which is not being played, so they do not count.
    }
review-score-changed = Round { $round } was confirmed with { $before }. It now stands at { $now }.
review-team-points = { $team } { $points }
review-now-won = The round now goes to { $team }.
review-now-drawn = The round is now a draw.
review-came-back = Earlier taps have arrived from: { $who }.
review-leader-was-away = The leader’s phone had not received all the reports yet.
review-sender = { $role } ({ $device })
review-in-round = Round { $round }: { $item }

## Their buttons

remedy-once = It happened once
remedy-twice = It happened twice
remedy-undo = Undo it
remedy-keep = Keep it
remedy-undo-first = Undo the first
remedy-undo-second = Undo the second
remedy-undo-tag = Undo the tag
remedy-undo-swap = Undo the swap
remedy-keep-both = Keep both
remedy-referee-is-right = The referee is right
remedy-base-is-right = The base is right
remedy-was-freed = They were freed
remedy-still-prisoner = They were caught afterwards
remedy-one-loss =
    { $jail ->
        [yes] It was one prisoner
       *[no] It was one loss
    }
remedy-two-losses =
    { $jail ->
        [yes] It was two prisoners
       *[no] It was two losses
    }
remedy-only-one-flag =
    { $carried ->
        [yes] Only { $team } brought it home
       *[no] Only { $team } took it
    }
remedy-all-flags = They all count
remedy-no-flag-for = Take the flag away from { $team }
remedy-nobody-scores = Nobody knows
remedy-taken-by = { $team } took it
remedy-first-is-right = The first is right
remedy-both-flags =
    { $carried ->
        [yes] Both brought one home
       *[no] Both took one
    }
remedy-has-flag =
    { $carried ->
        [yes] They brought it home
       *[no] They have it
    }
remedy-has-no-flag =
    { $carried ->
        [yes] They did not
       *[no] They do not
    }
remedy-too-late = Too late: undo it
remedy-in-time = It was in time
remedy-go-by-reports = Go by the reports
remedy-play-on = Play on without it
remedy-accept-count = Accept their count
remedy-keep-score = Keep the score
remedy-change-count = Change the count
remedy-keep-count = Keep the count
remedy-count-again = Count it again
remedy-leave-undone = Leave it undone
remedy-reopen = Reopen the round
remedy-did-happen = It did happen
remedy-leave-over = Leave the round over
remedy-count-anyway = Count it anyway
remedy-leave-out = Leave it out
remedy-count-them = Count them in that round
remedy-leave-them-out = Leave them out
remedy-fine = Fine
remedy-effect-none = No change to the score
remedy-effect-wins = { $worth }, and { $team } wins the round
remedy-effect-no-winner = { $worth }, and nobody wins the round outright

## Before the start

readiness-dealt =
    { $cardless ->
        [yes] { $dealt } of { $players } have a rank
       *[no] { $dealt } of { $players } have a card
    }
readiness-redeal = Deal again to { $players }
readiness-wants-redeal = The deck has changed, and { $team } has not dealt again to { $players }.
readiness-card =
    { $done ->
        [yes] { $card } dealt
       *[no] { $card } not dealt yet
    }
readiness-flag =
    { $done ->
        [yes] Flag hidden and checked
       *[no] Flag not checked yet
    }
readiness-placed =
    { $done ->
        [yes] Pieces placed
       *[no] Pieces not placed yet
    }
readiness-wants-card = { $team } has not dealt its { $card }.
readiness-wants-flag = Nobody has checked the flag of { $team } yet.
readiness-wants-placing = { $team } has not placed its pieces.
