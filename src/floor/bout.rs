//! One game on the floor: both set-ups, the moves so far, and its finish.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::Board;
use super::placement::pieces;
use super::{Move, Rows, Square};
use crate::rules::{ByTeam, Rulebook, Team, Teams, Victor};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    Capture,
    NoMove,
    Resignation,
    Agreed,
}

/// This is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Finish {
    pub winner: Victor,
    pub why: Why,
}

impl Finish {
    /// People ended it, and no move did.
    pub fn is_conceded(self) -> bool {
        matches!(self.why, Why::Resignation | Why::Agreed)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TakenBack {
    Move(Move),
    Concession,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bout {
    pub placements: ByTeam<Option<Rows>>,
    pub moves: Vec<Move>,
    pub board: Board,
    pub finish: Option<Finish>,
    /// What was taken back, until the next move.
    pub taken_back: Option<TakenBack>,
    /// Everyone has seen every rank, so the finish cannot be taken back.
    pub armies_shown: bool,
}

impl Bout {
    pub fn turn(&self) -> Team {
        self.moves.last().map_or(Team::Red, |last| last.team.opponent())
    }

    pub fn place(&mut self, team: Team, rows: Rows) {
        self.placements[team] = Some(rows);
        self.lay_out();
    }

    pub fn make(&mut self, made: Move) {
        self.board.make(&made);
        self.moves.push(made);
        self.taken_back = None;
    }

    /// Takes back a resignation or an agreed draw, and otherwise the last move.
    pub fn take_back(&mut self) {
        self.armies_shown = false;
        if self.finish.take().is_some_and(Finish::is_conceded) {
            self.taken_back = Some(TakenBack::Concession);
        } else {
            self.taken_back = self.moves.pop().map(TakenBack::Move);
            self.lay_out();
        }
    }

    fn lay_out(&mut self) {
        let placed =
            Teams::TWO.iter().flat_map(|team| self.placements[team].iter().flat_map(move |rows| pieces(team, rows)));
        let mut board = Board { pieces: placed.collect() };
        self.moves.iter().for_each(|made| board.make(made));
        self.board = board;
    }

    /// The move that is news. After a take-back the one before is not, and its attack is not shown again.
    pub fn latest_move(&self) -> Option<&Move> {
        self.moves.last().filter(|_| self.taken_back.is_none())
    }

    /// Whether everyone may see the piece on this square, because it has just survived an attack.
    pub fn is_revealed(&self, square: Square) -> bool {
        self.latest_move().is_some_and(|last| last.attack.is_some() && [last.from, last.to].contains(&square))
    }

    /// The finish that the position has reached, if any.
    pub fn reached_finish(&self, rules: &Rulebook) -> Option<Finish> {
        let finish = |why, losing: &dyn Fn(Team) -> bool| {
            let standing = Teams::TWO.by_team(|team| !losing(team));
            standing.values().any(|stands| !stands).then(|| Finish { winner: standing.ahead(), why })
        };
        let lost_its_prize = |team| {
            let mut fallen = self.moves.last().into_iter().flat_map(Move::fallen);
            fallen.any(|piece| piece.team == team && rules.ends_round(&piece.card))
        };
        finish(Why::Capture, &lost_its_prize)
            .or_else(|| finish(Why::NoMove, &|team| !self.board.has_movable_piece(rules, team)))
            .or_else(|| {
                finish(Why::NoMove, &|team| team == self.turn() && self.board.legal_moves(rules, team).next().is_none())
            })
    }
}
