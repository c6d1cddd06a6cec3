"""From schema 7 to 8. Its steps work on JSON, and import none of today's records."""

import json
import re
from functools import partial
from typing import Any

from bot.store.encryption import Key, encrypt_premove
from bot.store.migrations import schema_8_hands, schema_8_results
from bot.store.migrations.migration import Migration

_NUMBERS = {
    "starting bankroll": "starting_bankroll",
    "daily floor": "daily_floor",
    "cap on a day's losses": "loss_cap",
    "manager role": "manager_role",
    "log channel": "log_channel",
}
_SCRIPT = """
-- The stacks that members lately took from cash tables, which they bring back to those blinds.
CREATE TABLE departures (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    small_blind INTEGER NOT NULL,
    big_blind INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    at REAL NOT NULL,
    brought_to INTEGER NOT NULL -- a table, or 0
);
CREATE INDEX departures_of_a_member ON departures (server, user);

-- The player plays from their panel.
ALTER TABLE messages ADD COLUMN panel INTEGER NOT NULL DEFAULT 0;
-- The DM that says that they have been sat out.
ALTER TABLE messages ADD COLUMN notice INTEGER NOT NULL DEFAULT 0;

-- The arrival at a table in a thread for which the player has been called there.
ALTER TABLE messages ADD COLUMN called INTEGER NOT NULL DEFAULT 0;

-- For one of the tables of a night or a tournament, whose channel is 0 until its thread is made.
ALTER TABLE tables ADD COLUMN lobby INTEGER NOT NULL DEFAULT 0;
DROP INDEX one_table_a_channel;
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel) WHERE status = 'open' AND channel != 0;

-- The application whose server this is, if that is not the one that last ran. 0 is an unknown one.
ALTER TABLE clubs ADD COLUMN other_bot INTEGER;

-- The season that a tally's season figures are from.
ALTER TABLE tallies ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
UPDATE tallies SET season = coalesce((SELECT json_extract(charter, '$.season') FROM clubs
    WHERE server = tallies.server AND json_valid(charter)), 1);

-- As a rowid, a deleted member's id could stay behind in an inner page of the tree.
ALTER TABLE mailboxes RENAME TO old_mailboxes;
CREATE TABLE mailboxes (
    user INTEGER PRIMARY KEY,
    wanted INTEGER NOT NULL,
    channel INTEGER,
    closed INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT '', -- the one that they have chosen
    discord_language TEXT NOT NULL DEFAULT ''
) WITHOUT ROWID;
INSERT INTO mailboxes (user, wanted, channel, closed) SELECT * FROM old_mailboxes;
DROP TABLE old_mailboxes;

-- A planned night, or the coming night of one that repeats.
CREATE TABLE plans (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES clubs,
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL, -- its host
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    due REAL NOT NULL, -- when there is next something to do for it
    version INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0 -- the version that its card shows
);
CREATE INDEX plans_of_a_server ON plans (server);
CREATE TABLE plan_answers (
    plan INTEGER NOT NULL REFERENCES plans,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    answer TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (plan, user)
) WITHOUT ROWID;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY REFERENCES tables,
    server INTEGER NOT NULL REFERENCES clubs,
    state TEXT NOT NULL
);
INSERT INTO tournaments SELECT id, server, json_set(
    json_extract(state, '$.tournament'), '$.id', id, '$.elapsed', json_extract(state, '$.elapsed'),
    '$.terms.seats', json_extract(state, '$.size'), '$.terms.chairs', json_extract(state, '$.size'),
    '$.terms.table_size', json_extract(state, '$.size')
) FROM tables WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.tournament') = 'object' END
"""


async def migrate(migration: Migration, key: Key) -> None:
    await schema_8_results.migrate(migration)
    await schema_8_hands.migrate(migration, key)
    await _migrate_log(migration)
    await _migrate_tables(migration, key)


async def _migrate_log(migration: Migration) -> None:
    """Its `detail` was English, and becomes data."""
    await migration.run("UPDATE log SET detail = 'fresh' WHERE kind = 'season' AND detail != ''")
    rows = await migration.run("SELECT server, number, detail FROM log WHERE kind = 'settings'")
    for server, number, english in rows:
        query = "UPDATE log SET detail = ? WHERE server = ? AND number = ?"
        await migration.run(query, json.dumps(_changed_settings(english)), server, number)


def _changed_settings(english: str) -> dict[str, object]:
    """From the likes of `starting bankroll, 5,000; log channel, <#12>`."""
    changed: dict[str, object] = {}
    for change in english.split("; "):
        title, _, value = change.partition(", ")
        numbers = [int(digits) for digits in re.findall(r"\d+", value.replace(",", ""))]
        number = numbers[0] if numbers else None
        if title in _NUMBERS:
            changed[_NUMBERS[title]] = 0 if value == "off" else number
        elif title == "time zone":
            changed["time_zone"] = value.strip("`")
        elif title == "who may open tables":
            changed |= {"anyone_opens": value == "anyone", "host_role": number}
        elif title == "channels for tables":
            changed["channels"] = numbers
    return changed


async def _migrate_tables(migration: Migration, key: Key) -> None:
    """A table gets a format and a log of events, and a tournament becomes a record of its own."""
    await migration.script(_SCRIPT)
    # A state without these was unreadable already, and is left as it is.
    whole = "json_type(state, '$.seats') = 'array' AND json_type(state, '$.payments') = 'array'"
    where = f"CASE WHEN json_valid(state) THEN {whole} END"
    await migration.rewrite("tables", "state", partial(_table, key), where=where)


def _table(key: Key, table: dict[str, Any]) -> dict[str, Any]:
    """Its news was finished English, so the log starts empty."""
    del table["news"], table["payments"]
    match = {name: table.pop(name) for name in ("match", "wagers", "terms")}
    cash = {name: table.pop(name) for name in ("hands_left", "bomb_called", "since_bomb")}
    if table.pop("tournament"):
        table |= {"format": ["tournament table", {"tournament": table["id"]}], "elapsed": 0}
    elif match["match"] or table["game"] == "goat":
        table["format"] = ["match table", match]
    else:
        table["format"] = ["cash table", cash]
    for seat in table["seats"]:
        premove = seat["premove"] = seat.pop("plan")
        if premove:
            premove["kind"] = encrypt_premove(key, table["id"], seat["chair"], premove["kind"])
        if seat.pop("capped"):  # It is judged afresh within a minute.
            seat |= {"away": "", "excess": seat["stack"]}
    return table
