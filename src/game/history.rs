//! A game together with its log as it is stored: one JSON text for each entry.

use super::event::Event;
use super::upgrade::{FORMAT, UpgradeError, from_format_1, shows_armies_in_format_1};
use super::{Entry, Game, NewEntry, TypedText};
use crate::rules::Moment;

/// What a new game on this server is made from.
pub struct History {
    /// Where its timeline stood. A running clock goes on from here.
    pub at: Moment,
    pub log: Vec<String>,
    pub game: Game,
}

/// A game that has only just begun.
impl From<NewEntry> for History {
    fn from(NewEntry { entry, words }: NewEntry) -> Self {
        let game = Game::replay(std::slice::from_ref(&entry), words).expect("an opening begins with its rules");
        History { at: entry.at, log: vec![entry.to_json()], game }
    }
}

impl Entry {
    pub fn to_json(&self) -> String {
        // A copy is no longer than it need be, which matters for a log of a hundred thousand.
        serde_json::to_string(self).expect("an entry's maps all have text keys").as_str().to_owned()
    }
}

/// Makes a game from its log, an entry at a time, so that a long log is never in memory in parsed form.
pub struct Replay {
    format: u32,
    game: Option<Game>,
    /// The log in the current format, if it is wanted.
    rewritten: Option<Vec<String>>,
}

impl Replay {
    /// The log is rewritten only if its format is an older one.
    pub fn of_stored(format: u32) -> Result<Replay, UpgradeError> {
        let replay = Replay { format, game: None, rewritten: (format != FORMAT).then(Vec::new) };
        if (1..=FORMAT).contains(&format) { Ok(replay) } else { Err(UpgradeError::TooNew) }
    }

    pub(super) fn of_imported(format: u32) -> Result<Replay, UpgradeError> {
        Ok(Replay { rewritten: Some(Vec::new()), ..Replay::of_stored(format)? })
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Reads the entry that comes next.
    pub fn read(&self, json: &str) -> Result<Entry, UpgradeError> {
        Ok(if self.format == FORMAT { serde_json::from_str(json)? } else { from_format_1(json, self.game())? })
    }

    pub fn follow(&mut self, entry: Entry) -> Result<&Game, UpgradeError> {
        self.rewritten.iter_mut().for_each(|log| log.push(entry.to_json()));
        let game = match self.game.take() {
            Some(mut game) => {
                game.apply(&entry);
                game
            }
            None => Game::replay(&[entry], TypedText::default()).ok_or(UpgradeError::NoGame)?,
        };
        Ok(self.game.insert(game))
    }

    /// The game, and the log if it was rewritten.
    pub fn finish(mut self, words: TypedText) -> Result<(Game, Option<Vec<String>>), UpgradeError> {
        let mut game = Game { words, ..self.game.ok_or(UpgradeError::NoGame)? };
        if self.format == 1
            && shows_armies_in_format_1(&mut game)
            && let Some(last) = self.rewritten.as_mut().and_then(|log| log.last_mut())
        {
            let mut entry: Entry = serde_json::from_str(last)?;
            entry.events.push(Event::ArmiesShown);
            *last = entry.to_json();
        }
        Ok((game, self.rewritten))
    }
}
