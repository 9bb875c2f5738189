-- Replies to curators that quote a line of someone's case, as the queue and a trial do. Erasing it takes the line out.
CREATE TABLE quoted_cases (
  case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
  reply_key TEXT NOT NULL,
  PRIMARY KEY (case_id, reply_key)
) STRICT, WITHOUT ROWID;
