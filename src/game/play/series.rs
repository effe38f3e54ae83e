//! The two kinds of play. A game is of one kind from its first entry on.

use std::sync::Arc;

use super::{FloorEvent, FloorGame, Phase, Round, Stage, Standing};
use crate::floor::Bout;
use crate::rules::{Moment, Rulebook, Teams};

#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a game has just one")]
pub enum Play {
    Field(Series<Round>),
    Floor(Series<FloorGame>),
}

/// An evening's rounds, or its games on the floor. There is always a current one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series<T> {
    pub earlier: Vec<T>,
    pub current: T,
    /// Those that have not been reached, and for which reports are being kept. They follow `current` without a gap.
    pub later: Vec<T>,
}

impl<T> Series<T> {
    pub fn starting_with(current: T) -> Self {
        Series { earlier: Vec::new(), current, later: Vec::new() }
    }

    fn go_on_to(&mut self, next: T) {
        self.earlier.push(std::mem::replace(&mut self.current, next));
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.earlier.iter().chain([&self.current])
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.earlier.iter_mut().chain([&mut self.current]).chain(&mut self.later)
    }
}

impl Series<Round> {
    /// A round that has not been reached is made, so that it can keep what is reported of it.
    pub fn numbered_mut(&mut self, number: u32) -> Option<&mut Round> {
        for missing in self.current.number + self.later.len() as u32 + 1..=number {
            self.later.push(Round::open(missing, self.current.rules.clone(), self.current.teams));
        }
        self.all_mut().find(|round| round.number == number)
    }
}

impl Series<FloorGame> {
    pub fn follow(&mut self, event: &FloorEvent) {
        let game = &mut self.current;
        match event {
            FloorEvent::Placed { team, rows } => game.bout.place(*team, rows.clone()),
            FloorEvent::Started => game.started = true,
            FloorEvent::Moved { made } => game.bout.make(made.clone()),
            FloorEvent::BoutFinished { finish } => game.bout.finish = Some(*finish),
            FloorEvent::ArmiesShown => game.bout.armies_shown = true,
            FloorEvent::TakenBack => game.bout.take_back(),
            FloorEvent::GameDropped => {
                if let Some(previous) = self.earlier.pop() {
                    self.current = previous;
                }
            }
        }
    }
}

impl Play {
    pub fn open_next(&mut self) {
        match self {
            Play::Field(rounds) => {
                rounds.numbered_mut(rounds.current.number + 1);
                let next = rounds.later.remove(0);
                rounds.go_on_to(next);
            }
            Play::Floor(games) => {
                games.go_on_to(FloorGame::open(games.current.number + 1, games.current.rules.clone()))
            }
        }
    }

    pub fn set_rules(&mut self, rules: &Arc<Rulebook>, now: Moment) {
        match self {
            Play::Field(Series { current, later, .. }) => {
                later.iter_mut().chain([current]).for_each(|round| round.set_rules(rules, now))
            }
            // A set-up holds the old rules' pieces.
            Play::Floor(Series { current, .. }) => (current.rules, current.bout) = (rules.clone(), Bout::default()),
        }
    }

    /// The floor always has two.
    pub fn set_teams(&mut self, teams: Teams) {
        if let Play::Field(Series { current, later, .. }) = self {
            later.iter_mut().chain([current]).for_each(|round| round.set_teams(teams));
        }
    }

    /// The rulebook of each round, or of each game on the floor.
    pub fn rulebooks_mut(&mut self) -> Vec<&mut Arc<Rulebook>> {
        match self {
            Play::Field(rounds) => rounds.all_mut().map(|round| &mut round.rules).collect(),
            Play::Floor(games) => games.all_mut().map(|game| &mut game.rules).collect(),
        }
    }

    pub fn number(&self) -> u32 {
        match self {
            Play::Field(rounds) => rounds.current.number,
            Play::Floor(games) => games.current.number,
        }
    }

    pub fn rules(&self) -> &Arc<Rulebook> {
        match self {
            Play::Field(rounds) => &rounds.current.rules,
            Play::Floor(games) => &games.current.rules,
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Play::Field(rounds) => match rounds.current.clock().stage {
                Stage::Setup { .. } => Phase::Setup,
                Stage::Running { .. } => Phase::Running,
                Stage::Paused { .. } => Phase::Paused,
                Stage::Over { .. } => Phase::Counting,
            },
            Play::Floor(games) if games.current.bout.finish.is_some() => Phase::Finished,
            Play::Floor(games) if games.current.started => Phase::Running,
            Play::Floor(_) => Phase::Setup,
        }
    }

    /// Whether the current one has its result, so that another can follow it.
    pub fn is_settled(&self) -> bool {
        match self {
            Play::Field(rounds) => rounds.current.clock().confirmed.is_some(),
            Play::Floor(games) => games.current.bout.finish.is_some(),
        }
    }

    pub fn standing(&self) -> Standing {
        match self {
            Play::Field(rounds) => rounds.current.standing(),
            Play::Floor(games) => games.current.standing(),
        }
    }

    /// Oldest first, and the current one last.
    pub fn standings(&self) -> Vec<Standing> {
        match self {
            Play::Field(rounds) => rounds.all().map(Round::standing).collect(),
            Play::Floor(games) => games.all().map(FloorGame::standing).collect(),
        }
    }
}
