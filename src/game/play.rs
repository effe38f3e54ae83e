//! The two kinds of play. A game is of one kind from its first entry on.

use std::sync::Arc;

use super::{EndedBy, Phase, Round, Stage};
use crate::floor::Bout;
use crate::rules::{ByTeam, Rulebook, Team, Victor};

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
    pub(super) fn starting_with(current: T) -> Self {
        Series { earlier: Vec::new(), current, later: Vec::new() }
    }

    pub(super) fn go_on_to(&mut self, next: T) {
        self.earlier.push(std::mem::replace(&mut self.current, next));
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.earlier.iter().chain([&self.current])
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.earlier.iter_mut().chain([&mut self.current]).chain(&mut self.later)
    }
}

/// One game on the floor. It has no clock and no points.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FloorGame {
    pub number: u32,
    pub rules: Arc<Rulebook>,
    pub started: bool,
    pub bout: Bout,
}

impl FloorGame {
    pub(super) fn open(number: u32, rules: Arc<Rulebook>) -> FloorGame {
        FloorGame { number, rules, started: false, bout: Bout::default() }
    }

    pub fn standing(&self) -> Standing {
        let finish = self.bout.finish;
        let winner = finish.map(|finish| finish.winner);
        Standing {
            round: self.number,
            is_played: self.started,
            points: ByTeam::default(),
            ended_by: finish.map(|finish| if finish.is_conceded() { EndedBy::Leader } else { EndedBy::Capture }),
            winner,
            ahead: winner.unwrap_or(Victor::Draw),
            outright: Team::BOTH.into_iter().find(|team| winner == Some(Victor::Team(*team))),
        }
    }
}

/// How a round or a game on the floor stands, as a table of the evening shows it.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub round: u32,
    /// It belongs on the score sheet.
    pub is_played: bool,
    pub points: ByTeam<i64>,
    pub ended_by: Option<EndedBy>,
    /// `None` until it is settled.
    pub winner: Option<Victor>,
    pub ahead: Victor,
    pub outright: Option<Team>,
}

impl Round {
    pub fn standing(&self) -> Standing {
        let points = self.points();
        Standing {
            round: self.number,
            is_played: self.clock.started.is_some() || points != ByTeam::default(),
            points,
            ended_by: self.account().ended_by,
            winner: self.winner(),
            ahead: self.ahead(),
            outright: self.outright(),
        }
    }
}

impl Play {
    /// That of each round, or of each game on the floor.
    pub(super) fn rulebooks_mut(&mut self) -> Vec<&mut Arc<Rulebook>> {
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

    pub(super) fn phase(&self) -> Phase {
        match self {
            Play::Field(rounds) => match rounds.current.clock.stage {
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
    pub(super) fn is_settled(&self) -> bool {
        match self {
            Play::Field(rounds) => rounds.current.clock.confirmed.is_some(),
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
