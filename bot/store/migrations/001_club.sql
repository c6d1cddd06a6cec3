-- Times are seconds since 1970, UTC. Servers, channels, users and messages are Discord ids.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE clubs (
    server INTEGER PRIMARY KEY,
    default_stakes TEXT NOT NULL
);

CREATE TABLE stakes (
    server INTEGER NOT NULL REFERENCES clubs,
    key TEXT NOT NULL, -- the name, case-folded
    name TEXT NOT NULL,
    small_blind INTEGER NOT NULL,
    big_blind INTEGER NOT NULL,
    ante INTEGER NOT NULL,
    min_buyin INTEGER NOT NULL,
    max_buyin INTEGER NOT NULL,
    PRIMARY KEY (server, key)
) WITHOUT ROWID;

-- What a new table of each game starts with.
CREATE TABLE house_rules (
    server INTEGER NOT NULL REFERENCES clubs,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (server, game)
) WITHOUT ROWID;

CREATE TABLE members (
    server INTEGER NOT NULL REFERENCES clubs,
    user INTEGER NOT NULL,
    joined_at REAL NOT NULL,
    PRIMARY KEY (server, user)
) WITHOUT ROWID;

CREATE TABLE mailboxes (
    user INTEGER PRIMARY KEY,
    wanted INTEGER NOT NULL,
    channel INTEGER,
    closed INTEGER NOT NULL
);

-- The house has neither table nor user, a bankroll has a user, and a seat both. An escrow has a
-- table, and a user if it holds that member's wager.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('house', 'bankroll', 'seat', 'escrow')),
    table_id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0
        CHECK (typeof(balance) = 'integer' AND (kind = 'house' OR balance >= 0)),
    UNIQUE (server, kind, table_id, user)
);
CREATE INDEX chips_at_tables ON accounts (server, user) WHERE table_id != 0 AND balance > 0;

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    source INTEGER NOT NULL REFERENCES accounts,
    target INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (typeof(amount) = 'integer' AND amount > 0),
    reason TEXT NOT NULL,
    at REAL NOT NULL
);

CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;
CREATE TRIGGER transfers_never_change BEFORE UPDATE ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER transfers_never_go BEFORE DELETE ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

-- A 'closed' table has paid everyone out, and is 'done' once its channel has been told.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES clubs,
    channel INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'closed', 'done')),
    version INTEGER NOT NULL,
    state TEXT NOT NULL,
    opened_at REAL NOT NULL
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel) WHERE status = 'open';
CREATE INDEX tables_in_use ON tables (id) WHERE status != 'done';

-- The chips that each table believes its players have, for the audit to hold against the ledger.
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables,
    user INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;

-- The latest message that a table has sent to its channel (user 0) and to each player.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables,
    user INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    message INTEGER NOT NULL,
    live INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    status TEXT NOT NULL CHECK (status IN ('open', 'finished', 'void')),
    deal TEXT NOT NULL,
    facts TEXT, -- once it has finished
    dealt_at REAL NOT NULL,
    UNIQUE (server, number)
);

-- The journal of open hands. A finished hand needs only its facts.
CREATE TABLE moves (
    hand_id INTEGER NOT NULL REFERENCES hands,
    sequence INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (hand_id, sequence)
) WITHOUT ROWID;

-- Who was dealt into each finished hand.
CREATE TABLE results (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    number INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (server, user, number)
) WITHOUT ROWID;
