-- Entries are stored in the order of their commits, so that a batch of moves in many games fills a
-- few pages at the end of one table. PostgreSQL's tables are in that order already.
--
-- Between this migration and the next, the program moves the old entries over, a step at a time.

DROP TRIGGER IF EXISTS entries_are_never_updated;
DROP TRIGGER IF EXISTS entries_are_never_deleted;
DROP TRIGGER IF EXISTS entries_are_never_replaced;
ALTER TABLE entries RENAME TO unmoved_entries;

CREATE TABLE entries (
    -- SQLite gives these, with no gaps.
    number      INTEGER PRIMARY KEY,
    game        BIGINT NOT NULL,
    seq         BIGINT NOT NULL,
    at          BIGINT NOT NULL,
    -- Canonical JSON. A move with no proof may be abbreviated to its seat, prompt and move.
    action      TEXT NOT NULL,
    fingerprint BLOB NOT NULL,
    head        BLOB NOT NULL
);

-- Where each game's entries are. A block is 2,048 entries in a row, and is indexed when it is full.
-- The last block is searched instead, so a move writes to no index of this table.
CREATE TABLE entry_index (
    game   BIGINT NOT NULL,
    block  BIGINT NOT NULL,
    -- The entries' places in the block, as a JSON list.
    places TEXT NOT NULL,
    PRIMARY KEY (game, block)
) WITHOUT ROWID;

CREATE TRIGGER full_blocks_are_indexed AFTER INSERT ON entries
WHEN NEW.number % 2048 = 2047
BEGIN
    REPLACE INTO entry_index (game, block, places)
    SELECT game, NEW.number / 2048, json_group_array(number % 2048) FROM entries
    WHERE number BETWEEN NEW.number - 2047 AND NEW.number GROUP BY game;
END;

CREATE TRIGGER entries_are_never_updated BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
