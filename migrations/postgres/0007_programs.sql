-- Players that are programs. `position` counts an owner's from 0, so two made at once cannot both pass a limit.
CREATE TABLE programs (
    player   BYTEA NOT NULL PRIMARY KEY,
    owner    BYTEA NOT NULL,
    position BIGINT NOT NULL,
    UNIQUE (owner, position)
);
