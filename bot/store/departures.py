"""Rows for the stacks that members have lately taken from cash tables."""

from typing import NamedTuple

from bot.store.database import Sql

_IS = "server = ? AND user = ? AND small_blind = ? AND big_blind = ?"


class Key(NamedTuple):
    server: int
    user: int
    small_blind: int
    big_blind: int


async def add(sql: Sql, key: Key, stack: int, at: float, since: float) -> None:
    """Of two stacks left since that time, the larger counts. Older rows go."""
    await sql.run("DELETE FROM departures WHERE server = ? AND at < ?", key.server, since)
    if stack >= await stack_left(sql, key, since):
        await sql.run("REPLACE INTO departures VALUES (?, ?, ?, ?, ?, ?)", *key, stack, at)


async def stack_left(sql: Sql, key: Key, since: float) -> int:
    query = f"SELECT stack FROM departures WHERE {_IS} AND at >= ?"
    return await sql.value(query, *key, since) or 0


async def brought_back(sql: Sql, key: Key, chips: int) -> None:
    await sql.run(f"DELETE FROM departures WHERE {_IS} AND stack <= ?", *key, chips)
