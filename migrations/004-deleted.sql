-- The ids of the games that have been deleted, so that `restore` does not bring them back.
CREATE TABLE deleted_games (
    game TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- The wall clock, in milliseconds, when the leader last asked for the scoreboard's short code on a shared server.
ALTER TABLE games ADD COLUMN code_asked_ms INTEGER NOT NULL DEFAULT 0;

-- A deleted game's row stays in `games` until the next scrub has removed its log.
CREATE VIEW kept_games AS SELECT * FROM games WHERE id NOT IN deleted_games;
