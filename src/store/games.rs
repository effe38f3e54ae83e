//! The queries.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Params, Row, params, params_from_iter};
use serde::de::DeserializeOwned;
use serde_json::to_string as json;

use super::database::{FILE, open_read_only, rows};
use super::erasure::{BYTES_A_STEP, erase_words};
use super::error::Stored;
use super::{Anchor, Device, Key, Keys, Listing, LogRow, Progress, Store, StoredGame, Summary, full_disk};
use crate::game::{FORMAT, Game, TextKey, TypedText};
use crate::rules::{GameId, Millis, Moment, Role};

const WRITE_ENTRY: &str = "INSERT OR REPLACE INTO log VALUES (?, ?, ?)";

impl Store {
    /// The setting's value, which is `initial` if it had none.
    pub async fn setting(&self, name: &'static str, initial: String) -> Stored<String> {
        self.run(move |db| {
            write(db, "INSERT OR IGNORE INTO settings VALUES (?, ?)", [name, &initial])?;
            Ok(db.query_row("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0))?)
        })
        .await
    }

    /// Nobody can open the game until it has its keys, so those are written last.
    pub async fn create(&self, stored: StoredGame, log: Vec<String>, game: &Game) -> Stored<()> {
        let StoredGame { id, anchor, words, keys, .. } = stored;
        let (Progress { ticking, summary }, demo) = (Progress::of(game), game.options.demo);
        let head = (id.to_string(), anchor.at.0, anchor.wall, ticking, json(&summary)?, demo, FORMAT);
        let insert = "INSERT INTO games VALUES (?1, ?3, ?2, ?3, ?4, ?5, NULL, ?6, ?7, ?3, 0)";
        self.run(|db| write(db, insert, head)).await?;
        let rows = log.into_iter().map(|json| LogRow { json, words: TypedText::default(), erases_names: false });
        self.append(&id, 0, rows.collect(), anchor).await?;
        self.run(move |db| {
            write_words(db, &id, &words)?;
            keys.iter().try_for_each(|(role, key)| write_key(db, &id, *role, key))
        })
        .await
    }

    /// Returns whether there was such a game. Nobody can reach it after this, and the next scrub takes it off the disk.
    pub async fn delete(&self, id: GameId) -> Stored<bool> {
        self.run_making_room(move |db| {
            write(db, "DELETE FROM keys WHERE game = ?", [&*id])?;
            write(db, "INSERT OR IGNORE INTO erasures SELECT id FROM kept_games WHERE id = ?", [&*id])?;
            Ok(db.execute("INSERT INTO deleted_games SELECT id FROM kept_games WHERE id = ?", [&*id])? > 0)
        })
        .await
    }

    /// For erasing and deleting, which must work on a full disk too.
    async fn run_making_room<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Stored<T> + Clone + Send + 'static,
    ) -> Stored<T> {
        // A scrub that is under way would tick this erasure off its list without having dealt with it.
        let _turn = self.maintenance.lock().await;
        loop {
            match self.run(work.clone()).await {
                Err(error) if full_disk::make_room(&self.folder, &error) => {}
                result => return result,
            }
        }
    }

    /// All but its log.
    pub async fn load(&self, id: GameId) -> Stored<Option<StoredGame>> {
        self.run(move |db| {
            let game = [&*id];
            let head = "SELECT anchor_at, anchor_wall, address, format FROM kept_games WHERE id = ?";
            let head = db.query_row(head, game, |row| <(i64, i64, _, _)>::try_from(row)).optional()?;
            let keys: Keys = rows(db, "SELECT role, key, code FROM keys WHERE game = ?", game, |row| {
                Ok((name(row, 0)?, Key { secret: row.get(1)?, short_code: row.get(2)? }))
            })?;
            let Some((at, wall, address, format)) = head.filter(|_| !keys.is_empty()) else { return Ok(None) };
            let words: BTreeMap<_, _> =
                rows(db, "SELECT slot, text FROM words WHERE game = ?", game, |row| Ok(row.try_into()?))?;
            let devices = rows(db, "SELECT device FROM devices WHERE game = ?", game, |row| parse(row, 0))?;
            let anchor = Anchor { at: Moment(at), wall };
            Ok(Some(StoredGame { id, anchor, format, words: words.into(), keys, devices, address }))
        })
        .await
    }

    /// The bytes of a game's log. It blocks, but it has a connection of its own and so holds up no other game.
    pub fn log_size(&self, id: &GameId) -> Stored<usize> {
        let query = "SELECT total(octet_length(entry)) FROM log WHERE game = ?";
        let read = |db: Connection| Ok(db.query_row(query, [&**id], |row| row.get::<_, f64>(0))? as usize);
        open_read_only(&self.folder.join(FILE)).and_then(read).map_err(|error| self.explain(error))
    }

    /// Collects what `read` makes of each entry, in order. It blocks as `log_size` does.
    pub fn read_log<T, All: FromIterator<T>>(&self, id: &GameId, mut read: impl FnMut(String) -> T) -> Stored<All> {
        let query = "SELECT entry FROM log WHERE game = ? ORDER BY n";
        let read_all = |db: Connection| rows(&db, query, [&**id], |row| Ok(read(row.get(0)?)));
        open_read_only(&self.folder.join(FILE)).and_then(read_all).map_err(|error| self.explain(error))
    }

    /// Replaces a log in an older format with the same in the current one, all or nothing.
    pub async fn rewrite_log(&self, id: GameId, log: Vec<String>) -> Stored<()> {
        self.run(move |db| {
            (0..).zip(&log).try_for_each(|(n, entry)| write(db, WRITE_ENTRY, (&*id, n, entry)))?;
            write(db, "UPDATE games SET format = ? WHERE id = ?", params![FORMAT, &*id])
        })
        .await
    }

    /// Adds entries to the log, from number `first` on. If they are long, other games get their turns in between.
    pub async fn append(&self, id: &GameId, mut first: usize, rows: Vec<LogRow>, anchor: Anchor) -> Stored<()> {
        let mut rows = rows.into_iter().peekable();
        while rows.peek().is_some() {
            let (mut step, mut bytes) = (Vec::new(), 0);
            while let Some(row) = rows.next_if(|_| bytes < BYTES_A_STEP) {
                bytes += row.json.len();
                step.push(row);
            }
            let (id, count, erases_names) = (id.clone(), step.len(), step.iter().any(|row| row.erases_names));
            let step = Arc::new(step);
            let write_step = move |db: &Connection| write_rows(db, &id, first as i64, &step, anchor);
            if erases_names {
                self.run_making_room(write_step).await?
            } else {
                self.run(write_step).await?
            }
            first += count;
        }
        Ok(())
    }

    /// Saves what changes too often, or matters too little, to be in the log.
    pub async fn save_progress(&self, id: GameId, now: Anchor, progress: Progress, devices: Vec<Device>) -> Stored<()> {
        self.run(move |db| {
            let values = params![now.at.0, now.wall, progress.ticking, json(&progress.summary)?, &*id];
            write(
                db,
                "UPDATE games SET anchor_at = ?, anchor_wall = ?, ticking = ?, summary = ? WHERE id = ?",
                values,
            )?;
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

    /// Real games, newest first.
    pub async fn list(&self) -> Stored<Vec<Listing>> {
        self.run(|db| listings(db, "NOT demo ORDER BY created_ms DESC", None)).await
    }

    pub async fn listing(&self, id: GameId) -> Stored<Option<Listing>> {
        self.run(move |db| Ok(listings(db, "id = ?4", Some(&id))?.pop())).await
    }

    pub async fn leader_key(&self, id: GameId) -> Stored<Option<String>> {
        let query = "SELECT key FROM keys WHERE game = ? AND role = ?";
        self.run(move |db| Ok(db.query_row(query, [&*id, Role::Leader.id()], |row| row.get(0)).optional()?)).await
    }

    /// Demos have places of their own, and are not counted.
    pub async fn count_real_games(&self) -> Stored<u32> {
        self.run(|db| Ok(db.query_row("SELECT count(*) FROM kept_games WHERE NOT demo", [], |row| row.get(0))?)).await
    }

    pub async fn ticking(&self) -> Stored<Vec<GameId>> {
        self.run(|db| rows(db, "SELECT id FROM kept_games WHERE ticking AND NOT demo", [], |row| name(row, 0))).await
    }

    /// The games that have no keys, because they are being stored or a stop cut that short.
    pub async fn incomplete(&self) -> Stored<Vec<GameId>> {
        let query = "SELECT id FROM kept_games WHERE NOT EXISTS (SELECT 1 FROM keys WHERE game = id)";
        self.run(|db| rows(db, query, [], |row| name(row, 0))).await
    }

    pub async fn note_code_asked(&self, id: GameId, wall: Millis) -> Stored<()> {
        self.run(move |db| write(db, "UPDATE games SET code_asked_ms = ? WHERE id = ?", params![wall, &*id])).await
    }

    /// The game, role and key that a short code stands for, and when the leader last asked for the code.
    pub async fn look_up_code(&self, code: String) -> Stored<Option<(GameId, Role, String, Millis)>> {
        let query = "SELECT game, role, key, code_asked_ms FROM keys JOIN games ON id = game WHERE code = ?";
        let read = |row: &Row| Ok((name(row, 0)?, name(row, 1)?, row.get(2)?, row.get(3)?));
        self.run(move |db| Ok(rows::<_, Vec<_>>(db, query, [code], read)?.pop())).await
    }

    pub async fn knows_key(&self, key: String) -> Stored<bool> {
        self.run(move |db| Ok(db.prepare_cached("SELECT 1 FROM keys WHERE key = ?")?.exists([key])?)).await
    }
}

/// `condition` has `id` as `?4`.
fn listings(db: &Connection, condition: &str, id: Option<&str>) -> Stored<Vec<Listing>> {
    let query = format!(
        "SELECT id, coalesce(text, ''), created_ms, changed_ms, summary, key,
            (SELECT text FROM words WHERE game = id AND slot = ?3 || (summary ->> 'winner'))
        FROM games JOIN keys ON keys.game = id AND role = ?1 LEFT JOIN words ON words.game = id AND slot = ?2
        WHERE {condition}"
    );
    let game = TextKey::Game.name();
    rows(db, &query, params_from_iter([Role::Leader.id(), &game, TextKey::OF_TEAM].into_iter().chain(id)), |row| {
        let summary: Summary = parse(row, 4)?;
        Ok(Listing {
            id: name(row, 0)?,
            name: row.get(1)?,
            created_ms: row.get(2)?,
            changed_ms: row.get(3)?,
            leader_key: row.get(5)?,
            winner_name: row.get(6)?,
            summary,
        })
    })
}

fn write(db: &Connection, statement: &str, values: impl Params) -> Stored<()> {
    db.prepare_cached(statement)?.execute(values)?;
    Ok(())
}

fn write_rows(db: &Connection, id: &GameId, first: i64, rows: &[LogRow], anchor: Anchor) -> Stored<()> {
    // Some or all of a write that was reported as failed can still have reached the disk, and it may have been longer.
    write(db, "DELETE FROM log WHERE game = ? AND n >= ?", (&**id, first))?;
    for (row, n) in rows.iter().zip(first..) {
        write(db, WRITE_ENTRY, (&**id, n, &row.json))?;
        if row.erases_names {
            erase_words(db, id)?;
        }
        write_words(db, id, &row.words)?;
    }
    let statement = "UPDATE games SET anchor_at = ?1, anchor_wall = ?2, changed_ms = ?2 WHERE id = ?3";
    write(db, statement, (anchor.at.0, anchor.wall, &**id))
}

fn write_words(db: &Connection, id: &GameId, words: &TypedText) -> Stored<()> {
    words
        .iter()
        .try_for_each(|(slot, text)| write(db, "INSERT OR REPLACE INTO words VALUES (?, ?, ?)", [&**id, slot, text]))
}

fn write_key(db: &Connection, id: &GameId, role: Role, key: &Key) -> Stored<()> {
    let statement =
        "INSERT INTO keys VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game, role) DO UPDATE SET key = ?3, code = ?4";
    write(db, statement, params![&**id, role.id(), key.secret, key.short_code])
}

/// A column of JSON.
fn parse<T: DeserializeOwned>(row: &Row, column: usize) -> Stored<T> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

/// A column that holds an id or a role.
pub(super) fn name<T: DeserializeOwned>(row: &Row, column: usize) -> Stored<T> {
    Ok(serde_json::from_value(row.get::<_, String>(column)?.into())?)
}
