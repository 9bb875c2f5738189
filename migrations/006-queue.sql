-- Both outlast a case's pastes, so that the overview's counts do.
-- A rule named its first cause, with more than low confidence.
ALTER TABLE cases ADD COLUMN sure INTEGER NOT NULL DEFAULT 0;
-- It had a ticket, whose record has since expired.
ALTER TABLE cases ADD COLUMN had_ticket INTEGER NOT NULL DEFAULT 0;
UPDATE cases SET sure = 1 WHERE findings ->> '$.diagnosis.verdict' = 'diagnosed';

-- What curators' pages need of a case without reading its pastes. It quotes them, and expires with them.
CREATE TABLE case_signatures (
  case_id INTEGER PRIMARY KEY REFERENCES cases ON DELETE CASCADE,
  -- A hash, equal for pastes of one error.
  key TEXT NOT NULL,
  line TEXT NOT NULL,
  -- The bot's, even if staff have named another.
  first_cause TEXT,
  -- A JSON list.
  hosts TEXT NOT NULL,
  dismissed INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The pastes that a private case's author has shared with curators. Each is a hash, which no edit of it matches.
CREATE TABLE case_consents (
  case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
  paste TEXT NOT NULL,
  PRIMARY KEY (case_id, paste)
) STRICT, WITHOUT ROWID;

-- Solved threads and tickets that curators do not mean to teach.
CREATE TABLE dismissed_solutions (
  thread_id INTEGER UNIQUE REFERENCES archive_threads ON DELETE CASCADE,
  escalation_id INTEGER UNIQUE REFERENCES escalations ON DELETE CASCADE,
  CHECK ((thread_id IS NULL) != (escalation_id IS NULL))
) STRICT;
