-- What a list of games shows of each header, as JSON. A fork's whole header can be half a megabyte.
-- It is an index of the record. A game whose header is damaged has no row, and is not listed.
CREATE TABLE listings (
    game  INTEGER PRIMARY KEY,
    terms TEXT NOT NULL
);

INSERT INTO listings (game, terms)
SELECT number, json_object(
    'rules_version', header -> 'rules_version', 'practice', header -> 'practice',
    'clock', header -> 'clock', 'created_at', header -> 'created_at')
FROM games WHERE json_valid(header);

-- How a class's or a tournament's game stands, as JSON. If it is null, it is made when next needed.
ALTER TABLE progress ADD COLUMN snapshot TEXT;

-- What the latest revocations were of: a player's tokens, a game's links, or a class's teachers.
-- `ordinal` is what `installation.revocations` became.
CREATE TABLE revoked (
    ordinal BIGINT NOT NULL PRIMARY KEY,
    subject BLOB NOT NULL
);
