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
floor-set-up = Set up your pieces
floor-swap-with = { $card } on { $square }: now tap the piece to swap it with.
floor-set-up-saved-hint = You can still change it until the start.
floor-set-up-hint = Tap two pieces to swap them.
floor-shuffle = Shuffle
floor-place = Use this set-up
floor-sent-placed = Set-up placed

## Playing

floor-waiting = Waiting for the start
floor-your-move = Your move
floor-move-hint = Tap a piece to see where it can go.
floor-move-to = { $card } on { $square }: tap where it goes.
floor-cannot-move = { $card } on { $square } cannot move.
floor-out-of-range = Out of range. A move cannot wait, so come closer to the Wi-Fi.
floor-call-and-result = { $call }. { $result }
floor-sent-move = { $from } to { $to }
floor-resign = Resign
floor-resign-title = Give up the game for { $team }?
floor-sent-resigned = { $team } resigns
floor-call-attack = { $team }: { $from } attacks { $to }
floor-call-walk = { $team }: { $from } walks to { $to }
floor-both-stay = { $tagger } and { $tagged } stay where they are
