-- The format of the game's log. An older one is rewritten when the game is next opened, and a newer one is refused.
ALTER TABLE games ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
