//! The floor game as one role may see it.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::floor::{Bout, Finish, Move, Piece, Square, TakenBack};
use crate::game::{Game, Phase};
use crate::rules::{ByTeam, CardId, Role, Team};

#[derive(Serialize, ToSchema)]
pub struct FloorView<'a> {
    /// `None` before the start and after the finish.
    turn: Option<Team>,
    board: BTreeMap<Square, Seen<'a>>,
    floor: Progress<'a>,
}

#[derive(Serialize, ToSchema)]
struct Seen<'a> {
    team: Team,
    /// `None` where the viewer may not know it.
    card: Option<&'a CardId>,
}

#[derive(Serialize, ToSchema)]
struct Progress<'a> {
    lakes: Vec<Square>,
    placed: ByTeam<bool>,
    moves_made: usize,
    /// `None` also just after a take-back.
    last_move: Option<&'a Move>,
    /// The move that has just been taken back.
    taken_back: Option<&'a Move>,
    /// The pieces that each side has lost, in the order in which they fell.
    fallen: ByTeam<Vec<CardId>>,
    /// For whoever may move now. It would tell anyone else which pieces can.
    legal_moves: BTreeMap<Square, Vec<Square>>,
    finish: Option<Finish>,
    /// Every rank is on show, so nothing can be taken back.
    armies_shown: bool,
}

impl<'a> FloorView<'a> {
    pub fn of(game: &'a Game, bout: &'a Bout, role: Role) -> Self {
        let turn = (game.phase() == Phase::Running).then(|| bout.turn());
        let may_know = |square: Square, piece: &Piece| match role {
            _ if bout.armies_shown || bout.is_revealed(square) => true,
            Role::Scoreboard => false,
            Role::Captain(team) => team == piece.team,
            Role::Leader | Role::Scorekeeper | Role::Referee => true,
        };
        let seen = |(square, piece): (&Square, &'a Piece)| {
            (*square, Seen { team: piece.team, card: may_know(*square, piece).then_some(&piece.card) })
        };
        let mover =
            turn.filter(|team| !game.roll_call.is_alarm() && [Role::Leader, Role::Captain(*team)].contains(&role));
        let fallen = || bout.moves.iter().flat_map(Move::fallen);
        let floor = Progress {
            lakes: Square::all().filter(|square| square.is_lake()).collect(),
            placed: bout.placements.map(Option::is_some),
            moves_made: bout.moves.len(),
            last_move: bout.latest_move(),
            taken_back: if let Some(TakenBack::Move(undone)) = &bout.taken_back { Some(undone) } else { None },
            fallen: game
                .teams()
                .by_team(|team| fallen().filter(|piece| piece.team == team).map(|piece| piece.card).collect()),
            legal_moves: mover.into_iter().flat_map(|team| bout.board.legal_moves(game.rules(), team)).collect(),
            finish: bout.finish,
            armies_shown: bout.armies_shown,
        };
        FloorView { turn, board: bout.board.pieces.iter().map(seen).collect(), floor }
    }
}
