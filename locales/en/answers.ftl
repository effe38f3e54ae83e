### What the server answers to a command. A refusal says why, and what to do instead.

verdict-sentence = { $verdict }.

refusal-id-reused = Another command already has this id. Send it with a new one.
refusal-withdrawn = This was undone.
refusal-not-in-set-up-yet = Round { $round } has not been set up yet.
refusal-kept-for-unplanned-round = Round { $round } is not planned. This is kept, and counts if the leader adds that round.
refusal-round-not-started = That cannot be done now, because round { $round } has not started.
refusal-round-running = That cannot be done now, because round { $round } is being played.
refusal-round-paused = That cannot be done now, because round { $round } is paused.
refusal-round-over = That cannot be done now, because round { $round } is over and has not been confirmed.
refusal-game-finished = That cannot be done now, because the game is over.
refusal-everyone-called-in = Everyone has been called in. Nobody moves until the leader closes the roll call.
refusal-whistle-contradicted = Two of the leader’s devices did things that do not fit together, and one step had no effect. Check the clock and the round.
refusal-exchange-in-play = Two players can exchange cards only before the start.
refusal-roll-call-over = The roll call is over.
refusal-floor-takes-no-reports = The floor game takes moves, and no reports.
refusal-floor-has-no-clock = The floor game has no clock.
refusal-only-on-floor = That belongs to the floor game, and this is a running game.
refusal-too-many-reports = This round has { $most } reports, and has no room for more from you.
refusal-too-many-rounds = A game has at most { $most } rounds. Start a new game.
refusal-too-many-players = A game has room for { $most } players. Split the group into two games.
refusal-too-many-whistles = This round’s clock has been changed { $most } times. The round can only be ended now.
refusal-too-many-moves = This game has had { $most } moves. End it as a draw, or resign.
refusal-game-full = This game has no room for more. Start a new game with the same players.
refusal-duplicate-player = Two players would have the same id. Give each their own.
refusal-colour-taken = Another team has that colour. Pick a different one.
refusal-too-many-flags =
    { $most ->
        [one] A team can take only one flag.
       *[other] A team can take { $most } flags at most.
    }
refusal-own-flag = A team cannot take its own flag.
refusal-out-of-lives = That player has no lives left, and is out until the next round.
refusal-no-such-flag =
    { $most ->
        [one] Each team has only one flag.
       *[other] The flags are numbered from 1 to { $most }.
    }
refusal-whose-flag = Say whose flag was taken.
refusal-unknown-team = That team is not in this game.
refusal-teams-fixed = The number of teams cannot change once the first round has started.
refusal-needs-two-teams = The floor game, and any game with a jail, needs exactly two teams.
refusal-team-name-taken = Another team has that name. Pick a different one.
refusal-played-since = There has been play since then. Change the players one by one under Teams.
refusal-shuffled-since = The teams have been shuffled again since. Undo that first.
refusal-no-roster-change = Only adding players and shuffling the teams can be undone this way.
refusal-unknown-player = That player is not on the list. Add them first.
refusal-unknown-card = This game has no such card. Pick one from the deck.
refusal-not-on-team = That player is on another team. Check the list.
refusal-not-playing = That player is not playing. The leader can bring them back in.
refusal-base-taken-over = Another phone has taken this base over, so this is not counted.
refusal-same-team = Teammates cannot tag each other. Pick one from each team.
refusal-cannot-tag = The { $card } cannot tag. Both keep their cards.
refusal-outcome-needed = These cards are equal. The referee says who wins.
refusal-no-swaps = These rules allow no swaps during a round.
refusal-never-swapped = The { $card } is never swapped. If it was captured, report it lost.
refusal-pool-empty = No { $card } is left to deal. Pick another card.
refusal-card-locked = The { $card } was not in play yet. Wait for three whistles.
refusal-no-card = That player has no card. Deal them one.
refusal-no-flag = These rules have no flag to find.
refusal-no-jail = This game has no jail, so there is nobody to free.
refusal-not-in-jail = Nobody like that is in the jail, so nobody was freed.
refusal-before-the-start = The round had not started. Wait for the whistle.
refusal-too-many-of-card = { $counted } × { $card } is too many: a deck has { $most }. Count them again.
refusal-too-many-cards = That is more cards than a deck has. Count them again.
refusal-ranks-needed = These cards are not all worth the same. Count them by rank.
refusal-round-closed = Round { $round } was already closed.
refusal-kept-as-late = Round { $round } had already been confirmed. The scorekeeper has this, and can still count it.
refusal-only-adjustable = Round { $round } is confirmed. Count it again, or adjust its score.
refusal-nothing-to-undo = There is no such report to undo.
refusal-nothing-to-restore = No report with that id was undone or refused.
refusal-no-such-tag = There is no such tag in this round.
refusal-still-ended = The flag or capture that ended the round still stands. Undo that report first.
refusal-score-changed = The score has just changed. Look at it again, then confirm.
refusal-rules-changed = The rules were changed on another device. Look at them again, then save.
refusal-wrong-army-size = The floor game needs { $needed } pieces a side and no surprise cards, and these rules have { $size }.
refusal-ties-unsettled = On the floor, the rules must settle ties. Choose that both lose, or walk away.
refusal-set-up-misshapen = A set-up is 4 rows of 10 pieces.
refusal-set-up-has-stranger = That set-up has a piece that is not in this game.
refusal-no-piece = There is no piece on { $square }.
refusal-other-sides-piece = The piece on { $square } is the other side’s.
refusal-cannot-move = The { $card } cannot move.
refusal-must-leave-square = A piece has to leave its square.
refusal-not-straight = Pieces move in straight lines, never diagonally.
refusal-one-square-only = The { $card } moves one square at a time.
refusal-cannot-jump = The { $card } cannot jump over { $square }.
refusal-lake = There is a lake on { $square }.
refusal-own-side = One of its own side is on { $square }.
refusal-cannot-attack = The { $card } cannot attack.
refusal-board-changed = The board has changed since that move was chosen. Look again.
refusal-nothing-to-take-back = There is no move to take back.
refusal-armies-shown = Both armies have been shown, so this game stands. Play again.
refusal-not-your-turn = It is { $team }’s turn.
# $reasons is one or more of the readiness-wants messages.
refusal-not-ready =
    { $can_be_forced ->
        [yes] { $reasons } Wait, or start anyway.
       *[no] { $reasons }
    }
refusal-set-up-miscounted = That set-up has { $miscounts }.
refusal-miscount = { $placed } × { $card } in place of { $needed }

## A command that is wrong whatever the state of the game

form-out-of-range = `{ $field }` must be from { $least } to { $most }.
form-age-needs-round = `age_ms` needs `round`, the round in which the button was pressed.
form-too-many-lines = A slide has room for { $most } lines. Join some, or leave some out.
form-needs-device = `{ $kind }` needs `device`.

## Importing a game

export-foreign = That is not a game exported from Human Stratego.
export-too-new = That game comes from a newer Human Stratego. Upgrade this one.
export-too-large = That game file is damaged: a number or a text in it is too large.
export-excess = { $of ->
    [rounds] That game file has more rounds than a game can have.
    [players] That game file has more players than a game can have.
    [reports] That game file has more reports than a round can have.
    [whistles] That game file has more whistles than a round can have.
    [moves] That game file has more moves than a game can have.
   *[history] That game file has a longer history than a game can have.
}
export-no-game = That game file is damaged: its history does not make a game.
export-unreadable = That game file is damaged: { $detail }.
