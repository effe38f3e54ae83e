### What surrounds every role's page: the header, the connection, and what became of each press.

frame-not-started = This page has not started. Get back in range and reload it.
frame-too-old = This browser is too old for the game. Update it, or use another phone.
frame-needs-browser = It needs JavaScript, and at least iOS 15.4, Chrome 90, Samsung Internet 15 or Firefox 98.
frame-demo = Demo
frame-tabs = Parts of this page

## Lengths of time, rounded

frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } h

## The connection. $time is one of the lengths above.

frame-live = Connected
frame-connecting = Connecting
frame-away = Offline
frame-away-for = Offline for { $time }
frame-waiting-count = { $count } waiting
frame-not-saving = Not saving
frame-disk-full = Not saving: free some space on the server
frame-no-answer = The server cannot be reached. Check the connection, then try again.
frame-failed = That did not work

## In place of the page, while it has no game to show

frame-bad-link = This link does not work
frame-joining = Joining the game
frame-looking = Looking for the game
frame-looking-advice = Join the same Wi-Fi as the leader’s computer. This page keeps trying.
frame-unsent = These taps have not been sent yet

## The status strip. Its labels are joined with " · ".

frame-come-in = Everyone come in now
frame-head-count = Head count
frame-game-over = Game over
frame-round-over = Round over
frame-move = Move { $move }
frame-set-up = Getting ready
frame-about-to-start = About to start
frame-running = Playing
frame-paused = Paused
frame-release-in = { $card } in { $time }
frame-released = { $cards } in play

## The same, where a phone out of range can only assume it

frame-assumed-set-up = Probably getting ready
frame-assumed-running = Probably playing
frame-assumed-round-over = The round is probably over
frame-assumed-release-in = { $card } in about { $time }
frame-assumed-released = { $cards } probably in play

## What became of each press. $label says what the press was.

frame-waiting = Waiting
frame-saved = Saved
frame-refused = Not saved
frame-refusal =
    This did not go through: “{ $label }”{ $others ->
        [0] {""}
        [one] , nor did { $others } other tap
       *[other] , nor did { $others } other taps
    }
frame-dismiss = OK
frame-undone = Undone: { $label }
frame-timed-out = The server did not answer in time. Check whether it happened, and try again if it did not.

## Asked before an undo that may not be meant

frame-undo-title = Undo “{ $label }”?
frame-undo-before-start = That was before the round started.
frame-undo-before-end = That was before the round ended, so undoing it can change the score.
frame-undo-required = It takes the { $card } out of play.
frame-undo-import-cards = Some of these players hold a card, which goes back.
frame-undo-import-edits = You have changed the list since then. These players are removed, along with any changes to them.
frame-undo-shuffle-cards = If cards have been dealt since the shuffle, players who change team hand theirs back.
frame-undo-confirm = Yes, undo it
frame-undo-keep = Keep it

## The list of this device's presses

frame-list-title = What you did on this device
frame-list-empty = You have not tapped anything yet. With no connection, your taps wait here and are sent later.
frame-no-storage = This browser will not store anything. Keep the page open until everything is saved.
frame-sound = Play sounds
frame-device-name = The leader sees this device as
frame-device-example = Sam’s phone
frame-device-named = This device is “{ $name }”

## Whistles that are heard out of range

frame-heard-start = I heard the whistle
frame-heard-end = I heard the last whistle
frame-heard-release = I heard three whistles: { $card }
frame-heard-pause = The game is paused
frame-heard-resume = Play goes on
frame-heard-call-over = The roll call is over
frame-heard-overtime = Play is still going on
frame-heard-next-round = Go on to round { $round }
frame-heard-extra-round = The leader added a round
frame-heard-which = I heard a whistle
frame-heard-which-title = Which whistle was it?
frame-heard-what-next = Play on, or next round?
frame-heard-what-next-title = This phone’s clock has run out
frame-heard-what-next-advice = It may have missed a pause. Go by the leader’s whistle.
frame-heard-next-round-title = Is round { $round } being set up?
frame-heard-next-round-advice =
    { $jail ->
        [yes] Count this round’s prisoners first. The next round starts with empty jails, and every card back in the deck.
       *[no] Count this round’s cards first. The next round starts with every card back in the deck.
    }
frame-take-back = Take back “{ $label }”

## What replaces typed text in an unsent report, once the game's names are erased

frame-erased-label = A report
frame-erased-name = Latecomer
frame-erased-device = A phone
frame-erased-reason = Erased
