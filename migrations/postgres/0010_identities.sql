-- Who a player is at an OpenID Connect provider. An ID token for it signs them in.
CREATE TABLE identities (
    issuer    TEXT COLLATE "C" NOT NULL,
    subject   TEXT COLLATE "C" NOT NULL,
    id        BYTEA NOT NULL,
    player    BYTEA NOT NULL,
    linked_at BIGINT NOT NULL,
    PRIMARY KEY (issuer, subject)
);

CREATE INDEX identities_by_player ON identities (player);
