-- Invitations that have not been accepted. The subject is a game, a tournament or a class.
-- Accepting deletes the row. One that is refused or called off stays, and counts against its sender.
CREATE TABLE invitations (
    invitee BYTEA NOT NULL,
    subject BYTEA NOT NULL,
    sent_at BIGINT NOT NULL,
    sender  BYTEA NOT NULL,
    refused BIGINT NOT NULL,
    PRIMARY KEY (invitee, subject, sent_at)
);

CREATE INDEX invitations_by_subject ON invitations (subject);

-- Players who were made by a tournament's roster, and never signed up.
CREATE TABLE roster_players (
    player BYTEA NOT NULL PRIMARY KEY
);

INSERT INTO roster_players (player) SELECT DISTINCT player FROM entry_codes;
