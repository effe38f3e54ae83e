### The scorekeeper's desk, which the leader has too.

desk-tab-score = Score
desk-tab-called-in = Do a helper’s job
desk-print-report = Report
desk-spreadsheet = Spreadsheet
# The name of the spreadsheet's file, without ".xlsx".
desk-spreadsheet-file = { $game } results

## A team's score in this round

desk-counted = Counted
desk-counted-unsent = Counted, not sent yet
desk-estimate = Estimate
desk-so-far = So far
desk-count = Count
desk-accept = Accept
desk-proposal = The captain counted { haul-summary }
desk-proposal-turned-down = The captain’s count was turned down.
desk-no-proposal = No count from the captain is waiting.

## The round table

desk-rounds = Rounds
desk-round = Round
desk-round-unfinished = so far
desk-total = Total
desk-rounds-won = Rounds won

## The review list and the reports. $report is a report in words.

desk-review = Needs your decision
desk-review-empty = Nothing looks wrong.
desk-reports = Reports
desk-reports-all = See all
desk-reports-empty = Reports appear here as they come in.
desk-undo-report = Undo: { $report }
desk-restore = Restore
desk-restore-report = Restore: { $report }
desk-restore-sent = Counted again: { $report }

## Adjusting a score

desk-adjust = Adjust
desk-adjust-title = Adjust the score of { $team }
desk-adjust-purpose = This is for bonuses and penalties. To put a wrong count or flag right, count the round again.
desk-adjust-direction = Give or take away
desk-adjust-give = Give points
desk-adjust-take = Take points away
desk-adjust-points = Points
# Labels the choice of round.
desk-adjust-round = For which round?
desk-adjust-reason = Reason
desk-adjust-save = Adjust the score
# $points has its sign, as in "+50".
desk-adjust-sent = { $points } to { $team }: { $reason }

## A round's totals, traced to their reports

desk-trace-title = Round { $round }, report by report
desk-trace-line = { $sender }: { $report }
desk-trace-late = Came after confirming
desk-trace-all = Every report

## Standing in for a referee or a captain

desk-stand-in = Whose job to do
desk-stand-in-advice = Do a referee’s or a captain’s job from here. It shows secret cards, so keep it off the projector.
desk-stand-in-base = { $team } base
desk-stand-in-side = { $team } side
