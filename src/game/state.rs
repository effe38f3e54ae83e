//! All that is known about a game. It cannot be serialised: clients get views, and the store gets entries.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::answered::Answered;
use super::event::{Event, Receipt};
use super::limits::{MOST_STORED_ROUNDS, Usage};
use super::play::Series;
use super::roster::Roster;
use super::roster_change::RosterChange;
use super::{Entry, Interruption, Mode, Options, Plan, Play, RollCall, Round, Showing, TextKey, TypedText};
use crate::catalogue::Catalogue;
use crate::rules::{
    ByTeam, Colour, CommandId, DeviceId, Language, Moment, PlayerId, Role, Rulebook, Team, Victor, Winner,
};

/// A start, and the stop for a flag that was reported before it.
const MOST_WHISTLES_AN_ENTRY: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Setup,
    Running,
    Paused,
    Counting,
    Finished,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// Rises with each entry but a refusal.
    pub seq: u64,
    /// The time of the latest entry.
    pub latest: Moment,
    /// The `seq` at which the rulebook last changed.
    pub rulebook_seq: u64,
    /// The `seq` at which names were last erased, or 0.
    pub erased_seq: u64,
    pub showing: Showing,
    /// When the leader last put something on the scoreboard.
    pub shown_at: Moment,
    pub play: Play,
    pub rounds_planned: u32,
    pub finished: bool,
    /// Each round after which one was added, and the device that added it.
    pub(super) rounds_added: Vec<(u32, Option<DeviceId>)>,
    pub roster: Roster,
    /// The imports and shuffles that have not been undone, oldest first.
    pub(super) roster_changes: Vec<RosterChange>,
    /// Who had a strong card in the game that the players were taken from.
    pub strong_before: HashSet<PlayerId>,
    pub colours: ByTeam<Colour>,
    pub options: Options,
    pub language: Language,
    /// The phone that took a base over.
    pub base_phones: ByTeam<Option<DeviceId>>,
    pub roll_call: Option<RollCall>,
    /// When the latest roll call was closed.
    pub(super) roll_call_closed: Moment,
    pub interruption: Option<Interruption>,
    pub answered: Answered,
    pub words: TypedText,
    pub(super) history: Usage,
    pub(super) receipts: HashMap<CommandId, Receipt>,
    pub(super) last_reports: HashMap<(Role, DeviceId), Moment>,
    pub(super) withdrawn: HashSet<(Role, CommandId)>,
    pub(super) dismissed: HashSet<String>,
}

impl Game {
    /// `None` if the log does not begin as a game's does.
    pub fn replay(log: &[Entry], words: TypedText) -> Option<Game> {
        let Event::RulebookSet { rulebook } = log.first()?.events.first()? else { return None };
        let mut game = Game {
            seq: 0,
            latest: Moment::default(),
            rulebook_seq: 0,
            erased_seq: 0,
            showing: Showing::default(),
            shown_at: Moment::default(),
            play: Play::Field(Series::starting_with(Round::open(1, rulebook.clone()))),
            rounds_planned: rulebook.rounds,
            finished: false,
            rounds_added: Vec::new(),
            roster: Roster::default(),
            roster_changes: Vec::new(),
            strong_before: HashSet::new(),
            colours: Colour::DEFAULT,
            options: Options::default(),
            language: Language::default(),
            base_phones: ByTeam::default(),
            roll_call: None,
            roll_call_closed: Moment::default(),
            interruption: None,
            answered: Answered::default(),
            words,
            history: Usage::default(),
            receipts: HashMap::new(),
            last_reports: HashMap::new(),
            withdrawn: HashSet::new(),
            dismissed: HashSet::new(),
        };
        log.iter().for_each(|entry| game.apply(entry));
        Some(game)
    }

