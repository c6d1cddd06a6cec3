-- Times are seconds since 1970, UTC. Servers, channels, users and messages are Discord ids.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE clubs (
    server INTEGER PRIMARY KEY,
    default_stakes TEXT NOT NULL,
    charter TEXT NOT NULL DEFAULT '{}',
    removed_at REAL -- when the bot was removed from the server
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
    name TEXT NOT NULL DEFAULT '', -- both as Discord last gave them
    username TEXT NOT NULL DEFAULT '',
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
CREATE INDEX accounts_of_a_member ON accounts (server, user);

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    source INTEGER NOT NULL REFERENCES accounts,
    target INTEGER NOT NULL REFERENCES accounts,
    amount INTEGER NOT NULL CHECK (typeof(amount) = 'integer' AND amount > 0),
    reason TEXT NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX transfers_out ON transfers (source, at);
CREATE INDEX transfers_in ON transfers (target, at);

CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;
-- A key may name a member, and so may be rewritten when they delete their data. A server's
-- transfers go with the rest of its data, once the bot has been removed from it.
CREATE TRIGGER transfers_never_change
BEFORE UPDATE OF id, source, target, amount, reason, at ON transfers BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER transfers_never_go BEFORE DELETE ON transfers
WHEN (SELECT removed_at FROM accounts JOIN clubs USING (server) WHERE id = OLD.source) IS NULL
BEGIN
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
CREATE INDEX tables_by_channel ON tables (channel);
CREATE INDEX tables_of_a_server ON tables (server);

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
    -- In a slow game each turn has a DM of its own. This is 1 more than its decision's id.
    turn INTEGER NOT NULL DEFAULT 0,
    -- The message that this one took the place of, which a crash may have left undeleted.
    replaces INTEGER NOT NULL DEFAULT 0,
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
CREATE INDEX void_hands ON hands (server, number) WHERE status = 'void';
-- Without it, the foreign key would read every hand for each table that is deleted.
CREATE INDEX hands_of_a_table ON hands (table_id);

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

-- Running totals, kept in each hand's transaction. The game '' is all games together.
CREATE TABLE tallies (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    played INTEGER NOT NULL,
    net INTEGER NOT NULL,
    season_played INTEGER NOT NULL,
    season_net INTEGER NOT NULL,
    counts TEXT NOT NULL,
    curve TEXT NOT NULL,
    PRIMARY KEY (server, game, user)
);

-- A tally as it stood when a quarter of an hour with a result in it began. Midnight in every time
-- zone begins a quarter, so a week's winnings are one subtraction, even after a change of zone.
CREATE TABLE tally_marks (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    at INTEGER NOT NULL,
    played INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (server, game, user, at)
) WITHOUT ROWID;

CREATE TRIGGER tally_marks_outlast_a_week AFTER INSERT ON tally_marks BEGIN
    DELETE FROM tally_marks
    WHERE server = NEW.server AND game = NEW.game AND user = NEW.user AND at < NEW.at - 8 * 86400;
END;

-- The tables of seasons that have ended. A board is a game's winnings, or 'bankroll'.
CREATE TABLE season_places (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    board TEXT NOT NULL,
    user INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server, season, board, user)
) WITHOUT ROWID;

-- What an admin has asked of /club season, and has yet to confirm.
CREATE TABLE season_proposals (
    server INTEGER NOT NULL,
    admin INTEGER NOT NULL,
    ticket INTEGER NOT NULL,
    fresh INTEGER NOT NULL,
    reason TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (server, admin)
) WITHOUT ROWID;

-- A member's stay at a real-chip table, which lasts while they have a seat or a wager in a match.
-- It holds only what the table has seen: a top-up counts once it is in play, and a wager once its
-- match has begun.
CREATE TABLE sittings (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    began_at REAL NOT NULL,
    ended_at REAL,
    buy_in INTEGER NOT NULL DEFAULT 0,
    buy_out INTEGER NOT NULL DEFAULT 0,
    stack INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX sittings_by_table ON sittings (table_id, user, ended_at);
CREATE INDEX sittings_by_end ON sittings (server, ended_at);

-- Each player's part in a finished hand with stacks, or in the match that a hand ended.
CREATE TABLE takings (
    server INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    stack INTEGER NOT NULL, -- afterwards
    net INTEGER NOT NULL,
    took INTEGER NOT NULL, -- from the pot, or of the wagers
    PRIMARY KEY (server, table_id, number, user)
) WITHOUT ROWID;

-- A table that cannot be read is paid out from the ledger, with no commit of its own.
CREATE TRIGGER sittings_end_with_their_table AFTER UPDATE OF status ON tables
WHEN OLD.status = 'open' AND NEW.status = 'done' BEGIN
    UPDATE sittings SET buy_out = buy_out + stack, stack = 0,
        ended_at = max(began_at, coalesce((SELECT at FROM transfers ORDER BY id DESC LIMIT 1), 0))
    WHERE table_id = NEW.id AND ended_at IS NULL;
END;

-- Deleted members whose id is still to be taken out of their hands, tables and transfers' keys.
CREATE TABLE erasures (
    alias INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES clubs,
    user INTEGER NOT NULL
);
-- Each deleted member becomes the next number down.
INSERT INTO meta VALUES ('last alias', '-1000');
