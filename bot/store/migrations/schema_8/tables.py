"""A table gets a format and a log of events, and a tournament becomes a record of its own."""

from typing import Any

from bot.store.migrations.migration import Migration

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

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY REFERENCES tables,
    server INTEGER NOT NULL REFERENCES clubs,
    state TEXT NOT NULL
);
INSERT INTO tournaments SELECT id, server, json_set(
    json_extract(state, '$.tournament'), '$.id', id, '$.elapsed', json_extract(state, '$.elapsed')
) FROM tables WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.tournament') = 'object' END
"""


async def migrate(migration: Migration) -> None:
    await migration.script(_SCRIPT)
    # A state without these was unreadable already, and is left as it is.
    whole = "json_type(state, '$.seats') = 'array' AND json_type(state, '$.payments') = 'array'"
    where = f"CASE WHEN json_valid(state) THEN {whole} END"
    await migration.rewrite("tables", "state", _table, where=where)


def _table(table: dict[str, Any]) -> dict[str, Any]:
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
        seat["premove"] = seat.pop("plan")
        if seat.pop("capped"):  # It is judged afresh within a minute.
            seat |= {"away": "", "excess": seat["stack"]}
    return table
