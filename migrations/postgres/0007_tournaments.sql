-- The moves in tournaments' games that the server made for a seat with auto-pass on. They are not
-- marked in the log, where they would tell the table that the seat had no choice.
CREATE TABLE automatic_passes (
    game BIGINT NOT NULL,
    seq  BIGINT NOT NULL,
    PRIMARY KEY (game, seq)
);

-- Up to entry `seq` of these games, nothing says whose a pass was.
CREATE TABLE unrecorded_passes (
    game BIGINT NOT NULL PRIMARY KEY,
    seq  BIGINT NOT NULL
);

INSERT INTO unrecorded_passes (game, seq)
SELECT number, COALESCE((SELECT MAX(seq) FROM entries WHERE game = number), 0) FROM games
WHERE host IN (SELECT id FROM tournaments);

-- Players that are programs. `position` counts an owner's from 0, so two made at once cannot both pass a limit.
CREATE TABLE programs (
    player   BYTEA NOT NULL PRIMARY KEY,
    owner    BYTEA NOT NULL,
    position BIGINT NOT NULL,
    UNIQUE (owner, position)
);
