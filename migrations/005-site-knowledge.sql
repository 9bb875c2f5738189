-- Each change to a site's knowledge. An entry's newest row is in force, and the newest id tells a running bot to reload.
CREATE TABLE site_revisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  entry_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  action TEXT NOT NULL,
  author TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  -- JSON: the site's entry, its notes, and whether it is disabled.
  record TEXT NOT NULL,
  UNIQUE (entry_id, number)
) STRICT;
