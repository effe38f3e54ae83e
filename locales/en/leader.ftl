### The leader's page, and its Round tab.

## Tabs

leader-tab-round = Round
leader-tab-teams = Teams
leader-tab-rules = Rules
leader-tab-helpers = Helpers
leader-to-screen = Control the scoreboard
leader-to-screen-note = Put up slides, and choose what the room can see.
leader-to-score = Look into the score
leader-to-score-note = See every round and report, or give a bonus or a penalty.
leader-cover = Show the score and the reports
leader-cover-note = They give away secret cards, so do not show this page on the projector.

## When to blow the whistle

leader-whistle-end = Blow once · { $reason }
leader-whistle-start-soon = Blow once in { $time } to start
leader-whistle-release = Blow three times · { $cards }
leader-whistle-start = Blow once · Go!
leader-whistle-release-soon = Three whistles in { $time } · { $card }
leader-whistle-end-soon = Last whistle in { $time }

## How the round stands

leader-game-over = Game over
leader-review =
    { $count ->
        [one] { $count } thing needs your decision
       *[other] { $count } things need your decision
    }
leader-ready-to-reveal = The winner is still a secret
leader-after-rounds =
    { $count ->
        [one] After { $count } round
       *[other] After { $count } rounds
    }
leader-paused = Paused
leader-until-start = Until the start
leader-flag-worth = A flag is worth { points-amount }
leader-flag-wins =
    { $carried ->
        [yes] Bringing the flag home wins
       *[no] The flag wins the round
    }
leader-card-released = The { $card } is in play
leader-card-due = The { $card } comes with { $time } left
leader-card-from-start = The { $card } is in play from the start
leader-check-done = Done
leader-check-to-do = To do
leader-games-won =
    { $count ->
        [one] { $count } game won
       *[other] { $count } games won
    }
leader-pieces-lost =
    { $count ->
        [one] { $count } piece lost
       *[other] { $count } pieces lost
    }
leader-score-hidden = The score is hidden
leader-rounds-won =
    { $count ->
        [one] { $count } round won
       *[other] { $count } rounds won
    }
leader-points-this-round =
    { $estimate ->
        [yes] { $points } this round (estimate)
       *[no] { $points } this round
    }
leader-uncounted =
    { $count ->
        [one] Round { $rounds } was not counted
       *[other] Rounds { $rounds } were not counted
    }
leader-prisoners =
    { $count ->
        [one] holds { $count } prisoner
       *[other] holds { $count } prisoners
    }
leader-flag-claimed =
    { $carried ->
        [yes] { $team } says it brought the flag home
       *[no] { $team } says it has the flag
    }

## Out of range

leader-awaiting = Waiting to hear from { $roles }
leader-phones-away = Offline: { $roles }
leader-phones-here = The phones that have joined are connected
leader-phones-checking = Checking which phones are connected…
leader-phones-holding =
    { $count ->
        [one] { $count } report from { $roles } has not arrived yet
       *[other] { $count } reports from { $roles } have not arrived yet
    }
leader-this-phone-away = You are out of range. Carry on, but do not reload this page. What you do here is kept, and sent later.
leader-as-last-heard = This may be out of date
leader-maybe-not-ready = Is everyone ready?
leader-maybe-not-ready-text = This is the latest that your phone knows. It may have changed since.

## After the server was off

leader-interrupted-date = The server restarted with its date set back.
leader-interrupted-gap = The server was off or asleep for { $time }.
leader-interrupted-countdown = The countdown was cancelled.
leader-interrupted-paused = The round is paused where it was last seen. Resume it, change the clock, or end it.
leader-interrupted-harmless = The clock carried on, and nothing was lost.
leader-sent-notice-read = Notice read

## The roll call

leader-sent-present =
    { $present ->
        [yes] { $player } is in
       *[no] { $player } is not in yet
    }
