//! The queries.

use rusqlite::{Connection, OptionalExtension, Params, Row, params, params_from_iter};
use serde::de::DeserializeOwned;
use serde_json::to_string as json;

use super::erasure::erase_words;
use super::{Anchor, Device, Key, Keys, Listing, Progress, Store, StoreError, StoredGame, Summary};
use crate::game::{FORMAT, NewEntry, TextKey, TypedText};
use crate::rules::{GameId, Moment, Role, Team, Victor};

pub(super) type Stored<T> = Result<T, StoreError>;

/// About as much as one game reads or writes while the others wait.
pub(super) const PART_BYTES: usize = 64 * 1024;

impl Store {
    /// The setting's value, which is `initial` if it had none.
    pub async fn setting(&self, name: &'static str, initial: String) -> Stored<String> {
        self.run(move |db| {
            write(db, "INSERT OR IGNORE INTO settings VALUES (?, ?)", [name, &initial])?;
            Ok(db.query_row("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0))?)
        })
        .await
    }

    /// All but its log.
    pub async fn load(&self, id: GameId) -> Stored<Option<StoredGame>> {
        self.run(move |db| {
            let game = [&*id];
            let head = "SELECT anchor_at, anchor_wall, address, demo, format FROM games WHERE id = ?";
            let head = db.query_row(head, game, |row| <(i64, i64, _, _, _)>::try_from(row)).optional()?;
            let keys: Keys = rows(db, "SELECT role, key, code FROM keys WHERE game = ?", game, |row| {
                Ok((name(row, 0)?, Key { secret: row.get(1)?, short_code: row.get(2)? }))
            })?;
            let Some((at, wall, address, demo, format)) = head.filter(|_| !keys.is_empty()) else { return Ok(None) };
            let words = rows(db, "SELECT slot, text FROM words WHERE game = ?", game, |row| Ok(row.try_into()?))?;
            let devices = rows(db, "SELECT device FROM devices WHERE game = ?", game, |row| parse(row, 0))?;
            let anchor = Anchor { at: Moment(at), wall };
            Ok(Some(StoredGame { id, anchor, format, words, keys, devices, address, demo }))
        })
        .await
    }

    /// A part of the log, from entry number `first` on. It is empty at the end.
    pub async fn read_log(&self, id: GameId, first: usize) -> Stored<Vec<String>> {
        self.run(move |db| {
            let mut query = db.prepare_cached("SELECT entry FROM log WHERE game = ? AND n >= ? ORDER BY n")?;
            let mut entries = query.query_map(params![&*id, first as i64], |row| row.get::<_, String>(0))?;
            let part = next_part(&mut entries, PART_BYTES, |entry| entry.as_ref().map_or(PART_BYTES, String::len));
            Ok(part.into_iter().collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Replaces a log in an older format with the same in the current one, all or nothing.
    pub async fn rewrite_log(&self, id: GameId, log: Vec<String>) -> Stored<()> {
        self.run(move |db| {
            log.iter().enumerate().try_for_each(|(n, entry)| write_entry(db, &id, n, entry))?;
            write(db, "UPDATE games SET format = ? WHERE id = ?", params![FORMAT, &*id])
        })
        .await
    }

    /// Adds entries to the log, all or none, from number `first` on.
    pub async fn append(&self, id: GameId, first: usize, new_entries: Vec<NewEntry>, anchor: Anchor) -> Stored<()> {
        self.run(move |db| {
            // A commit that was reported as failed can still have reached the disk, and may have been a longer one.
            write(db, "DELETE FROM log WHERE game = ? AND n >= ?", params![&*id, first as i64])?;
            for (NewEntry { entry, words }, n) in new_entries.iter().zip(first..) {
                write_entry(db, &id, n, &entry.to_json())?;
                if entry.erases_names() {
                    erase_words(db, &id)?;
                    write(db, "INSERT OR IGNORE INTO erasures VALUES (?)", [&*id])?;
                }
                write_words(db, &id, words)?;
            }
            write(db, "UPDATE games SET changed_ms = ? WHERE id = ?", params![anchor.wall, &*id])?;
            write_anchor(db, &id, anchor)
        })
        .await
    }

    /// Saves what changes too often, or matters too little, to be in the log.
    pub async fn save_progress(
        &self,
        id: GameId,
        anchor: Anchor,
        progress: Progress,
        devices: Vec<Device>,
    ) -> Stored<()> {
        self.run(move |db| {
            write_anchor(db, &id, anchor)?;
            let values = params![progress.ticking, json(&progress.summary)?, &*id];
            write(db, "UPDATE games SET ticking = ?, summary = ? WHERE id = ?", values)?;
            devices.iter().try_for_each(|device| {
                let values = [&*id, device.role.id(), &*device.id, &json(device)?];
                write(db, "INSERT OR REPLACE INTO devices VALUES (?, ?, ?, ?)", values)
            })
        })
        .await
    }

    /// The devices that used the old key are forgotten with it.
    pub async fn replace_key(&self, id: GameId, role: Role, key: Key) -> Stored<()> {
        self.run(move |db| {
            write(db, "DELETE FROM devices WHERE game = ? AND role = ?", [&*id, role.id()])?;
            write_key(db, &id, role, &key)
        })
        .await
    }

    pub async fn set_address(&self, id: GameId, address: String) -> Stored<()> {
        self.run(move |db| write(db, "UPDATE games SET address = ? WHERE id = ?", [&*address, &*id])).await
    }

    /// Newest first.
    pub async fn demos(&self) -> Stored<Vec<GameId>> {
        self.run(|db| rows(db, "SELECT id FROM games WHERE demo ORDER BY created_ms DESC", [], |row| name(row, 0)))
            .await
    }

    /// Real games, newest first.
    pub async fn list(&self) -> Stored<Vec<Listing>> {
        self.run(|db| listings(db, "NOT demo ORDER BY created_ms DESC", None)).await
    }

    pub async fn listing(&self, id: GameId) -> Stored<Option<Listing>> {
        self.run(move |db| Ok(listings(db, "id = ?5", Some(&id))?.pop())).await
    }

    pub async fn leader_key(&self, id: GameId) -> Stored<Option<String>> {
        self.run(move |db| {
            let mut query = db.prepare_cached("SELECT key FROM keys WHERE game = ? AND role = ?")?;
            Ok(query.query_row([&*id, Role::Leader.id()], |row| row.get(0)).optional()?)
        })
        .await
    }

    pub async fn count(&self) -> Stored<u32> {
        self.run(|db| Ok(db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?)).await
    }

    pub async fn ticking(&self) -> Stored<Vec<GameId>> {
        self.run(|db| rows(db, "SELECT id FROM games WHERE ticking AND NOT demo", [], |row| name(row, 0))).await
    }

    /// The game, role and key that a short code stands for.
    pub async fn look_up_code(&self, code: String) -> Stored<Option<(GameId, Role, String)>> {
        self.run(move |db| {
            let read = |row: &Row| Ok((name(row, 0)?, name(row, 1)?, row.get(2)?));
            Ok(rows::<_, Vec<_>>(db, "SELECT game, role, key FROM keys WHERE code = ?", [code], read)?.pop())
        })
        .await
    }

    pub async fn knows_key(&self, key: String) -> Stored<bool> {
        self.run(move |db| Ok(db.prepare_cached("SELECT 1 FROM keys WHERE key = ?")?.exists([key])?)).await
    }
}

/// `condition` has `id` as `?5`.
fn listings(db: &Connection, condition: &str, id: Option<&str>) -> Stored<Vec<Listing>> {
    let query = format!(
        "SELECT id, coalesce(text, ''), created_ms, changed_ms, summary, key,
            (SELECT text FROM words WHERE game = id AND slot = ?3),
            (SELECT text FROM words WHERE game = id AND slot = ?4)
        FROM games JOIN keys ON keys.game = id AND role = ?1 LEFT JOIN words ON words.game = id AND slot = ?2
        WHERE {condition}"
    );
    let [game, red, blue] = TextKey::LASTING;
    rows(db, &query, params_from_iter([Role::Leader.id(), game, red, blue].into_iter().chain(id)), |row| {
        let summary: Summary = parse(row, 4)?;
        Ok(Listing {
            id: name(row, 0)?,
            name: row.get(1)?,
            created_ms: row.get(2)?,
            changed_ms: row.get(3)?,
            leader_key: row.get(5)?,
            winner_name: match summary.winner {
                Some(Victor::Team(Team::Red)) => row.get(6)?,
                Some(Victor::Team(Team::Blue)) => row.get(7)?,
                _ => None,
            },
            summary,
        })
    })
}

pub(super) fn write(db: &Connection, statement: &str, values: impl Params) -> Stored<()> {
    db.prepare_cached(statement)?.execute(values)?;
    Ok(())
}

pub(super) fn write_entry(db: &Connection, id: &GameId, n: usize, entry: &str) -> Stored<()> {
    write(db, "INSERT OR REPLACE INTO log VALUES (?, ?, ?)", params![&**id, n as i64, entry])
}

pub(super) fn write_words(db: &Connection, id: &GameId, words: &TypedText) -> Stored<()> {
    words
        .iter()
        .try_for_each(|(slot, text)| write(db, "INSERT OR REPLACE INTO words VALUES (?, ?, ?)", [&**id, slot, text]))
}

fn write_anchor(db: &Connection, id: &GameId, anchor: Anchor) -> Stored<()> {
    write(db, "UPDATE games SET anchor_at = ?, anchor_wall = ? WHERE id = ?", params![anchor.at.0, anchor.wall, &**id])
}

pub(super) fn write_key(db: &Connection, id: &GameId, role: Role, key: &Key) -> Stored<()> {
    let statement =
        "INSERT INTO keys VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game, role) DO UPDATE SET key = ?3, code = ?4";
    write(db, statement, params![&**id, role.id(), key.secret, key.short_code])
}

pub(super) fn rows<T, All: FromIterator<T>>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Stored<T>,
) -> Stored<All> {
    db.prepare_cached(query)?.query_and_then(values, read)?.collect()
}

/// A column of JSON.
fn parse<T: DeserializeOwned>(row: &Row, column: usize) -> Stored<T> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

/// A column that holds an id or a role.
pub(super) fn name<T: DeserializeOwned>(row: &Row, column: usize) -> Stored<T> {
    Ok(serde_json::from_value(row.get::<_, String>(column)?.into())?)
}

/// Takes items until their weight comes to `enough`, so that one transaction does not keep other games waiting.
pub fn next_part<T>(items: &mut impl Iterator<Item = T>, enough: usize, weight: impl Fn(&T) -> usize) -> Vec<T> {
    let mut taken = 0;
    std::iter::from_fn(|| (taken < enough).then(|| items.next())?.inspect(|item| taken += weight(item))).collect()
}
