-- Lists now show a game's options, less the arranged position, which is a secret.
CREATE FUNCTION with_options(terms TEXT, header TEXT) RETURNS TEXT LANGUAGE plpgsql AS $$
BEGIN
    RETURN terms::jsonb || jsonb_build_object('options', (header::json -> 'options')::jsonb - 'setup');
EXCEPTION WHEN data_exception THEN
    RETURN terms;
END $$;

UPDATE listings SET terms = with_options(terms, header) FROM games WHERE number = game;

DROP FUNCTION with_options;

-- Until when the creator of a timed game that has not begun is taken to be there.
CREATE TABLE waiting_creators (
    game       BYTEA NOT NULL PRIMARY KEY,
    player     BYTEA NOT NULL,
    here_until BIGINT NOT NULL
);

CREATE INDEX waiting_creators_by_player ON waiting_creators (player);

-- A player's search for a game. It is kept for a while after `game` is found, to answer repeats.
CREATE TABLE searches (
    player     BYTEA NOT NULL PRIMARY KEY,
    id         BYTEA NOT NULL,
    -- What is wanted, as JSON. `pool` is its hash, and `seats` is from it.
    terms      TEXT COLLATE "C" NOT NULL,
    pool       BYTEA NOT NULL,
    seats      BIGINT NOT NULL,
    rating     BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    seen_at    BIGINT NOT NULL,
    game       BYTEA
);

CREATE INDEX searches_by_pool ON searches (pool, started_at) WHERE game IS NULL;
CREATE INDEX searches_by_seen_at ON searches (seen_at);

-- A timed game from the queue, which is called off unless all its players have confirmed by `due`.
CREATE TABLE unconfirmed_matches (
    game BYTEA NOT NULL PRIMARY KEY,
    due  BIGINT NOT NULL
);

ALTER TABLE games ADD COLUMN rated BIGINT NOT NULL DEFAULT 0;

-- Ratings are indexes of the record. This is the place on the feed of the last game that they count.
ALTER TABLE installation ADD COLUMN rated_until BIGINT NOT NULL DEFAULT 0;

-- A player's rating after each rated game. `mean` and `deviation` are in thousandths of a point.
CREATE TABLE rating_history (
    player    BYTEA NOT NULL,
    ruleset   TEXT COLLATE "C" NOT NULL,
    games     BIGINT NOT NULL,
    game      BIGINT NOT NULL,
    seat      BIGINT NOT NULL,
    mean      BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    PRIMARY KEY (player, ruleset, games),
    UNIQUE (game, seat)
);

-- The latest of those, for each player who has not been erased.
CREATE TABLE ratings (
    player      BYTEA NOT NULL,
    ruleset     TEXT COLLATE "C" NOT NULL,
    games       BIGINT NOT NULL,
    mean        BIGINT NOT NULL,
    deviation   BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    PRIMARY KEY (player, ruleset)
);

CREATE INDEX ratings_by_rank ON ratings (ruleset, provisional, mean DESC, player);
