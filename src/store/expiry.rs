//! The queries by which games are deleted when their time is up.

use rusqlite::{OptionalExtension, params};

use super::games::{name, rows};
use super::{Store, StoreError};
use crate::rules::{GameId, Millis};

impl Store {
    /// When a game last changed, in milliseconds since 1970.
    pub async fn last_change(&self, id: GameId) -> Result<Option<Millis>, StoreError> {
        self.run(move |db| {
            let mut query = db.prepare_cached("SELECT changed_ms FROM games WHERE id = ?")?;
            Ok(query.query_row([&*id], |row| row.get(0)).optional()?)
        })
        .await
    }

    /// Real games. One whose clock is running is about to change, however far the date has jumped.
    pub async fn unchanged_since(&self, wall: Millis) -> Result<Vec<GameId>, StoreError> {
        self.ids("SELECT id FROM games WHERE changed_ms <= ? AND NOT demo AND NOT ticking", wall).await
    }

    pub async fn demos_made_by(&self, wall: Millis) -> Result<Vec<GameId>, StoreError> {
        self.ids("SELECT id FROM games WHERE created_ms <= ? AND demo", wall).await
    }

    async fn ids(&self, query: &'static str, wall: Millis) -> Result<Vec<GameId>, StoreError> {
        self.run(move |db| rows(db, query, [wall], |row| name(row, 0))).await
    }

    /// Records for how many days games are kept, and returns when a limit was last brought in or shortened.
    pub async fn record_keep_days(&self, days: Option<u32>, now: Millis) -> Result<Millis, StoreError> {
        self.run(move |db| {
            let read = |name: &str| {
                let query = "SELECT CAST(value AS INTEGER) FROM settings WHERE name = ?";
                db.query_row(query, [name], |row| row.get::<_, i64>(0)).optional()
            };
            let (before, since) = (read("keep_days")?, read("keep_days_since")?);
            let Some(days) = days else {
                db.execute("DELETE FROM settings WHERE name IN ('keep_days', 'keep_days_since')", [])?;
                return Ok(now);
            };
            let since = since.filter(|_| before.is_some_and(|before| before <= days.into())).unwrap_or(now);
            let statement = "INSERT OR REPLACE INTO settings VALUES ('keep_days', ?), ('keep_days_since', ?)";
            db.execute(statement, params![days.to_string(), since.to_string()])?;
            Ok(since)
        })
        .await
    }
}
