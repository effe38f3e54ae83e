CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id          TEXT PRIMARY KEY,
    created_ms  INTEGER NOT NULL,
    -- One moment of the game's timeline in microseconds, and the wall clock then in milliseconds.
    anchor_at   INTEGER NOT NULL,
    anchor_wall INTEGER NOT NULL,
    -- Its clock is running or about to, so it is opened at start-up without waiting for a visitor.
    ticking     INTEGER NOT NULL DEFAULT 0,
    -- JSON for the list of games, so that listing them replays no logs.
    summary     TEXT NOT NULL,
    -- The address that its join codes carry.
    address     TEXT,
    demo        INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- One JSON entry for each command or tick of the clock, with its events and its receipt. It holds no typed text.
CREATE TABLE log (
    game  TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    n     INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

-- Everything that people typed.
CREATE TABLE words (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    slot TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, slot)
) STRICT, WITHOUT ROWID;

CREATE TABLE keys (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role TEXT NOT NULL,
    key  TEXT NOT NULL UNIQUE,
    -- What the projector's computer types in place of the key.
    code TEXT UNIQUE,
    PRIMARY KEY (game, role)
) STRICT, WITHOUT ROWID;

-- JSON: when each device was last heard from, and how many reports it was holding.
CREATE TABLE devices (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role   TEXT NOT NULL,
    id     TEXT NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (game, role, id)
) STRICT, WITHOUT ROWID;

-- Games whose names were erased, or which were deleted, and whose text may still be in free pages or in backups.
CREATE TABLE erasures (
    game TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
