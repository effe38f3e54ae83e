//! Deletes games and demos when their time is up.

use std::sync::Arc;
use std::time::Duration;

use super::timeline::Clocks;
use super::{Hub, LiveError};
use crate::rules::{Millis, SECOND};

const DAY: Millis = 24 * 3600 * SECOND;
/// When a limit is new or shorter, the host has this many days to notice what it will delete.
const DAYS_OF_GRACE: u32 = 7;
const BETWEEN_SWEEPS: Duration = Duration::from_secs(60);

/// How long games are kept.
#[derive(Debug, Clone, Copy)]
pub struct Retention {
    pub days: u32,
    /// No game is deleted before this.
    grace_ends: Millis,
}

impl Retention {
    /// When a game that last changed at `changed` is deleted.
    pub fn expiry(self, changed: Millis) -> Millis {
        (changed + self.length()).max(self.grace_ends)
    }

    fn length(self) -> Millis {
        Millis::from(self.days) * DAY
    }
}

/// The games that only the grace is keeping, or soon will be.
pub struct Overdue {
    pub games: usize,
    /// Rounded up.
    pub days_left: i64,
}

impl Hub {
    /// Call it on every start, also with no limit, so that a limit which comes back counts as new.
    pub async fn retain_for(&self, days: Option<u32>) -> Result<Option<Retention>, LiveError> {
        let since = self.store.record_keep_days(days, Clocks::read().wall).await?;
        Ok(days.map(|days| Retention { days, grace_ends: since + Millis::from(days.min(DAYS_OF_GRACE)) * DAY }))
    }

    /// `None` if there are none, or the grace is over.
    pub async fn overdue(&self, retention: Retention) -> Result<Option<Overdue>, LiveError> {
        let left = retention.grace_ends - Clocks::read().wall;
        let games = self.store.unchanged_since(retention.grace_ends - retention.length()).await?.len();
        Ok((left > 0 && games > 0).then_some(Overdue { games, days_left: (left + DAY - 1) / DAY }))
    }

    /// Sweeps now, and then every minute for as long as the server runs.
    pub async fn keep_sweeping(self: Arc<Self>, retention: Retention, demos_too: bool) {
        loop {
            let demos = if demos_too { self.end_old_demos().await } else { Ok(()) };
            if let Err(error) = demos.and(self.sweep(retention).await) {
                tracing::error!("games whose time is up could not be deleted: {error}");
            }
            tokio::time::sleep(BETWEEN_SWEEPS).await;
        }
    }

    async fn sweep(&self, retention: Retention) -> Result<(), LiveError> {
        let now = Clocks::read().wall;
        for id in self.store.unchanged_since(now - retention.length()).await? {
            // Read afresh, since a long sweep leaves time for a change.
            if self.store.last_change(id.clone()).await?.is_some_and(|changed| retention.expiry(changed) <= now) {
                self.delete_unscrubbed(&id).await?;
                tracing::info!("game {id} was deleted, {} days after its last change", retention.days);
            }
        }
        // Once for them all, since it rewrites the database and every backup. With nothing to erase it does nothing.
        Ok(self.store.scrub().await?)
    }
}
