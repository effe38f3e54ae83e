//! A game's log. This is the stored format: a change to it, or to a type that it names, raises `FORMAT` and gets a step
//! in `history/upgrade`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::parts::{CorrectionEvent, Mode, Options, Renaming, RollCallEvent, RosterEvent, Showing, TypedText};
use super::play::{FloorEvent, RoundEvent};
use super::receipts::Receipt;
use crate::rules::{Evening, Language, Moment, Rulebook, Teams};

/// One step of a game: a command and what came of it, or just the time at which the clock did something.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Moment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
    pub events: Vec<Event>,
}

/// An entry that is still to be stored, with the text that its command typed.
#[derive(Debug, Clone)]
pub struct NewEntry {
    pub entry: Entry,
    pub words: TypedText,
}

/// In the log, each is one flat object with its own `type`, whichever part of the game it belongs to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Always a game's first event.
    RulebookSet {
        rulebook: Arc<Rulebook>,
    },
    /// Only before the first round starts. A game has two teams until then.
    TeamsSet {
        teams: Teams,
    },
    OptionsSet {
        options: Options,
    },
    LanguageSet {
        language: Language,
        /// `None` in a game's first entry, whose rulebook is in that language already.
        renaming: Option<Renaming>,
    },
    /// Only in a game's first entry.
    ModeSet {
        mode: Mode,
    },
    /// Only in a game's first entry, whose rulebook suits it already.
    EveningDescribed {
        evening: Evening,
    },
    Shown {
        showing: Showing,
    },
    NamesErased,
    RoundOpened,
    /// The round that the leader's device was showing when they added one.
    RoundAdded {
        after: u32,
    },
    RoundsPlanned {
        rounds: u32,
    },
    Finished,
    #[serde(untagged)]
    Round {
        round: u32,
        #[serde(flatten)]
        event: RoundEvent,
    },
    #[serde(untagged)]
    Roster(RosterEvent),
    #[serde(untagged)]
    RollCall(RollCallEvent),
    #[serde(untagged)]
    Correction(CorrectionEvent),
    #[serde(untagged)]
    Floor(FloorEvent),
}

impl Event {
    pub(super) fn in_round(round: u32, event: RoundEvent) -> Event {
        Event::Round { round, event }
    }

    /// `None` unless it belongs to a round on the field.
    pub(super) fn of_round(&self) -> Option<(u32, &RoundEvent)> {
        if let Event::Round { round, event } = self { Some((*round, event)) } else { None }
    }
}

impl From<Entry> for NewEntry {
    fn from(entry: Entry) -> Self {
        NewEntry { entry, words: TypedText::default() }
    }
}

impl Entry {
    /// An entry that no command asked for.
    pub(super) fn unprompted(at: Moment, events: Vec<Event>) -> Entry {
        Entry { at, receipt: None, events }
    }

    pub fn to_json(&self) -> String {
        // A copy is no longer than it need be, which matters for a log of a hundred thousand.
        serde_json::to_string(self).expect("an entry's maps all have text keys").as_str().to_owned()
    }

    pub fn erases_names(&self) -> bool {
        self.events.contains(&Event::NamesErased)
    }

    pub fn settles_a_round(&self) -> bool {
        let ends_bout = |event| matches!(event, &Event::Floor(FloorEvent::BoutFinished { .. }));
        self.events.iter().any(|event| ends_bout(event) || event.of_round().is_some_and(|(_, event)| event.confirms()))
    }

    /// The round that keeps this entry's command as a report: standing, refused or late.
    pub(super) fn adds_report_to(&self) -> Option<u32> {
        let command = &self.receipt.as_ref()?.id;
        let keeps_it = |event: &RoundEvent| match event {
            RoundEvent::Reported { report } => report.id == *command,
            event => matches!(event, RoundEvent::ReportedLate { .. } | RoundEvent::ReportRefused { .. }),
        };
        self.events.iter().filter_map(Event::of_round).find(|(_, event)| keeps_it(event)).map(|(round, _)| round)
    }
}
