-- `person` is the blocked player, or for a program, its owner.
CREATE TABLE blocks (
    blocker    BLOB NOT NULL,
    blocked    BLOB NOT NULL,
    person     BLOB NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (blocker, blocked)
) WITHOUT ROWID;

CREATE INDEX blocks_by_person ON blocks (person);

CREATE TABLE bans (
    player     BLOB NOT NULL PRIMARY KEY,
    reason     TEXT,
    created_at BIGINT NOT NULL
) WITHOUT ROWID;

-- The log-ins of banned players who have deleted their accounts. Each is a hash of an issuer and a subject.
CREATE TABLE banned_identities (
    hash   BLOB NOT NULL PRIMARY KEY,
    player BLOB NOT NULL
) WITHOUT ROWID;

CREATE INDEX banned_identities_by_player ON banned_identities (player);

-- Administrators, and those who are approved to teach or to organise.
CREATE TABLE roles (
    player BLOB NOT NULL,
    role   TEXT NOT NULL,
    PRIMARY KEY (player, role)
) WITHOUT ROWID;

-- Games and tournaments that are hidden from all who have no part in them.
CREATE TABLE unlisted (
    subject BLOB NOT NULL PRIMARY KEY
) WITHOUT ROWID;

-- The subject is a player, a game or a tournament, as `kind` says. `upheld` is null while it is open.
CREATE TABLE reports (
    number     INTEGER PRIMARY KEY,
    id         BLOB NOT NULL UNIQUE,
    reporter   BLOB NOT NULL,
    kind       TEXT NOT NULL,
    subject    BLOB NOT NULL,
    reason     TEXT NOT NULL,
    note       TEXT,
    created_at BIGINT NOT NULL,
    upheld     BIGINT
);

CREATE UNIQUE INDEX open_reports ON reports (reporter, subject) WHERE upheld IS NULL;
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_subject ON reports (subject);

-- What administrators have done. It holds ids and no free text, so an erasure need not change it.
CREATE TABLE moderation_log (
    number  INTEGER PRIMARY KEY,
    at      BIGINT NOT NULL,
    -- Null for the operator, at the command line.
    actor   BLOB,
    act     TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject BLOB NOT NULL,
    -- In a rescue, the player who was made a teacher.
    teacher BLOB
);

CREATE INDEX rescues ON moderation_log (subject) WHERE teacher IS NOT NULL;

ALTER TABLE classes ADD COLUMN safe_mode BIGINT NOT NULL DEFAULT 0;
