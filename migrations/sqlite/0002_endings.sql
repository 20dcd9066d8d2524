-- The feed of ended games: an index of the record, written in the transaction of a game's last entry.
-- Numbers rise in the order of commits, may have gaps, and are never used twice.
CREATE TABLE endings (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    game   BIGINT NOT NULL UNIQUE
);

-- The last number that each reader of the feed has dealt with.
CREATE TABLE feed_cursors (
    reader   TEXT NOT NULL PRIMARY KEY,
    position BIGINT NOT NULL
);

INSERT INTO endings (game)
SELECT game FROM progress JOIN games ON number = game
WHERE outcome IS NOT NULL AND imported_signature IS NULL
ORDER BY at, game;

-- Classes' analyses begin with the next game to end. A new database stays empty, as `fupan copy` needs.
INSERT INTO feed_cursors (reader, position)
SELECT 'class-analyses', number FROM endings ORDER BY number DESC LIMIT 1;
