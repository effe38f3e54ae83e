//! A game together with its log as it is stored: one JSON text for each entry.

use super::upgrade::{FORMAT, Upgrade, UpgradeError};
use crate::game::event::{Entry, NewEntry};
use crate::game::parts::TypedText;
use crate::game::state::Game;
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

/// Makes a game from its log, an entry at a time, so that a long log is never in memory in parsed form.
pub struct Replay {
    upgrade: Upgrade,
    game: Option<Game>,
    /// The log in the current format, if it is wanted.
    rewritten: Option<Vec<String>>,
}

impl Replay {
    /// The log is rewritten only if its format is an older one.
    pub fn of_stored(format: u32) -> Result<Replay, UpgradeError> {
        Ok(Replay { upgrade: Upgrade::from_format(format)?, game: None, rewritten: (format != FORMAT).then(Vec::new) })
    }

    pub(super) fn of_imported(format: u32) -> Result<Replay, UpgradeError> {
        Ok(Replay { rewritten: Some(Vec::new()), ..Replay::of_stored(format)? })
    }

    /// Reads the entry that comes next.
    pub fn read(&mut self, json: &str) -> Result<Entry, UpgradeError> {
        Ok(self.upgrade.read(json)?)
    }

    pub fn follow(&mut self, entry: Entry) -> Result<&Game, UpgradeError> {
        if let Some(log) = &mut self.rewritten {
            log.push(entry.to_json());
        }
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
    pub fn finish(self, words: TypedText) -> Result<(Game, Option<Vec<String>>), UpgradeError> {
        Ok((Game { words, ..self.game.ok_or(UpgradeError::NoGame)? }, self.rewritten))
    }
}
