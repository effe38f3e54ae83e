//! Pieces on squares, and the moves that they may make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Square;
use crate::rules::{CardId, Moves, Outcome, Refusal, Rulebook, Ruling, Team, ensure};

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

impl Board {
    /// A refusal names the mover's own piece only, so trying moves reveals nothing of the other side.
    pub fn judge(&self, rules: &Rulebook, team: Team, from: Square, to: Square) -> Result<Move, Refusal> {
        let piece = self.pieces.get(&from).ok_or_else(|| Refusal::NoPiece { square: from.into() })?;
        ensure(piece.team == team, Refusal::OtherSidesPiece { square: from.into() })?;
        let card = rules.known_card(&piece.card)?;
        ensure(card.moves != Moves::None, Refusal::CannotMove { card: card.into() })?;
        ensure(from != to, Refusal::MustLeaveSquare)?;
        let direction = Square::DIRECTIONS.into_iter().find(|way| from.ray(*way).any(|square| square == to));
        for passed in from.ray(direction.ok_or(Refusal::NotStraight)?).take_while(|square| *square != to) {
            ensure(card.moves == Moves::Line, Refusal::OneSquareOnly { card: card.into() })?;
            let free = !passed.is_lake() && !self.pieces.contains_key(&passed);
            ensure(free, Refusal::CannotJump { card: card.into(), square: passed.into() })?;
        }
        ensure(!to.is_lake(), Refusal::Lake { square: to.into() })?;
        let Some(target) = self.pieces.get(&to) else { return Ok(Move { team, from, to, attack: None }) };
        ensure(target.team != team, Refusal::OwnSide { square: to.into() })?;
        let Ruling::Decided(outcome) = rules.duel(card, rules.known_card(&target.card)?) else {
            return Err(Refusal::CannotAttack { card: card.into() });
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
