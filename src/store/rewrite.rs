//! Moves the `words` table to fresh pages, so that nothing is left of the rows that were deleted from it.
//!
//! `secure_delete` zeroes a deleted row and a freed page, but not the copies that a row left in the unused part of other
//! pages as the table grew. `VACUUM` would, but it stops every game for as long as the whole database takes to write.
//! So only this table is copied, a few rows at a time, while triggers pass on whatever games write meanwhile.

use rusqlite::{Connection, OptionalExtension};
use tokio::sync::MutexGuard;

use super::error::Stored;

const ROWS_A_STEP: u32 = 1000;

const START_FOLLOWING: &str = "
    CREATE TRIGGER follow_insert AFTER INSERT ON words BEGIN
        INSERT OR REPLACE INTO spare_words SELECT * FROM words WHERE game = new.game AND slot = new.slot;
    END;
    CREATE TRIGGER follow_update AFTER UPDATE ON words BEGIN
        DELETE FROM spare_words WHERE game = old.game AND slot = old.slot;
        INSERT INTO spare_words SELECT * FROM words WHERE game = new.game AND slot = new.slot;
    END;
    CREATE TRIGGER follow_delete AFTER DELETE ON words BEGIN
        DELETE FROM spare_words WHERE game = old.game AND slot = old.slot;
    END;";
const STOP_FOLLOWING: &str =
    "DROP TRIGGER IF EXISTS follow_insert; DROP TRIGGER IF EXISTS follow_update; DROP TRIGGER IF EXISTS follow_delete;";
const SWAP: &str = "ALTER TABLE words RENAME TO swapped_words; ALTER TABLE spare_words RENAME TO words;
                    ALTER TABLE swapped_words RENAME TO spare_words;";

/// Gives the connection for one short step, or fails if the work must end.
type Lock<'a, 'db> = &'a dyn Fn() -> Stored<MutexGuard<'db, Connection>>;

/// `words` is whole after every step, so this can be cut short anywhere.
pub fn move_words_to_fresh_pages(lock: Lock) -> Stored<()> {
    drop_spare_table(lock)?;
    let definition: String =
        lock()?.query_row("SELECT sql FROM sqlite_schema WHERE name = 'words'", [], |row| row.get(0))?;
    lock()?.execute_batch(&format!("{}; {START_FOLLOWING}", definition.replacen("words", "spare_words", 1)))?;
    let rows = format!("FROM words WHERE (game, slot) > (?, ?) ORDER BY game, slot LIMIT {ROWS_A_STEP}");
    let mut copied_up_to = Some((String::new(), String::new()));
    while let Some((game, slot)) = copied_up_to {
        let db = lock()?;
        db.execute(&format!("INSERT OR IGNORE INTO spare_words SELECT * {rows}"), [&game, &slot])?;
        let last = format!("SELECT game, slot {rows} OFFSET {ROWS_A_STEP} - 1");
        copied_up_to = db.query_row(&last, [&game, &slot], |row| row.try_into()).optional()?;
    }
    lock()?
        .savepoint()
        .and_then(|swap| swap.execute_batch(&[STOP_FOLLOWING, SWAP].concat()).and_then(|()| swap.commit()))?;
    drop_spare_table(lock)
}

fn drop_spare_table(lock: Lock) -> Stored<()> {
    lock()?.execute_batch(STOP_FOLLOWING)?;
    if lock()?.table_exists(None, "spare_words")? {
        let some = "DELETE FROM spare_words WHERE (game, slot) IN (SELECT game, slot FROM spare_words LIMIT ?)";
        while lock()?.execute(some, [ROWS_A_STEP])? > 0 {}
        lock()?.execute_batch("DROP TABLE spare_words")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use super::super::{StoreError, database, startup};
    use super::*;

    #[test]
    fn what_is_written_between_steps_is_kept_wherever_a_rewrite_is_cut_short() {
        let folder = tempfile::tempdir().unwrap();
        let db = tokio::sync::Mutex::new(startup::open(folder.path()).unwrap().1);
        let fill = "INSERT INTO games (id, created_ms, anchor_at, anchor_wall, summary) VALUES ('g', 0, 0, 0, '');
                    WITH RECURSIVE n(i) AS (VALUES (1000) UNION ALL SELECT i + 1 FROM n WHERE i < 3499)
                    INSERT INTO words SELECT 'g', i, 'old' FROM n";
        db.blocking_lock().execute_batch(fill).unwrap();
        let words = || -> BTreeMap<String, String> {
            database::rows(&db.blocking_lock(), "SELECT slot, text FROM words", [], |row| Ok(row.try_into()?)).unwrap()
        };
        let expected = RefCell::new(words());
        fastrand::seed(8420);
        for steps in 1..30 {
            let turns = RefCell::new(0..steps);
            let rewritten = move_words_to_fresh_pages(&|| {
                turns.borrow_mut().next().ok_or(StoreError::Stopped)?;
                let (db, mut expected) = (db.blocking_lock(), expected.borrow_mut());
                let [added, changed, gone] = [(); 3].map(|()| fastrand::u32(1000..4000).to_string());
                db.execute("INSERT OR REPLACE INTO words VALUES ('g', ?, 'new')", [&added])?;
                db.execute("UPDATE words SET text = 'changed' WHERE slot = ?", [&changed])?;
                db.execute("DELETE FROM words WHERE slot = ?", [&gone])?;
                expected.insert(added, "new".into());
                expected.entry(changed).and_modify(|text| *text = "changed".into());
                expected.remove(&gone);
                Ok(db)
            });
            assert!(words() == *expected.borrow() && (rewritten.is_ok() || steps < 29), "after {steps} steps");
        }
        db.blocking_lock().execute("DELETE FROM games", []).unwrap();
        assert!(words().is_empty() && !db.blocking_lock().table_exists(None, "spare_words").unwrap());
    }
}
