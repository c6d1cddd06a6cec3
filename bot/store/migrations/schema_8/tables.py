"""Tables, and the books that follow them."""

from bot.store.migrations.migration import Migration

_SCRIPT = """
-- The stack that a member lately took from a cash table, which they bring back to those blinds.
CREATE TABLE departures (
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    small_blind INTEGER NOT NULL,
    big_blind INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (server, user, small_blind, big_blind)
) WITHOUT ROWID;

-- A seat that its loss limit had sat out is now judged afresh before each deal.
UPDATE tables SET state = json_replace(state, '$.seats', json((
    SELECT json_group_array(json_remove(
        iif(
            json_extract(value, '$.capped'),
            json_set(value, '$.away', '', '$.excess', json_extract(value, '$.stack')),
            value
        ),
        '$.capped'
    )) FROM json_each(state, '$.seats')
))) WHERE status = 'open' AND json_valid(state)
"""


async def migrate(migration: Migration) -> None:
    await migration.script(_SCRIPT)
