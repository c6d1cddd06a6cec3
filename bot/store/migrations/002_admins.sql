ALTER TABLE clubs ADD COLUMN charter TEXT NOT NULL DEFAULT '{}';
ALTER TABLE clubs ADD COLUMN removed_at REAL; -- when the bot was removed from the server

-- As Discord last gave them.
ALTER TABLE members ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';

-- What must outlast a member's deletion, under a keyed hash of their id.
CREATE TABLE marks (
    server INTEGER NOT NULL REFERENCES clubs,
    mark TEXT NOT NULL,
    restraints TEXT NOT NULL,
    PRIMARY KEY (server, mark)
) WITHOUT ROWID;
INSERT INTO meta VALUES ('mark key', hex(randomblob(32)));

-- What admins have done, and members have reported.
CREATE TABLE log (
    server INTEGER NOT NULL REFERENCES clubs,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    admin INTEGER NOT NULL, -- or who reported
    at REAL NOT NULL,
    reason TEXT NOT NULL, -- free text
    user INTEGER NOT NULL, -- whom it is about, or 0
    amount INTEGER NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (server, number)
) WITHOUT ROWID;

-- The chips that an entry in the log gave to each member, or took if negative.
CREATE TABLE adjustments (
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    user INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (server, number, user)
) WITHOUT ROWID;

CREATE INDEX accounts_of_a_member ON accounts (server, user);
CREATE INDEX transfers_out ON transfers (source, at);
CREATE INDEX transfers_in ON transfers (target, at);

-- A key may name a member, and so may be rewritten when they delete their data. A server's
-- transfers go with the rest of its data, once the bot has been removed from it.
DROP TRIGGER transfers_never_change;
DROP TRIGGER transfers_never_go;
CREATE TRIGGER transfers_never_change
BEFORE UPDATE OF id, source, target, amount, reason, at ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER transfers_never_go BEFORE DELETE ON transfers
WHEN (SELECT removed_at FROM accounts JOIN clubs USING (server) WHERE id = OLD.source) IS NULL
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
