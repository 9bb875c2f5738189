-- One row for each time that this database was put back from a backup. The bot may have worked on after that backup,
-- so each table that waits on the outside world has a trigger that puts its rows in doubt. Being triggers, they are
-- part of the backup, and fit its schema however old it is. A migration that rebuilds one of those tables must keep them.
CREATE TABLE restores (restored_at INTEGER PRIMARY KEY) STRICT;

CREATE TRIGGER outbox_after_restore AFTER INSERT ON restores BEGIN
  UPDATE outbox SET tried_at = coalesce(tried_at, created_at) WHERE version > settled_version AND message_id IS NULL;
END;

CREATE TRIGGER ticket_sends_after_restore AFTER INSERT ON restores BEGIN
  UPDATE ticket_sends SET doubt_at = NEW.restored_at WHERE payload IS NOT NULL;
END;

-- It was restored, and its encryption sessions are not yet renewed.
ALTER TABLE matrix_accounts ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;
-- Until the first sync after a restore is stored: when the bot last spoke, by the homeserver's clock.
ALTER TABLE matrix_accounts ADD COLUMN handled_until INTEGER;

CREATE TRIGGER matrix_accounts_after_restore AFTER INSERT ON restores BEGIN
  UPDATE matrix_accounts SET restored = 1;
END;
