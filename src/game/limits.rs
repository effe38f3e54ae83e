//! How much a game may hold. Whatever it holds can be exported and imported again.

use std::collections::BTreeMap;

use super::clock::Call;
use super::event::Event;
use super::typed_text::json_size;
use super::{Entry, Game, NewEntry, Play, Round, TextKey};
use crate::rules::{MOST_PLAYERS, Refusal, Role, Rulebook, ensure};

pub const MEGABYTE: usize = 1024 * 1024;

/// The log's bytes. A usual evening takes half a megabyte.
const HISTORY: Limit = Limit { shared: 8 * MEGABYTE, reserve: MEGABYTE / 4 };
/// Only an imported game can be this large. It takes nothing more, so that its export still fits in a file.
const HISTORY_CEILING: usize = 44 * MEGABYTE;
const REPORTS_A_ROUND: Limit = Limit { shared: 20_000, reserve: 1000 };
const MOST_WHISTLES: usize = 1000;
const MOST_MOVES: usize = 5000;
const MOST_NAMED_DEVICES: usize = 240;
const MOST_TYPED_BYTES: usize = MEGABYTE;
/// With those who were removed, who are kept because reports may name them.
pub(super) const MOST_EVER_LISTED: usize = 10 * MOST_PLAYERS;
/// The first release could be made to play on past the last round, and those games must still open.
pub(super) const MOST_STORED_ROUNDS: u32 = 10 * Rulebook::MOST_ROUNDS;

/// All keys draw on `shared`. Once that is used up each has a `reserve` of its own, so that a flood from one key never
/// keeps the others from finishing the evening.
#[derive(Clone, Copy)]
struct Limit {
    shared: usize,
    reserve: usize,
}

/// What has been drawn against a `Limit`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Usage {
    total: usize,
    from_reserve: BTreeMap<Role, usize>,
}

impl Usage {
    fn add(&mut self, limit: Limit, by: Option<Role>, amount: usize) {
        if let Some(role) = by.filter(|_| self.total >= limit.shared) {
            *self.from_reserve.entry(role).or_default() += amount;
        }
        self.total += amount;
    }

    fn has_room(&self, limit: Limit, role: Role) -> bool {
        self.from_reserve.get(&role).is_none_or(|drawn| *drawn < limit.reserve)
    }
}

impl Game {
    /// The bytes of its log. The memory and the time that a game takes grow with this.
    pub fn size(&self) -> usize {
        self.history.total
    }

    /// Call before the entry's events are followed.
    pub(super) fn count_usage(&mut self, entry: &Entry) {
        let by = entry.receipt.as_ref().map(|receipt| receipt.by);
        self.history.add(HISTORY, by, json_size(entry));
        if let Play::Field(rounds) = &mut self.play
            && let Some(number) = entry.adds_report_to()
            && let Some(round) = rounds.numbered_mut(number)
        {
            round.reports.add(REPORTS_A_ROUND, by, 1);
        }
    }

    /// Whether one more entry can be stored for this role. Names can be erased even from a game that is full.
    pub(super) fn has_room_for(&self, role: Role, erases_names: bool) -> bool {
        let has_names = || self.words.keys().any(|key| !TextKey::LASTING.contains(&key.as_str()));
        (self.size() < HISTORY_CEILING && self.history.has_room(HISTORY, role)) || (erases_names && has_names())
    }

    /// Whether this may be stored, whichever command it came of.
    pub(super) fn check_limits(&self, role: Role, NewEntry { entry, words }: &NewEntry) -> Result<(), Refusal> {
        let round = entry
            .adds_report_to()
            .and_then(|number| self.rounds().chain(self.later_rounds()).find(|round| round.number == number));
        let has_room = round.is_none_or(|round| round.reports.has_room(REPORTS_A_ROUND, role));
        ensure(has_room, Refusal::TooManyReports { most: REPORTS_A_ROUND.shared })?;
        entry.events.iter().try_for_each(|event| self.check_event(event))?;
        if words.is_empty() {
            return Ok(());
        }
        let named_devices = self.words.keys().filter(|key| TextKey::is_device(key));
        let names_another = words.keys().any(|key| TextKey::is_device(key) && !self.words.contains_key(key));
        ensure(!names_another || named_devices.count() < MOST_NAMED_DEVICES, Refusal::GameFull)?;
        ensure(self.words.bytes() + words.bytes() <= MOST_TYPED_BYTES, Refusal::GameFull)
    }

    fn check_event(&self, event: &Event) -> Result<(), Refusal> {
        match (event, &self.play) {
            (Event::RoundsPlanned { rounds }, _) => {
                let fits = *rounds <= Rulebook::MOST_ROUNDS.max(self.rounds_planned);
                ensure(fits, Refusal::TooManyRounds { most: Rulebook::MOST_ROUNDS })
            }
            (Event::Moved { .. }, Play::Floor(games)) => {
                ensure(games.current.bout.moves.len() < MOST_MOVES, Refusal::TooManyMoves { most: MOST_MOVES })
            }
            (Event::Whistled { round, whistle }, _) if whistle.call.is_by_leader() => {
                let fits = self.round_numbered(*round).is_none_or(|round| round.has_room_for(whistle.call));
                ensure(fits, Refusal::TooManyWhistles { most: MOST_WHISTLES })
            }
            _ => Ok(()),
        }
    }

    /// The limit that no game made by commands could be past, and that this one is.
    pub(super) fn excess(&self) -> Option<Excess> {
        let most_reports = REPORTS_A_ROUND.shared + Role::ALL.len() * REPORTS_A_ROUND.reserve;
        let moves = if let Play::Floor(games) = &self.play { games.current.bout.moves.len() } else { 0 };
        let limits = [
            (Excess::Rounds, self.play.number() > MOST_STORED_ROUNDS),
            (Excess::Players, self.roster.ever_listed() > MOST_EVER_LISTED),
            (
                Excess::Reports,
                self.rounds().chain(self.later_rounds()).any(|round| round.reports_held() > most_reports),
            ),
            (
                Excess::Whistles,
                self.rounds().chain(self.later_rounds()).any(|round| round.whistles.len() > 2 * MOST_WHISTLES),
            ),
            (Excess::Moves, moves > MOST_MOVES),
        ];
        limits.into_iter().find_map(|(excess, is_past)| is_past.then_some(excess))
    }
}

/// What an imported game has too much of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Excess {
    Rounds,
    Players,
    Reports,
    Whistles,
    Moves,
    History,
}

impl Round {
    /// However often its clock was changed, a round can still be started, ended and confirmed.
    pub(super) fn has_room_for(&self, call: Call) -> bool {
        let is_needed = match call {
            Call::Start { .. } => self.clock.started.is_none(),
            Call::End { .. } => self.is_on(),
            Call::Confirm => self.confirmed.is_none(),
            _ => false,
        };
        self.whistles.len() < MOST_WHISTLES + if is_needed { MOST_WHISTLES / 2 } else { 0 }
            || (call == Call::Confirm && is_needed)
    }

    fn reports_held(&self) -> usize {
        self.ledger.standing().len() + self.ledger.voided().len() + self.rejected.len() + self.late.len()
    }
}

impl Entry {
    /// The round that keeps this entry's command as a report: standing, refused or late.
    fn adds_report_to(&self) -> Option<u32> {
        let command = &self.receipt.as_ref()?.id;
        self.events.iter().find_map(|event| match event {
            Event::Reported { round, report } if report.id == *command => Some(*round),
            Event::ReportedLate { round, .. } | Event::ReportRefused { round, .. } => Some(*round),
            _ => None,
        })
    }
}
