-- What a list of games shows of each header, as JSON. A fork's whole header can be half a megabyte.
-- It is an index of the record. A game whose header is damaged has no row, and is not listed.
CREATE TABLE listings (
    game  BIGINT PRIMARY KEY,
    terms TEXT COLLATE "C" NOT NULL
);

CREATE FUNCTION terms_in(header TEXT) RETURNS TEXT LANGUAGE plpgsql AS $$
DECLARE
    fields JSON;
BEGIN
    fields := header::json;
    RETURN json_build_object(
        'rules_version', fields -> 'rules_version', 'practice', fields -> 'practice',
        'clock', fields -> 'clock', 'created_at', fields -> 'created_at');
EXCEPTION WHEN data_exception THEN
    RETURN NULL;
END $$;

WITH parsed AS MATERIALIZED (SELECT number, terms_in(header) AS terms FROM games)
INSERT INTO listings (game, terms) SELECT number, terms FROM parsed WHERE terms IS NOT NULL;

DROP FUNCTION terms_in;

-- How a class's or a tournament's game stands, as JSON. If it is null, it is made when next needed.
ALTER TABLE progress ADD COLUMN snapshot TEXT COLLATE "C";

-- What the latest revocations were of: a player's tokens, a game's links, or a class's teachers.
-- `ordinal` is what `installation.revocations` became.
CREATE TABLE revoked (
    ordinal BIGINT NOT NULL PRIMARY KEY,
    subject BYTEA NOT NULL
);
