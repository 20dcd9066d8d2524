-- So that a player can tell their devices apart. Both are null for a program's token, and for one from before.
ALTER TABLE tokens ADD COLUMN signed_in_at BIGINT;
ALTER TABLE tokens ADD COLUMN user_agent TEXT COLLATE "C";

-- For erasing a player.
CREATE INDEX comments_by_author ON comments (author);
CREATE INDEX entry_codes_by_player ON entry_codes (player);
