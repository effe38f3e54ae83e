### The floor game's board, on a phone and on the scoreboard. A square is a letter and a number, such as e4.

## The board

floor-game = The floor game
floor-board = The board. Arrow keys move between squares
floor-losses = pieces lost
floor-losses-none = None
floor-square-lake = { $square }, lake
floor-square-empty = { $square }, empty
floor-square-card = { $square }, { $team } { $card }
floor-square-piece = { $square }, { $team } piece
floor-square-target =
    { $attack ->
        [yes] { $description }, attack here
       *[no] { $description }, move here
    }

## Setting up

floor-set-up-saved = Your set-up is saved
floor-set-up-saved-for = { $team }’s set-up is saved
floor-set-up-saving = Saving the set-up…
floor-set-up-saving-hint = It counts only once it is saved. Stay in range.
floor-set-up-unsaved = This set-up is not saved
floor-set-up-unsaved-hint = The game will use the earlier one, unless you save this.
floor-set-up-missed-title = Your last changes were not saved
floor-set-up-missed-text = The game started with the set-up that was saved before. Check the board, and stand your pieces as it shows.
floor-set-up = Set up your pieces
floor-swap-with = { $card } on { $square }: now tap the piece to swap it with.
floor-set-up-saved-hint = Until the start, each swap is saved as you make it.
floor-set-up-hint = Tap two pieces to swap them.
floor-shuffle = Shuffle
floor-shuffle-title = Shuffle all the pieces?
floor-shuffle-text = This replaces the set-up on the board.
floor-place = Use this set-up
floor-sent-placed = Set-up placed
floor-sent-swapped = { $from } and { $to } swapped
floor-sent-shuffled = Set-up shuffled

## Playing

floor-waiting = Waiting for the start
floor-nobody-moves = Nobody moves
floor-everyone-in = Everyone has been called back. The game waits for the leader.
floor-play-on = Play on
floor-your-move = Your move
floor-move-hint = Tap a piece to see where it can go.
floor-move-to = { $card } on { $square }: tap where it goes.
floor-cannot-move = { $card } on { $square } cannot move.
floor-out-of-range = You are offline. A move cannot wait, so get back in range.
floor-call-and-result = { $call }. { $result }
floor-sent-move = { $from } to { $to }
floor-resign = Resign
floor-resign-title = Give up the game for { $team }?
floor-sent-resigned = { $team } resigns
floor-call-attack = { $team }: { $from } attacks { $to }
floor-call-walk = { $team }: { $from } walks to { $to }
floor-both-stay = { $tagger } and { $tagged } stay where they are

## A move that is taken back. $team made it, from the square $from to the square $to, and $other is the other side.

floor-call-back = { $team }: { $to } goes back to { $from }
floor-call-attack-back = { $team }: the attack on { $to } is taken back
floor-back-defender = { $other }’s fallen piece comes back to { $to }
floor-back-attacker = { $team }’s fallen piece comes back to { $from }
floor-back-both = Both fallen pieces come back: { $team } to { $from }, { $other } to { $to }
floor-back-neither = Both pieces stay where they are

## Another game

floor-again-title = Play another game?
floor-again-text = The board is cleared, and both sides set up again. This game’s result is kept.
floor-again-confirm = Set up game { $round }
floor-back-out = Back to the last game
floor-back-out-title = Do not play game { $round }?
floor-back-out-text = Its set-ups are dropped, and every screen goes back to the last game’s result.
floor-back-out-confirm = Drop game { $round }
floor-back-out-cancel = Keep setting up
floor-sent-backed-out = Game { $round } dropped
