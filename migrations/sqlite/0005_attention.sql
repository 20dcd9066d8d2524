-- More that lists show. For a game from before, they are filled in by its next entry.
-- `asked` is the seats that have yet to join, or to answer a takeback.
ALTER TABLE progress ADD COLUMN asked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE progress ADD COLUMN out_of_play BIGINT NOT NULL DEFAULT 0;
ALTER TABLE progress ADD COLUMN paused BIGINT NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN rematch_of BLOB;

-- When the player was last in the game's lobby.
ALTER TABLE members ADD COLUMN seen_at BIGINT;

-- Whether an exercise's games begin at a step of another game.
ALTER TABLE assignments ADD COLUMN from_a_step BIGINT NOT NULL DEFAULT 0;
UPDATE assignments SET from_a_step = 1
WHERE (SELECT header FROM games WHERE batch = assignments.id LIMIT 1) LIKE '%"fork":{%';

-- Whether the class was frozen while it was open. Only a game in play can be paused, so this holds back the rest.
ALTER TABLE assignments ADD COLUMN frozen BIGINT NOT NULL DEFAULT 0;
