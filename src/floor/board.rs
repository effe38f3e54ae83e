//! Pieces on squares, and the moves that they may make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Square;
use crate::rules::{CardId, Code, Moves, Outcome, Refusal, Rulebook, Ruling, Team, ensure};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    pub team: Team,
    pub card: CardId,
}

/// A move that was made. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Move {
    pub team: Team,
    pub from: Square,
    pub to: Square,
    pub attack: Option<Attack>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Attack {
    pub attacker: CardId,
    pub defender: CardId,
    pub outcome: Outcome,
}

impl Move {
    pub fn fallen(&self) -> impl Iterator<Item = Piece> {
        let lost = |loses: bool, team, card: &CardId| loses.then(|| Piece { team, card: card.clone() });
        let sides = self.attack.iter().flat_map(move |Attack { attacker, defender, outcome }| {
            [
                lost(outcome.tagger_loses(), self.team, attacker),
                lost(outcome.tagged_loses(), self.team.opponent(), defender),
            ]
        });
        sides.flatten()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Board {
    pub pieces: BTreeMap<Square, Piece>,
}

fn illegal(reason: impl Into<String>) -> Refusal {
    Code::IllegalMove.because(reason)
}

impl Board {
    /// A refusal names the mover's own piece only, so trying moves reveals nothing of the other side.
    pub fn judge(&self, rules: &Rulebook, team: Team, from: Square, to: Square) -> Result<Move, Refusal> {
        let piece = self.pieces.get(&from).ok_or_else(|| illegal(format!("There is no piece on {from}.")))?;
        ensure(piece.team == team, Code::IllegalMove, format!("The piece on {from} is the other side's."))?;
        let card = rules.known_card(&piece.card)?;
        let a_card =
            format!("{} {}", if card.name.starts_with(['A', 'E', 'I', 'O', 'U']) { "An" } else { "A" }, card.name);
        ensure(card.moves != Moves::None, Code::IllegalMove, format!("{a_card} cannot move."))?;
        ensure(from != to, Code::IllegalMove, "A piece has to leave its square.")?;
        let direction = Square::DIRECTIONS.into_iter().find(|way| from.ray(*way).any(|square| square == to));
        let direction = direction.ok_or_else(|| illegal("Pieces move in straight lines, never diagonally."))?;
        for passed in from.ray(direction).take_while(|square| *square != to) {
            ensure(card.moves == Moves::Line, Code::IllegalMove, format!("{a_card} moves one square at a time."))?;
            let free = !passed.is_lake() && !self.pieces.contains_key(&passed);
            ensure(free, Code::IllegalMove, format!("{a_card} cannot jump over {passed}."))?;
        }
        ensure(!to.is_lake(), Code::IllegalMove, format!("There is a lake on {to}."))?;
        let Some(target) = self.pieces.get(&to) else { return Ok(Move { team, from, to, attack: None }) };
        ensure(target.team != team, Code::IllegalMove, format!("One of its own side is on {to}."))?;
        let Ruling::Decided(outcome) = rules.duel(card, rules.known_card(&target.card)?) else {
            return Err(illegal(format!("{a_card} cannot attack.")));
        };
        let attack = Attack { attacker: card.id.clone(), defender: target.card.clone(), outcome };
        Ok(Move { team, from, to, attack: Some(attack) })
    }

    /// Each piece of a side that can move, with where to.
    pub fn legal_moves(&self, rules: &Rulebook, team: Team) -> impl Iterator<Item = (Square, Vec<Square>)> {
        let targets = move |from: Square| {
            let rays = Square::DIRECTIONS
                .map(|way| from.ray(way).take_while(move |to| self.judge(rules, team, from, *to).is_ok()));
            (from, rays.into_iter().flatten().collect::<Vec<_>>())
        };
        let own = self.pieces.iter().filter(move |(_, piece)| piece.team == team);
        own.map(move |(square, _)| targets(*square)).filter(|(_, targets)| !targets.is_empty())
    }

    pub fn has_movable_piece(&self, rules: &Rulebook, team: Team) -> bool {
        let moves = |piece: &Piece| rules.card(&piece.card).is_some_and(|card| card.moves != Moves::None);
        self.pieces.values().any(|piece| piece.team == team && moves(piece))
    }

    pub(super) fn make(&mut self, made: &Move) {
        let outcome = made.attack.as_ref().map_or(Outcome::TaggerWins, |attack| attack.outcome);
        if outcome == Outcome::WalkAway {
            return;
        }
        let mover = self.pieces.remove(&made.from);
        if outcome.tagged_loses() {
            self.pieces.remove(&made.to);
        }
        self.pieces.extend(mover.filter(|_| !outcome.tagger_loses()).map(|mover| (made.to, mover)));
    }
}
