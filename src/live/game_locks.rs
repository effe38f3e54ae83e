//! A lock for each game, held while it is opened or deleted, so that there are never two copies of one.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::rules::GameId;

#[derive(Default)]
pub struct GameLocks(Mutex<HashMap<GameId, Arc<tokio::sync::Mutex<()>>>>);

impl GameLocks {
    pub async fn lock(&self, id: &GameId) -> OwnedMutexGuard<()> {
        let lock = {
            let mut locks = self.0.lock();
            locks.retain(|_, lock| Arc::strong_count(lock) > 1);
            locks.entry(id.clone()).or_default().clone()
        };
        lock.lock_owned().await
    }
}
