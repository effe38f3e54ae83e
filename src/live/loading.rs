//! Replays a stored game, a part of its log at a time.

use super::LiveError;
use super::heavy::Share;
use super::pace::{Load, Pace};
use crate::game::{Game, Replay, TypedText, UpgradeError};
use crate::rules::GameId;
use crate::store::Store;

/// A game in memory.
pub struct Loaded {
    pub game: Game,
    /// How many its log has.
    pub entries: usize,
    pub share: Share,
}

/// A log in an older format is stored again in the current one, so that it is upgraded only once.
pub async fn load(
    store: &Store,
    id: &GameId,
    format: u32,
    words: TypedText,
    mut share: Share,
) -> Result<Loaded, LiveError> {
    let (mut replay, mut pace, mut entries) = (Replay::of_stored(format)?, Pace::default(), 0);
    loop {
        let part = store.read_log(id.clone(), entries).await?;
        if part.is_empty() {
            break;
        }
        entries += part.len();
        let load = replay.game().map_or(Load::Light, Load::of_game).max(Load::Medium);
        let follow =
            || part.iter().try_for_each(|json| replay.read(json).and_then(|entry| replay.follow(entry).map(drop)));
        pace.run(load, follow).await?;
        share.grow_to(replay.game().map_or(0, Game::size))?;
    }
    let (game, rewritten) = replay.finish(words)?;
    if let Some(log) = rewritten {
        store.rewrite_log(id.clone(), log).await?;
    }
    Ok(Loaded { game, entries, share })
}

impl From<UpgradeError> for LiveError {
    fn from(error: UpgradeError) -> Self {
        match error {
            UpgradeError::TooNew => LiveError::TooNew,
            _ => LiveError::Broken(error.to_string()),
        }
    }
}
