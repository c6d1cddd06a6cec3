"""Puts an alias in a deleted member's place: in the columns at once, and then in the history.

Each step on the history can be made twice, so after a crash it simply starts again.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.store import introspection
from bot.store.database import Sql
from bot.store.introspection import Shape, listed
from bot.text.names import FORMER_MEMBER as FORMER_MEMBER

DELETED = "(deleted)"

_DROPPED = ("members", "messages")
"""Their rows in these go. In the rest, the alias keeps everyone else's totals whole."""
_BY_HAND = ("results", "takings")
"""These have a row for each hand played, which is too many for one commit."""
_LAST_HAND = "'last hand of ' || {}"
"""The key of a note in `meta`, by alias."""
_AMONG = "IN (SELECT value FROM json_each(?3))"


class Erasure(NamedTuple):
    alias: int
    server: int
    user: int

    @property
    def player(self) -> str:
        return json.dumps({"id": self.alias, "name": FORMER_MEMBER, "username": FORMER_MEMBER})


async def servers_of(sql: Sql, user: int) -> list[int]:
    query = "SELECT server FROM clubs CROSS JOIN members USING (server) WHERE user = ?"
    return await sql.column(query, user)


async def begin(sql: Sql, server: int, user: int) -> Erasure:
    await sql.run("UPDATE meta SET value = value - 1 WHERE key = 'last alias'")
    alias = await sql.number("SELECT value FROM meta WHERE key = 'last alias'")
    erasure = Erasure(alias, server, user)
    await sql.run("INSERT INTO erasures VALUES (?, ?, ?)", *erasure)
    query = f"""INSERT INTO meta SELECT {_LAST_HAND.format("?")}, coalesce(max(number), 0)
        FROM hands WHERE server = ?"""
    await sql.run(query, alias, server)
    return erasure


async def unfinished(sql: Sql) -> list[Erasure]:
    """The oldest first."""
    query = "SELECT alias, server, user FROM erasures ORDER BY alias DESC"
    return await sql.records(Erasure, query)


async def last_hand(sql: Sql, erasure: Erasure) -> int:
    """The server's, at the deletion. Any later one is of a member who has come back."""
    query = f"SELECT value FROM meta WHERE key = {_LAST_HAND.format('?')}"
    return await sql.number(query, erasure.alias)


async def end(sql: Sql, erasure: Erasure) -> None:
    """A DM that was on its way during the deletion has been noted since."""
    alias, server, user = erasure
    if server not in await servers_of(sql, user):
        in_server = "(SELECT server FROM tables WHERE id = table_id) = ?"
        await sql.run(f"DELETE FROM messages WHERE user = ? AND {in_server}", user, server)
    await drop_mailbox(sql, user)
    await sql.run("DELETE FROM erasures WHERE alias = ?", alias)
    await sql.run(f"DELETE FROM meta WHERE key = {_LAST_HAND.format('?')}", alias)


async def drop_mailbox(sql: Sql, user: int) -> None:
    """Unless a server still has them as a member."""
    if not await servers_of(sql, user):
        await sql.run("DELETE FROM mailboxes WHERE user = ?", user)


async def replace_in_columns(sql: Sql, erasure: Erasure) -> None:
    alias, server, user = erasure
    for shape in await introspection.shapes(sql):
        for column in shape.people if shape.name not in ("erasures", *_BY_HAND) else ():
            theirs = f"WHERE {shape.in_server} AND {column} = ?2"
            if shape.name in _DROPPED:
                await sql.run(f"DELETE FROM {shape.name} {theirs}", server, user)
            else:
                query = f"UPDATE {shape.name} SET {column} = ?3 {theirs}"
                await sql.run(query, server, user, alias)


async def by_hand(sql: Sql) -> list[Shape]:
    """The tables that `replace_in_columns` leaves for later."""
    return [shape for shape in await introspection.shapes(sql) if shape.name in _BY_HAND]


async def some_rows(sql: Sql, shape: Shape, erasure: Erasure) -> Sequence[Any]:
    """The keys of some that still have their id."""
    values = erasure.server, erasure.user, await last_hand(sql, erasure)
    return await shape.some_keys(sql, "server = ? AND user = ? AND number <= ?", *values)


async def replace_in_rows(sql: Sql, shape: Shape, erasure: Erasure, keys: Sequence[Any]) -> None:
    query = f"UPDATE {shape.name} SET user = ?3 WHERE {shape.among}"
    await sql.run(query, erasure.server, json.dumps(keys), erasure.alias)


async def drop_reasons(sql: Sql, erasure: Erasure) -> None:
    """Those that are about them, and the address of any reported message of theirs."""
    query = """UPDATE log SET reason = iif(reason = '', '', ?),
        detail = iif(kind = 'report', '', detail) WHERE server = ? AND user = ?"""
    await sql.run(query, DELETED, erasure.server, erasure.user)


