-- In a slow game each turn has a DM of its own. This is 1 more than its decision's id.
ALTER TABLE messages ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;
