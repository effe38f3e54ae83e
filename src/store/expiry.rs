//! The queries by which games are deleted when their time is up.

use rusqlite::OptionalExtension;

use super::Store;
use super::database::rows;
use super::error::Stored;
use super::games::name;
use crate::rules::{GameId, Millis};

const SETTINGS: [&str; 3] = ["keep_days", "keep_days_since", "date_last_seen"];

impl Store {
    /// Real games. One whose clock is running is about to change, however far the date has jumped.
    pub async fn unchanged_since(&self, wall: Millis) -> Stored<Vec<GameId>> {
        let query = "SELECT id FROM kept_games WHERE changed_ms <= ? AND NOT demo AND NOT ticking";
        self.run(move |db| rows(db, query, [wall], |row| name(row, 0))).await
    }

    /// Newest first.
    pub async fn demos_made_by(&self, wall: Millis) -> Stored<Vec<GameId>> {
        let query = "SELECT id FROM kept_games WHERE created_ms <= ? AND demo ORDER BY created_ms DESC";
        self.run(move |db| rows(db, query, [wall], |row| name(row, 0))).await
    }

    /// What `save_retention` last saved.
    pub async fn saved_retention(&self) -> Stored<[Option<i64>; 3]> {
        self.run(|db| {
            let mut query = db.prepare_cached("SELECT CAST(value AS INTEGER) FROM settings WHERE name = ?")?;
            let [days, since, seen] = SETTINGS.map(|name| query.query_row([name], |row| row.get(0)).optional());
            Ok([days?, since?, seen?])
        })
        .await
    }

    /// Saves for how many days games are kept, when the grace began, and the date now. `None` removes all three.
    pub async fn save_retention(&self, values: Option<[i64; 3]>) -> Stored<()> {
        self.run(move |db| {
            db.execute("DELETE FROM settings WHERE name IN (?, ?, ?)", SETTINGS)?;
            for (name, value) in SETTINGS.into_iter().zip(values.into_iter().flatten()) {
                db.execute("INSERT INTO settings VALUES (?, ?)", [name, &value.to_string()])?;
            }
            Ok(())
        })
        .await
    }
}
