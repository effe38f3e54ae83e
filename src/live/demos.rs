//! The demo games on this server.

use std::sync::Arc;
use std::time::Duration;

use super::demo_player::play_demo;
use super::timeline::Clocks;
use super::{Hub, LiveError, Room};
use crate::demo::Demo;
use crate::rules::{Language, Millis, SECOND};

/// On a server where every demo is the host's.
const MOST_OWN_DEMOS: usize = 3;
/// On a self-serve server, where none may be ended to make room.
const MOST_SHARED_DEMOS: usize = 30;
const SHARED_DEMO_LASTS: Millis = 30 * 60 * SECOND;

impl Hub {
    /// Makes a demo game and sets it playing.
    pub async fn start_demo(
        self: &Arc<Self>,
        language: Language,
        seed: u64,
        beat: Duration,
    ) -> Result<Arc<Room>, LiveError> {
        let opening = Demo::opening(language).map_err(|refusal| LiveError::Broken(format!("{refusal:?}")))?;
        let room = self.create(opening.into()).await?;
        tokio::spawn(play_demo(room.clone(), seed, beat));
        Ok(room)
    }

    /// Ends the oldest demos, so that one more fits.
    pub async fn make_room_for_own_demo(self: &Arc<Self>) -> Result<(), LiveError> {
        for old in self.store.demos().await?.into_iter().skip(MOST_OWN_DEMOS - 1) {
            self.clone().delete(old).await?;
        }
        Ok(())
    }

    pub async fn has_room_for_shared_demo(&self) -> Result<bool, LiveError> {
        Ok(self.store.demos().await?.len() < MOST_SHARED_DEMOS)
    }

    /// On a self-serve server, this is what frees their places.
    pub(super) async fn end_old_demos(&self) -> Result<(), LiveError> {
        for id in self.store.demos_made_by(Clocks::read().wall - SHARED_DEMO_LASTS).await? {
            self.delete_unscrubbed(&id).await?;
        }
        Ok(())
    }

    /// Demos have places of their own, and are not counted.
    pub async fn count_real_games(&self) -> Result<usize, LiveError> {
        Ok((self.store.count().await? as usize).saturating_sub(self.store.demos().await?.len()))
    }
}
