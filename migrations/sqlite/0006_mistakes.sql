-- A cache: any row may be deleted. It is apart from `analyses`, so that summing a class reads no body.
CREATE TABLE mistakes (
    game   INTEGER PRIMARY KEY,
    method BIGINT NOT NULL,
    -- Whether it is from a quick pass, which the full analysis replaces.
    quick  BIGINT NOT NULL,
    -- As JSON. Null for a game that cannot be analysed.
    list   TEXT
);

-- The mistakes that a teacher has set for a class to solve.
CREATE TABLE puzzles (
    number     INTEGER PRIMARY KEY,
    id         BLOB NOT NULL UNIQUE,
    class      BLOB NOT NULL,
    game       BLOB NOT NULL,
    seq        BIGINT NOT NULL,
    -- Whose mistake it was, if a pupil's. It is erased with them.
    pupil      BLOB,
    theme      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (class, game, seq)
);

CREATE INDEX puzzles_by_pupil ON puzzles (pupil);

-- `tried` is a hash of the move, so that a repeated request adds no row.
CREATE TABLE puzzle_attempts (
    puzzle  BLOB NOT NULL,
    pupil   BLOB NOT NULL,
    tried   BLOB NOT NULL,
    solved  BIGINT NOT NULL,
    gave_up BIGINT NOT NULL,
    PRIMARY KEY (puzzle, pupil, tried)
) WITHOUT ROWID;

CREATE INDEX puzzle_attempts_by_pupil ON puzzle_attempts (pupil);
