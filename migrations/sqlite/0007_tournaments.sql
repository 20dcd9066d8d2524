-- The moves in tournaments' games that the server made for a seat with auto-pass on. They are not
-- marked in the log, where they would tell the table that the seat had no choice.
CREATE TABLE automatic_passes (
    game BIGINT NOT NULL,
    seq  BIGINT NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;

-- Up to entry `seq` of these games, nothing says whose a pass was.
CREATE TABLE unrecorded_passes (
    game BIGINT NOT NULL PRIMARY KEY,
    seq  BIGINT NOT NULL
);

INSERT INTO unrecorded_passes (game, seq)
SELECT number, COALESCE((SELECT MAX(seq) FROM entries WHERE game = number), 0) FROM games
WHERE host IN (SELECT id FROM tournaments);

-- They open nothing. Somebody who tries one again is told why.
CREATE TABLE used_entry_codes (
    code       TEXT NOT NULL PRIMARY KEY,
    tournament BLOB NOT NULL
) WITHOUT ROWID;

-- Players that are programs. `position` counts an owner's from 0, so two made at once cannot both pass a limit.
CREATE TABLE programs (
    player   BLOB NOT NULL PRIMARY KEY,
    owner    BLOB NOT NULL,
    position BIGINT NOT NULL,
    UNIQUE (owner, position)
) WITHOUT ROWID;

-- It counts the changes to what is kept beside the log, so that a server can tell that its copy is stale.
ALTER TABLE tournaments ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
-- For lists, which fold no log. Null while they are those of entry 0.
ALTER TABLE tournaments ADD COLUMN plan TEXT;
ALTER TABLE tournaments ADD COLUMN organiser BLOB;
-- From when the server may have to act by the plan. Null if it has nothing to do until the next entry.
ALTER TABLE tournaments ADD COLUMN due BIGINT;

CREATE INDEX tournaments_by_due ON tournaments (due) WHERE due IS NOT NULL;

-- 0 for somebody who is in the log, but has no part in the tournament now.
ALTER TABLE tournament_members ADD COLUMN listed BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tournament_members ADD COLUMN co_organises BIGINT NOT NULL DEFAULT 0;
-- 1 if this tournament made the account, and gave it a card.
ALTER TABLE tournament_members ADD COLUMN has_card BIGINT NOT NULL DEFAULT 0;
-- An entrant's own id, such as a federation's.
ALTER TABLE tournament_members ADD COLUMN number TEXT;
ALTER TABLE tournament_members ADD COLUMN club TEXT;

UPDATE tournament_members SET has_card = 1 WHERE (player, tournament) IN (SELECT player, tournament FROM entry_codes);