async def replace_in_reasons(sql: Sql, server: int, unname: Callable[[str], str]) -> None:
    for shape in await introspection.shapes(sql):
        if shape.people and "reason" in shape.columns:
            where = f"WHERE {shape.in_server}"
            rows = await sql.rows(f"SELECT DISTINCT reason FROM {shape.name} {where}", server)
            await sql.run_each(
                f"UPDATE {shape.name} SET reason = ?3 {where} AND reason = ?2",
                ((server, old, new) for (old,) in rows if (new := unname(old)) != old),
            )


async def hands(sql: Sql, erasure: Erasure) -> list[int]:
    """Those that may name them. A void hand has no results to say who was in it."""
    query = """SELECT number FROM results WHERE server = ?1 AND user = ?2 UNION ALL
        SELECT number FROM hands INDEXED BY void_hands WHERE server = ?1 AND status = 'void'"""
    return await listed(sql, "number", query, erasure.server, erasure.alias)


async def replace_in_hands(sql: Sql, erasure: Erasure, numbers: Sequence[int]) -> None:
    query = _replacing("hands", f"server = ?4 AND number {_AMONG}", "players", "$")
    await sql.run(query, erasure.user, erasure.player, json.dumps(numbers), erasure.server)


async def tables(sql: Sql, erasure: Erasure, in_use: bool) -> list[int]:
    which = "INDEXED BY tables_in_use WHERE status != 'done'" if in_use else "WHERE status = 'done'"
    return await listed(sql, "id", f"SELECT id FROM tables {which} AND server = ?", erasure.server)


async def replace_in_tables(sql: Sql, erasure: Erasure, ids: Sequence[int]) -> None:
    """The log may be about them, and a night's name may be theirs, so both go. So does the whole
    state of a table that could not be read, and was paid out with its players still in it. A
    tournament has its table's id."""
    values = erasure.user, erasure.player, json.dumps(ids)
    emptied = "'$.log', json('[]'), '$.named', json('[]'), '$.forfeited', json('[]'), '$.name', ''"
    query = f"""UPDATE tables SET state = CASE
        WHEN NOT json_valid(state) THEN ''
        WHEN status = 'done' AND (json_extract(state, '$.phase') IS NOT 'closed') THEN ''
        WHEN json_extract(state, '$.host.id') = ?1
            THEN json_replace(state, {emptied}, '$.host', json(?2))
        ELSE json_replace(state, {emptied})
    END WHERE id {_AMONG}"""
    await sql.run(query, *values)
    query = _replacing("tournaments", f"id {_AMONG}", "state", "$.entrants", ".player")
    await sql.run(query, *values)


async def drop_marks(sql: Sql, server: int, mark: str) -> None:
    """Only open tables have marks, and of a deleted member's they keep just that of a kick."""
    # A patch's nulls remove keys. Building the object again would round the other waits.
    query = """UPDATE tables INDEXED BY tables_in_use SET state = json_patch(
        json_remove(state, '$.spent_banks."' || ?2 || '"'),
        json_object(
            'opener', replace(json_extract(state, '$.opener'), ?2, ''),
            'waits_left', json((SELECT json_group_object(key, NULL)
                FROM json_each(state, '$.waits_left') WHERE instr(key, ?2)))
        )
    ) WHERE status != 'done' AND server = ?1 AND instr(state, ?2) AND json_valid(state)"""
    await sql.run(query, server, mark)


def _replacing(table: str, where: str, column: str, array: str, within: str = "") -> str:
    """Puts the player `?2` in the place of the one whose id is `?1`, and empties damaged JSON."""
    own = f"FROM json_each({column}, '{array}') WHERE json_extract(value, '${within}.id') = ?1"
    return f"""UPDATE {table} SET {column} = CASE WHEN json_valid({column})
        THEN json_replace({column}, (SELECT fullkey || '{within}' {own}), json(?2)) ELSE '' END
        WHERE {where} AND CASE WHEN json_valid({column}) THEN EXISTS (SELECT 1 {own}) ELSE 1 END"""


async def transfers(sql: Sql, erasure: Erasure, bankroll: bool) -> list[int]:
    """Those of their bankroll, or of their seats and wagers, once the accounts are the alias's."""
    kind = "kind = 'bankroll'" if bankroll else "kind != 'bankroll'"
    accounts = f"(SELECT id FROM accounts WHERE server = ?1 AND user = ?2 AND {kind})"
    query = f"""SELECT id FROM transfers WHERE source IN {accounts}
        UNION SELECT id FROM transfers WHERE target IN {accounts}"""
    return await listed(sql, "id", query, erasure.server, erasure.alias)


async def replace_in_keys(sql: Sql, erasure: Erasure, ids: Sequence[int]) -> None:
    query = f"""UPDATE transfers SET key = substr(key, 1, length(key) - length(?1)) || ?2
        WHERE id {_AMONG} AND substr(key, -length(?1)) = ?1"""
    await sql.run(query, f":{erasure.user}", f":{erasure.alias}", json.dumps(ids))
