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

-- Pupils who were erased. Their games still refer to them, but nothing new may.
CREATE TABLE erased_players (
    player BYTEA NOT NULL PRIMARY KEY
);

-- Until now they were known only by their stand-in name, and by having no way to sign in.
INSERT INTO erased_players (player)
SELECT id FROM players WHERE name = '(erased)'
AND id NOT IN (SELECT player FROM tokens UNION SELECT player FROM accounts UNION SELECT player FROM entry_codes);

-- The last teacher to leave it of their own accord, having accepted.
ALTER TABLE classes ADD COLUMN left_by BYTEA;
