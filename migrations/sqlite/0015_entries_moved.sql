-- The last step of the move.
INSERT INTO entries (game, seq, at, action, fingerprint, head)
SELECT game, seq, at, action, fingerprint, head FROM unmoved_entries ORDER BY game, seq;

DROP TABLE unmoved_entries;

-- With no index to make (game, seq) unique, an entry must come after the last that `progress` knows of.
-- And INSERT OR REPLACE would delete a row without firing the trigger against that.
CREATE TRIGGER entries_are_never_replaced BEFORE INSERT ON entries
WHEN NEW.seq <= (SELECT seq FROM progress WHERE game = NEW.game)
  OR EXISTS (SELECT 1 FROM entries WHERE number = NEW.number)
BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END;
