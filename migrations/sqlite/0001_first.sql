-- `fupan copy` needs both kinds of database to have the same tables and columns.
-- Ids are 16-byte UUIDs. Times are milliseconds since 1970, UTC.

CREATE TABLE signing_keys (
    number     INTEGER PRIMARY KEY,
    public_key BLOB NOT NULL,
    -- Erased when the key is replaced.
    secret     BLOB,
    created_at BIGINT NOT NULL
);

CREATE TABLE players (
    id         BLOB NOT NULL PRIMARY KEY,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE tokens (
    hash   BLOB NOT NULL PRIMARY KEY,
    player BLOB NOT NULL
) WITHOUT ROWID;

CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE accounts (
    player        BLOB NOT NULL PRIMARY KEY,
    username      TEXT NOT NULL,
    -- The username with case and Unicode form set aside.
    likeness      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL
) WITHOUT ROWID;

-- A ticket stands for a token in a stream's URL, and dies with it.
CREATE TABLE tickets (
    hash       BLOB NOT NULL PRIMARY KEY,
    token      BLOB NOT NULL,
    -- Null for the stream of notices.
    game       BLOB,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;

-- It has one row.
CREATE TABLE installation (
    -- The last time that a server is known to have been up with a clock running.
    heartbeat   BIGINT NOT NULL,
    -- It grows whenever a token or a viewing link is withdrawn, so that every server checks its own again.
    revocations BIGINT NOT NULL
);

INSERT INTO installation (heartbeat, revocations) VALUES (0, 0);

CREATE TABLE outages (
    since BIGINT NOT NULL,
    until BIGINT NOT NULL PRIMARY KEY
);

CREATE TABLE idempotency_keys (
    player   BLOB NOT NULL,
    key_hash BLOB NOT NULL,
    request  BLOB NOT NULL,
    created  BLOB NOT NULL,
    PRIMARY KEY (player, key_hash)
) WITHOUT ROWID;

-- The record: games and entries. Neither can be changed once written.

CREATE TABLE games (
    number  INTEGER PRIMARY KEY,
    id      BLOB NOT NULL UNIQUE,
    -- The creator, or for an imported replay, the importer.
    owner   BLOB NOT NULL,
    ruleset TEXT NOT NULL,
    public  BIGINT NOT NULL,
    -- Null for an imported replay, whatever its header says.
    campaign_level BIGINT,
    -- The class or tournament that set it, the assignment or round, and for an exercise, its deal.
    host    BLOB,
    batch   BLOB,
    deal    BLOB,
    -- Canonical JSON. An imported header has the id that its own server gave it.
    header  TEXT NOT NULL,
    seed    BLOB NOT NULL,
    -- The signature that an imported replay came with, as JSON.
    imported_signature TEXT
);

CREATE INDEX games_by_host ON games (host) WHERE host IS NOT NULL;
CREATE INDEX games_by_batch ON games (batch) WHERE batch IS NOT NULL;
CREATE INDEX games_by_deal ON games (deal) WHERE deal IS NOT NULL;
CREATE INDEX campaign_games ON games (owner) WHERE campaign_level IS NOT NULL;

-- The writer rolls back after any error. FAIL spares SQLite a second journal for undoing one statement.
CREATE TABLE entries (
    game        BIGINT NOT NULL ON CONFLICT FAIL,
    seq         BIGINT NOT NULL ON CONFLICT FAIL,
    at          BIGINT NOT NULL ON CONFLICT FAIL,
    action      TEXT NOT NULL ON CONFLICT FAIL,
    fingerprint BLOB NOT NULL ON CONFLICT FAIL,
    head        BLOB NOT NULL ON CONFLICT FAIL,
    PRIMARY KEY (game, seq) ON CONFLICT FAIL
) WITHOUT ROWID;

CREATE TRIGGER games_are_never_updated BEFORE UPDATE ON games
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

CREATE TRIGGER games_are_never_deleted BEFORE DELETE ON games
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

CREATE TRIGGER entries_are_never_updated BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

-- INSERT OR REPLACE deletes a row without firing the triggers above.

CREATE TRIGGER games_are_never_replaced BEFORE INSERT ON games
WHEN EXISTS (SELECT 1 FROM games WHERE number = NEW.number OR id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

CREATE TRIGGER entries_are_never_replaced BEFORE INSERT ON entries
WHEN EXISTS (SELECT 1 FROM entries WHERE game = NEW.game AND seq = NEW.seq)
BEGIN SELECT RAISE(FAIL, 'the record is append-only'); END;

-- Beside the record: what may be erased or revoked, and so stays out of the chain.

CREATE TABLE seats (
    game   BIGINT NOT NULL,
    seat   BIGINT NOT NULL,
    name   TEXT,
    invite BLOB,
    -- Not in the log, where it would tell the table.
    auto_pass BIGINT NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

CREATE TABLE reasons (
    game  BIGINT NOT NULL,
    seq   BIGINT NOT NULL,
    words TEXT NOT NULL,
    salt  BLOB NOT NULL,
    PRIMARY KEY (game, seq)
) WITHOUT ROWID;

CREATE TABLE viewing_links (
    game       BIGINT NOT NULL,
    maker      BLOB NOT NULL,
    id         BLOB NOT NULL,
    secret     BLOB NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (game, maker)
) WITHOUT ROWID;

-- Indexes of the record: written in each entry's transaction, and rebuilt by
-- `fupan check --rebuild`. Sets of seats are bit masks.

CREATE TABLE progress (
    game    INTEGER PRIMARY KEY,
    -- It counts the game's writes. `amended` is the last of them to change anything beside the record.
    version BIGINT NOT NULL,
    amended BIGINT NOT NULL,
    seq     BIGINT NOT NULL,
    at      BIGINT NOT NULL,
    status  TEXT NOT NULL,
    awaited BIGINT NOT NULL,
    outcome TEXT,
    -- When the server must next act by itself.
    due     BIGINT
);

CREATE INDEX progress_by_due ON progress (due) WHERE due IS NOT NULL;

CREATE INDEX progress_waiting ON progress (game) WHERE status = 'waiting';

CREATE TABLE members (
    player BLOB NOT NULL,
    game   BIGINT NOT NULL,
    seats  BIGINT NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

CREATE INDEX members_by_game ON members (game);

-- A cache: any row may be deleted.
CREATE TABLE analyses (
    game      INTEGER PRIMARY KEY,
    method    BIGINT NOT NULL,
    -- A few figures for each seat. They come first, so that a list need not read past the body.
    summaries TEXT NOT NULL,
    body      TEXT NOT NULL
);

-- An analysis under way. Any server may take it over once `held_until` has passed.
CREATE TABLE analysis_claims (
    game       INTEGER PRIMARY KEY,
    asker      BLOB NOT NULL,
    server     BLOB NOT NULL,
    held_until BIGINT NOT NULL,
    percent    BIGINT NOT NULL
);

-- Classes. Any of this may be erased.

CREATE TABLE classes (
    id         BLOB NOT NULL PRIMARY KEY,
    creator    BLOB NOT NULL,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE TABLE teachers (
    player BLOB NOT NULL,
    class  BLOB NOT NULL,
    PRIMARY KEY (player, class)
) WITHOUT ROWID;

CREATE INDEX teachers_by_class ON teachers (class);

CREATE TABLE pupils (
    player    BLOB NOT NULL PRIMARY KEY,
    class     BLOB NOT NULL,
    position  BIGINT NOT NULL,
    real_name TEXT NOT NULL,
    number    TEXT,
    code      TEXT NOT NULL UNIQUE,
    seen_at   BIGINT,
    UNIQUE (class, position),
    UNIQUE (class, number)
) WITHOUT ROWID;

CREATE TABLE assignments (
    id         BLOB NOT NULL PRIMARY KEY,
    class      BLOB NOT NULL,
    title      TEXT NOT NULL,
    kind       TEXT NOT NULL,
    ruleset    TEXT NOT NULL,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;

CREATE INDEX assignments_by_class ON assignments (class);

CREATE TABLE placements (
    number     INTEGER PRIMARY KEY,
    assignment BLOB NOT NULL,
    game       BLOB NOT NULL,
    seat       BIGINT NOT NULL,
    pupil      BLOB NOT NULL,
    reviewed   BIGINT NOT NULL,
    UNIQUE (pupil, game)
);

CREATE INDEX placements_by_assignment ON placements (assignment);

CREATE TABLE comments (
    number     INTEGER PRIMARY KEY,
    id         BLOB NOT NULL UNIQUE,
    class      BLOB NOT NULL,
    game       BLOB NOT NULL,
    pupil      BLOB NOT NULL,
    seq        BIGINT NOT NULL,
    author     BLOB NOT NULL,
    words      TEXT NOT NULL,
    shared     BIGINT NOT NULL,
    reply_to   BLOB,
    created_at BIGINT NOT NULL,
    edited_at  BIGINT
);

CREATE INDEX comments_by_class ON comments (class);
CREATE INDEX comments_by_pupil ON comments (pupil);

-- Tournaments. Their logs cannot be changed once written.

CREATE TABLE tournaments (
    id     BLOB NOT NULL PRIMARY KEY,
    invite BLOB NOT NULL
) WITHOUT ROWID;

CREATE TABLE tournament_entries (
    tournament BLOB NOT NULL,
    seq        BIGINT NOT NULL,
    -- Canonical JSON.
    entry      TEXT NOT NULL,
    PRIMARY KEY (tournament, seq)
);

CREATE TRIGGER tournament_entries_are_never_updated BEFORE UPDATE ON tournament_entries
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER tournament_entries_are_never_deleted BEFORE DELETE ON tournament_entries
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
CREATE TRIGGER tournament_entries_are_never_replaced BEFORE INSERT ON tournament_entries
WHEN EXISTS (SELECT 1 FROM tournament_entries WHERE tournament = NEW.tournament AND seq = NEW.seq)
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;

CREATE TABLE tournament_members (
    player     BLOB NOT NULL,
    tournament BLOB NOT NULL,
    PRIMARY KEY (player, tournament)
) WITHOUT ROWID;

CREATE INDEX tournament_members_by_tournament ON tournament_members (tournament);

-- Each signs in an entrant from a roster file, once.
CREATE TABLE entry_codes (
    code       TEXT NOT NULL PRIMARY KEY,
    player     BLOB NOT NULL,
    tournament BLOB NOT NULL
) WITHOUT ROWID;
