//! Deletes games and demos when their time is up, and never because the computer's date is wrong.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::timeline::Clocks;
use super::{Hub, LiveError};
use crate::rules::{MINUTE, Millis};

const DAY: Millis = 24 * 60 * MINUTE;
/// When a limit is new or shorter, or the date has jumped, the host has this many days to notice what will be deleted.
const DAYS_OF_GRACE: i64 = 7;
/// How long a demo is kept on a self-serve server, where none may be ended sooner to make room.
const SHARED_DEMO_LASTS: Millis = 30 * MINUTE;
const BETWEEN_SWEEPS: Duration = Duration::from_secs(20);

/// The games that only the grace is keeping, or soon will be.
pub struct Overdue {
    pub games: usize,
    /// Rounded up.
    pub days_left: i64,
}

impl Hub {
    /// When a game that last changed at `changed` is deleted. `None` if games are kept for ever.
    pub fn expiry(&self, changed: Millis) -> Option<Millis> {
        Some((changed + i64::from(self.keep_days?) * DAY).max(self.grace_ends.load(Ordering::Relaxed)))
    }

    /// Sweeps now, and then again and again for as long as the server runs. It returns what the grace is keeping, if any.
    pub async fn start_sweeping(self: &Arc<Self>, demos_too: bool) -> Result<Option<Overdue>, LiveError> {
        let (mut cutoff, hub) = (self.check_date().await, self.clone());
        tokio::spawn(async move {
            loop {
                let swept = async { hub.sweep(cutoff?, demos_too).await };
                swept.await.unwrap_or_else(|error| tracing::error!("old games could not be deleted: {error}"));
                // One scrub serves them all. It also finishes any earlier one that failed or was cut short.
                hub.store.scrub().await;
                tokio::time::sleep(BETWEEN_SWEEPS).await;
                cutoff = hub.check_date().await;
            }
        });
        let grace_ends = self.grace_ends.load(Ordering::Relaxed);
        let (Some(days), left @ 1..) = (self.keep_days, grace_ends - Clocks::read().wall) else { return Ok(None) };
        let games = self.store.unchanged_since(grace_ends - i64::from(days) * DAY).await?.len();
        Ok((games > 0).then_some(Overdue { games, days_left: (left + DAY - 1) / DAY }))
    }

    /// Starts the grace again if the limit is new or shorter, or the date is over a day from the one that was last seen.
    /// Games that have not changed since the time that this returns may be deleted. They must be too old by both dates,
    /// so a jump deletes nothing, and a computer that is only turned on once a fortnight still gets to delete.
    async fn check_date(&self) -> Result<Option<Millis>, LiveError> {
        let Some(days) = self.keep_days.map(i64::from) else {
            return Ok(self.store.save_retention(None).await.map(|()| None)?);
        };
        let (now, grace) = (Clocks::read().wall, days.min(DAYS_OF_GRACE) * DAY);
        let (since, cutoff) = match self.store.saved_retention().await? {
            [Some(days_before), Some(since), Some(seen)] if days_before <= days => {
                let cutoff = (now >= since + grace).then_some(now.min(seen) - days * DAY);
                (if (now - seen).abs() > DAY { now } else { since }, cutoff)
            }
            _ => (now, None),
        };
        self.grace_ends.store(since + grace, Ordering::Relaxed);
        self.store.save_retention(Some([days, since, now])).await?;
        Ok(cutoff)
    }

    async fn sweep(&self, cutoff: Option<Millis>, demos_too: bool) -> Result<(), LiveError> {
        if demos_too {
            for id in self.store.demos_made_by(Clocks::read().wall - SHARED_DEMO_LASTS).await? {
                self.delete_unscrubbed(&id).await?;
            }
        }
        let Some(cutoff) = cutoff else { return Ok(()) };
        // The list is read afresh for each game, since a long sweep leaves time for a change.
        while let Some(id) = self.store.unchanged_since(cutoff).await?.pop() {
            self.delete_unscrubbed(&id).await?;
            tracing::info!("game {id} was deleted, since it had not changed for as long as games are kept");
        }
        Ok(())
    }
}
