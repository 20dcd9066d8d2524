-- Who a player is at an OpenID Connect provider. An ID token for it signs them in.
CREATE TABLE identities (
    issuer    TEXT NOT NULL,
    subject   TEXT NOT NULL,
    id        BLOB NOT NULL,
    player    BLOB NOT NULL,
    linked_at BIGINT NOT NULL,
    PRIMARY KEY (issuer, subject)
) WITHOUT ROWID;

CREATE INDEX identities_by_player ON identities (player);