    /// The words of this game's language.
    pub fn text(&self) -> &'static Catalogue {
        Catalogue::of(self.language)
    }

    pub fn mode(&self) -> Mode {
        match self.play {
            Play::Field(_) => Mode::Field,
            Play::Floor(_) => Mode::Floor,
        }
    }

    pub fn rules(&self) -> &Rulebook {
        self.play.rules()
    }

    /// The rounds on the field, oldest first. The floor game has none.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        let rounds = if let Play::Field(rounds) = &self.play { Some(rounds.all()) } else { None };
        rounds.into_iter().flatten()
    }

    /// The rounds that have not been reached, as far as the last for which a report is being kept.
    pub fn later_rounds(&self) -> &[Round] {
        if let Play::Field(rounds) = &self.play { &rounds.later } else { &[] }
    }

    /// The current round on the field.
    pub fn round(&self) -> Option<&Round> {
        self.rounds().next_back()
    }

    /// The current round's plan. The floor game has none, and gives the rulebook's figures.
    pub fn plan(&self) -> Plan {
        self.round().map_or_else(|| Plan::by_the_book(self.rules(), self.play.number()), |round| round.plan.clone())
    }

    pub fn played_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds().filter(|round| round.standing().is_played)
    }

    pub fn round_numbered(&self, number: u32) -> Option<&Round> {
        self.rounds().rfind(|round| round.number == number)
    }

    pub fn phase(&self) -> Phase {
        if self.finished { Phase::Finished } else { self.play.phase() }
    }

    pub fn totals(&self) -> ByTeam<i64> {
        ByTeam::from_fn(|team| self.rounds().map(|round| round.points()[team]).sum())
    }

    /// The totals as they stood after a round. An adjustment for a round that has not started counts at once.
    pub fn totals_after(&self, number: u32) -> ByTeam<i64> {
        let counted = || self.rounds().filter(|round| round.number <= number || round.clock.started.is_none());
        ByTeam::from_fn(|team| counted().map(|round| round.points()[team]).sum())
    }

    pub fn rounds_won(&self) -> ByTeam<usize> {
        let standings = self.play.standings();
        ByTeam::from_fn(|team| standings.iter().filter(|round| round.winner == Some(Victor::Team(team))).count())
    }

    /// `None` until the game is finished.
    pub fn winner(&self) -> Option<Victor> {
        self.finished.then(|| match (&self.play, self.rules().winner) {
            (Play::Field(_), Winner::Points) => self.totals().ahead(),
            _ => self.rounds_won().ahead(),
        })
    }

    /// Whether a team's score in a round may still change with a look at its cards. With no cards, the tags are the score.
    pub fn is_estimate(&self, round: &Round, team: Team) -> bool {
        !self.options.cardless && round.is_uncounted(team)
    }

    pub fn estimates(&self, round: &Round) -> ByTeam<bool> {
        ByTeam::from_fn(|team| self.is_estimate(round, team))
    }

    /// Whether each team's total up to and including a round has an estimate in it.
    pub fn estimated_totals(&self, last_round: u32) -> ByTeam<bool> {
        ByTeam::from_fn(|team| self.uncounted_rounds(team).first().is_some_and(|first| *first <= last_round))
    }

    /// Whether a look at the cards may change who wins a round. It cannot change a win that was outright.
    pub fn is_winner_estimated(&self, round: &Round) -> bool {
        round.outright().is_none() && Team::BOTH.into_iter().any(|team| self.is_estimate(round, team))
    }

    /// The numbers of the rounds whose points in a team's total are an estimate.
    pub fn uncounted_rounds(&self, team: Team) -> Vec<u32> {
        self.rounds().filter(|round| self.is_estimate(round, team)).map(|round| round.number).collect()
    }

    /// Whether the game has a winner who depends on a round that nobody counted.
    pub fn has_estimated_winner(&self) -> bool {
        self.finished
            && match self.rules().winner {
                Winner::Points => Team::BOTH.into_iter().any(|team| !self.uncounted_rounds(team).is_empty()),
                Winner::RoundsWon => self.rounds().any(|round| self.is_winner_estimated(round)),
            }
    }

    /// Any of a captain's phones does, until one has taken the base over.
    pub fn speaks_for_base(&self, team: Team, device: &DeviceId) -> bool {
        self.base_phones[team].as_ref().is_none_or(|phone| phone == device)
    }

    pub fn typed_text(&self, key: TextKey) -> Option<&str> {
        self.words.get(&key.name()).map(String::as_str)
    }
}

impl Entry {
    /// An entry that no command asked for.
    pub(super) fn unprompted(at: Moment, events: Vec<Event>) -> Entry {
        Entry { at, receipt: None, events }
    }

    /// Whether its rules and rounds are within what any game can have. Replay trusts that they are.
    pub(super) fn is_playable(&self) -> bool {
        let whistles = self.events.iter().filter(|event| matches!(event, Event::Whistled { .. }));
        let is_within_limits = |event: &Event| match event {
            Event::RulebookSet { rulebook } => rulebook.is_within_limits(),
            Event::RoundsPlanned { rounds } => *rounds <= MOST_STORED_ROUNDS,
            _ => event.round().is_none_or(|round| round <= MOST_STORED_ROUNDS),
        };
        whistles.count() <= MOST_WHISTLES_AN_ENTRY && self.events.iter().all(is_within_limits)
    }

    pub fn erases_names(&self) -> bool {
        self.events.contains(&Event::NamesErased)
    }

    pub fn settles_a_round(&self) -> bool {
        self.events.iter().any(|event| event.confirms() || matches!(event, Event::BoutFinished { .. }))
    }
}
