//! The demo games on this server, which play themselves through the same commands as people send.

use std::sync::Arc;
use std::time::Duration;

use super::keys::new_secret;
use super::{Hub, LiveError, Room};
use crate::demo::Demo;
use crate::game::Command;
use crate::rules::{GameId, Language, Millis};

/// A demo that somebody left half practised stops in the end.
const MOST_BEATS: usize = 7200;

impl Hub {
    /// Makes a demo game and sets it playing.
    pub async fn start_demo(&self, language: Language, seed: u64, beat: Duration) -> Result<Arc<Room>, LiveError> {
        let opening = Demo::opening(language).map_err(|refusal| LiveError::Broken(format!("{refusal:?}")))?;
        let room = self.create(opening.into()).await?;
        tokio::spawn(play(room.clone(), Demo::new(seed), beat));
        Ok(room)
    }

    /// Newest first.
    pub async fn demos(&self) -> Result<Vec<GameId>, LiveError> {
        Ok(self.store.demos_made_by(Millis::MAX).await?)
    }
}

async fn play(room: Arc<Room>, mut demo: Demo, beat: Duration) {
    for _ in 0..MOST_BEATS {
        let Some(commands) = room.read(|game, now| demo.beat(game, now)).await else { return };
        for (role, action) in commands {
            let command = Command::new(new_secret().try_into().expect("a secret is a valid id"), action);
            // A refusal means that a person got there first. An error means that the game is gone.
            if room.submit(role, vec![command], false).await.is_err() {
                return;
            }
        }
        tokio::time::sleep(beat).await;
    }
}
