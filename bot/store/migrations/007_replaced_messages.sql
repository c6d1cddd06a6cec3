-- The message that this one took the place of, which a crash may have left undeleted.
ALTER TABLE messages ADD COLUMN replaces INTEGER NOT NULL DEFAULT 0;