leader-count-heads = Count heads
leader-roll-call-complete = All { $present } are in
leader-roll-call-progress = { $present } of { $expected } are in
leader-sent-roll-call-closed = Roll call closed
leader-sent-head-count = Counting heads
leader-head-count-close = Done
leader-all-here = Tick all { $count }
leader-sent-all-here = Everyone in { $team } is here
leader-roll-call = Roll call
leader-roll-call-close = Close the roll call
leader-roll-call-missing = Not ticked off yet: { $players }.
leader-roll-call-nobody = Nobody has been ticked off. Are you sure that everyone is back?
leader-roll-call-anyway = Close the roll call anyway

## Starting, pausing and ending. Each leader-sent message labels a command in the list of what was sent.

leader-sent-countdown =
    { $minutes ->
        [one] Round { $round } starts in { $minutes } minute
       *[other] Round { $round } starts in { $minutes } minutes
    }
leader-sent-started = Round { $round } started
leader-not-ready = Not everyone is ready
leader-start-anyway = Start anyway
leader-wait = Wait
leader-start = Start round { $round }
leader-start-countdown = Start the countdown
leader-start-later = Start a countdown
leader-countdown-title = Start after a countdown
leader-countdown-text = This gives the teams time to hide their flags. Phones that are connected now will start the round by themselves.
leader-countdown-choice =
    { $minutes ->
        [one] In { $minutes } minute
       *[other] In { $minutes } minutes
    }
leader-start-now = Start now
leader-cancel-start = Cancel the countdown
leader-sent-start-cancelled = Countdown cancelled
leader-change-round = Change this round
leader-call-in = Stop and call everyone back
leader-sent-called-in = Everyone is called back
leader-change-clock = Change the clock
leader-pause = Pause
leader-sent-paused = Paused
leader-resume = Resume
leader-sent-resumed = Resumed
leader-end-round = End the round
leader-end-round-title = End round { $round } now?
leader-end-round-text = Reports that are still in helpers’ phones will count when they arrive.
leader-end-round-flag = If a team has taken a flag, you enter that with its count.
leader-sent-ended = Round ended
leader-add-round = Add a round
leader-add-round-title = Play one more round?
leader-add-round-text = The game is no longer over, and the winner may change. You can go back until the round starts.
leader-add-round-late = Round { $round } has no surprise cards, unless you choose them under “Change this round”.
leader-add-round-confirm = Add round { $round }
leader-drop-round = Do not play round { $round }
leader-drop-round-title = Finish without round { $round }?
leader-sent-round-added = A round was added
leader-finish-early = Finish early
leader-finish-title = Finish the game here?
leader-finish-text = The rounds so far decide the winner.
leader-finish-kept =
    { $count ->
        [one] A helper has already sent { $count } report from this round. It will not count if you finish.
       *[other] Helpers have already sent { $count } reports from this round. They will not count if you finish.
    }
leader-finish-adjusted = The bonuses and penalties that were given for this round move to round { $round }.
leader-finish = Finish
leader-finish-hiding = Finish, and keep the winner secret until the finale
leader-sent-finished = Game finished
leader-show-finale = Show the finale

## Running the floor game

leader-floor-start = Start the game
leader-sent-floor-started = Game started
leader-floor-place = Set up for a team
leader-floor-move = Move for a team
leader-floor-take-back = Take the last move back
leader-sent-taken-back = Taken back
leader-floor-draw = End as a draw
leader-floor-draw-title = End the game as a draw?
leader-sent-draw = Ended as a draw
leader-floor-armies = Show both armies
leader-floor-armies-title = Show both armies?
leader-floor-armies-text = After this, nothing can be taken back.
leader-floor-armies-confirm = Show them
leader-sent-armies-shown = Armies shown
leader-floor-again = Play again
leader-sent-new-game = A new game

## Changing a round's plan and its clock

leader-plan-late-card =
    { $minutes ->
        [one] { $card } in the last { $minutes } minute
       *[other] { $card } in the last { $minutes } minutes
    }
