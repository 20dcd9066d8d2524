-- Set only in a backup's own file. A server that finds it records a restore, and clears it.
ALTER TABLE installation ADD COLUMN backup_taken_at BIGINT;

CREATE TABLE restores (
    restored_at     BIGINT NOT NULL PRIMARY KEY,
    backup_taken_at BIGINT NOT NULL
) WITHOUT ROWID;

-- The schedule of backups, which all servers share. None begins one before `backup_held_until`.
ALTER TABLE installation ADD COLUMN backup_claim BLOB;
ALTER TABLE installation ADD COLUMN backup_held_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE installation ADD COLUMN backup_succeeded_at BIGINT;
-- Why the latest attempt failed, if it did.
ALTER TABLE installation ADD COLUMN backup_failure TEXT;

-- So that a deletion can be applied again after a restore.
CREATE TABLE deleted_classes (
    class BLOB NOT NULL PRIMARY KEY
) WITHOUT ROWID;

-- How long an unused class is kept, and the earliest that any may go. Both are null if classes are kept for ever.
ALTER TABLE installation ADD COLUMN class_retention_ms BIGINT;
ALTER TABLE installation ADD COLUMN classes_kept_until BIGINT;

-- Use was not recorded before, so every class counts as used now.
ALTER TABLE classes ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;
UPDATE classes SET used_at = unixepoch() * 1000;
