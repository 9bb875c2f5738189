-- In both tables, `content` is JSON. `holds` is a JSON list of the people and the messages whose text is in it: the row
-- goes when one of them is forgotten or deleted. `written_at` is when its oldest text was written, and it expires by that.
-- `borrowed` is a JSON object of the words that it took from each message, by which an edit is seen to take one back.

-- Entries that curators have not yet published. The owner is the curator.
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL,
  content TEXT NOT NULL,
  holds TEXT NOT NULL,
  borrowed TEXT NOT NULL,
  written_at INTEGER NOT NULL
) STRICT;

-- Private text that a curator would teach from. The owner is its author, and nobody else can read it.
CREATE TABLE consent_requests (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL,
  content TEXT NOT NULL,
  holds TEXT NOT NULL,
  borrowed TEXT NOT NULL,
  written_at INTEGER NOT NULL
) STRICT;