leader-sent-plan = Round { $round } changed
leader-sent-clock = Clock set to { $time }
leader-clock-ends-round = This ends the round
leader-clock-releases = This brings the { $cards } into play
leader-clock-releases-text = A surprise card then stays in play for the rest of the round.
leader-clock-set = Set the clock
leader-clock-nudge = { $change } min
leader-plan-minutes = Minutes
leader-plan-flag = Points for the flag
leader-plan-last = This is the last round
leader-clock-title = Change the clock
leader-clock-minutes = Minutes left
leader-clock-seconds = Seconds

## Counting, confirming and reopening

leader-count-not-accepted = The count from { $team } has not been accepted.
leader-count-missing =
    { $jail ->
        [yes] The prisoners that { $team } holds have not been counted, so its score is an estimate.
       *[no] The cards that { $team } took have not been counted, so its score is an estimate.
    }
leader-review-open =
    { $count ->
        [one] { $count } thing still needs your decision.
       *[other] { $count } things still need your decision.
    }
leader-confirm-outright = The round goes to { $team }, whatever the points.
leader-confirm =
    { $how ->
        [estimate] Confirm it as an estimate
        [anyway] Confirm anyway
       *[plain] Confirm
    }
leader-confirm-hiding =
    { $how ->
        [estimate] Confirm it as an estimate, and keep the winner secret until the finale
        [anyway] Confirm anyway, and keep the winner secret until the finale
       *[plain] Confirm, and keep the winner secret until the finale
    }
leader-sent-confirmed = Round { $round } confirmed
leader-confirm-changed = The score has just changed
leader-confirm-title = Confirm round { $round }?
leader-confirm-text = You can still count a round again after confirming it.
leader-confirm-not-yet = Not yet
leader-reopen-undoes = The flag or capture that ended it is undone.
leader-reopen-counts = The cards will need counting again.
leader-reopen-runs = The clock runs on from where it stopped.
leader-reopen-waits = The round stays paused until you put time on the clock.
leader-sent-reopened = Round { $round } reopened
leader-reopen-title = Reopen round { $round }?
leader-reopen = Reopen the round
leader-count-check = Check the count from { $team }
leader-count-accept = Accept the count from { $team }: { haul-summary }
leader-count-accept-hidden = Accept the count from { $team }
leader-count = Count for { $team }
leader-confirm-round = Confirm round { $round }
leader-skip-count = Skip the count
leader-skip-count-title = Go on without counting?
leader-device-unsent =
    { $count ->
        [one] { $role } ({ $device }) still had { $count } report to send.
       *[other] { $role } ({ $device }) still had { $count } reports to send.
    }
leader-device-silent = { $role } ({ $device }) has not been heard from since the whistle.

## Tasks before and after a round

leader-task-late-card = Explain the { $card }
leader-task-reveal = Show the result of round { $round }
leader-task-reveal-note = The scoreboard reveals it card by card.
leader-task-report = Print the report
leader-task-report-field = It has the chart, the rounds and everything that helpers reported.
leader-task-report-floor = It shows who won each game.
leader-task-results = Save the results
leader-task-results-note = You get a spreadsheet for Excel.
leader-task-export = Export the game
leader-task-export-note = You get one file, which any Human Stratego server can open.
leader-task-erase = Erase the names
leader-task-erase-note = The scores are kept.
leader-task-erase-done = They have been erased.
leader-erase-title = Erase the names?
leader-erase-text = Players’ names, reasons for adjustments, your own lines in the briefing and device names go for good, from this server, its backups and each phone that connects. The scores and the names of the game and teams remain. Files that you have saved are not touched.
leader-erase-others = To play again with these players, start that game first. It keeps its own copy of the names, until you erase them there.
leader-erase = Erase
leader-sent-erased = Names erased

## Getting back to the game, and how long it is kept

leader-keep-link = Keep your link
leader-keep-link-text = It is your only way back if this phone dies or forgets the game. Whoever has it can lead, so send it only to yourself and another leader.
leader-own-link = Your link to this game
leader-own-link-note = Keep it somewhere safe.
leader-send-link = Send to myself
leader-copy-link = Copy the link
leader-link-copied = Copied
leader-link-kept = I’ve saved my link
leader-expires = Unless it changes, this game is deleted on { $date }, names and all.
