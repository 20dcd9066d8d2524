-- Webhooks that the receiver has yet to accept. Each is written in the transaction of its entry.
CREATE TABLE webhook_outbox (
    number     INTEGER PRIMARY KEY AUTOINCREMENT,
    id         TEXT NOT NULL,
    body       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    attempts   BIGINT NOT NULL DEFAULT 0,
    -- When it may next be tried. While it is being sent, this is when the sender's claim lapses.
    due        BIGINT NOT NULL DEFAULT 0,
    claim      BLOB
);

CREATE INDEX webhook_outbox_by_due ON webhook_outbox (due, number);

-- The round's number, for the first game of each table of a tournament's round.
ALTER TABLE games ADD COLUMN opens_round BIGINT;
