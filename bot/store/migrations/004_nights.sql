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
CREATE INDEX tables_by_channel ON tables (channel);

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

-- The rest writes up the tables that came before these books, with one sitting for each player.

INSERT INTO takings
SELECT h.server, h.table_id, h.number, r.user, json_extract(h.deal, '$.setup.game'),
    json_extract(h.deal, '$.setup.stacks[' || seat.key || ']') + r.net, r.net,
    (SELECT coalesce(sum(json_extract(share.value, '$[1]')), 0)
        FROM json_each(h.facts) fact, json_each(fact.value, '$[1].shares') share
        WHERE json_extract(fact.value, '$[0]') = 'Awarded'
            AND json_extract(share.value, '$[0]') = seat.key)
FROM hands h
CROSS JOIN json_each(h.deal, '$.players') seat
CROSS JOIN results r
WHERE h.status = 'finished' AND json_valid(h.deal) AND json_valid(h.facts)
    AND NOT json_extract(h.deal, '$.practice') AND json_extract(h.deal, '$.setup.game') != 'goat'
    AND (r.server, r.number, r.user) = (h.server, h.number, json_extract(seat.value, '$.id'));

INSERT INTO takings
SELECT server, table_id, number, user, 'goat', 0, net, net + wager FROM (
    SELECT a.server, a.table_id, h.number, a.user,
        CASE a.id WHEN t.target THEN t.amount ELSE -t.amount END AS net,
        json_extract(h.deal, '$.setup.rules.wager') AS wager
    FROM transfers t
    CROSS JOIN accounts a
    CROSS JOIN hands h
    WHERE t.reason = 'match' AND a.id IN (t.source, t.target) AND a.user != 0
        -- The key is match:server:number:user.
        AND h.server = a.server
        AND h.number = CAST(substr(t.key, length('match:' || a.server || ':') + 1) AS INTEGER)
);

WITH live AS (
    SELECT id, state, opened_at FROM tables
    WHERE status = 'open' AND NOT practice AND json_valid(state)
), parts (table_id, user, at, present, stack, buy_out, net) AS (
    SELECT live.id, json_extract(seat.value, '$.player.id'), NULL, 1,
        json_extract(seat.value, '$.stack'), 0, 0
    FROM live, json_each(live.state, '$.seats') seat
    UNION ALL
    SELECT live.id, CAST(wager.key AS INTEGER), NULL, 1, wager.value, 0, 0
    FROM live, json_each(live.state, '$.wagers') wager
    WHERE json_extract(live.state, '$.match') IS NOT NULL
    UNION ALL
    SELECT a.table_id, a.user, t.at, 0, 0, t.amount * (t.reason = 'cash-out'), 0
    FROM transfers t CROSS JOIN accounts a
    WHERE a.id IN (t.source, t.target) AND a.table_id != 0 AND a.user != 0
    UNION ALL
    SELECT table_id, user, NULL, 0, 0, took * (game = 'goat'), net FROM takings
)
INSERT INTO sittings (server, table_id, user, began_at, ended_at, buy_in, buy_out, stack)
SELECT t.server, t.id, user, coalesce(min(at), t.opened_at),
    CASE WHEN NOT max(present) THEN coalesce(max(at), t.opened_at) END,
    sum(stack + buy_out - net), sum(buy_out), sum(stack)
FROM parts JOIN tables t ON t.id = table_id
GROUP BY t.id, user
ORDER BY min(at);
