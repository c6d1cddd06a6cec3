"""Rows for finished hands that have been undone or corrected."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.store.sql import IN_LIST, ROWS, Sql

UNDONE = """EXISTS (SELECT 1 FROM corrections c
    WHERE c.server = h.server AND c.hand = h.number AND c.undone)"""
"""A condition on the hand `h`."""


class Correction(NamedTuple):
    hand: int
    entry: int
    user: int
    chips: int
    undone: bool


async def add(
    sql: Sql, server: int, hand: int, entry: int, chips: Mapping[int, int], undone: bool
) -> None:
    rows = ((server, hand, entry, user, gain, undone) for user, gain in chips.items())
    await sql.run_many(f"INSERT INTO corrections {ROWS}", rows)


async def of_hands(sql: Sql, server: int, numbers: Collection[int]) -> list[Correction]:
    """In order, and in each whoever gave chips first."""
    query = f"""SELECT hand, entry, user, chips, undone FROM corrections
        WHERE server = ? AND hand {IN_LIST} ORDER BY entry, chips"""
    return await sql.records(Correction, query, server, json.dumps(list(numbers)))


async def add_to_result(sql: Sql, server: int, hand: int, user: int, chips: int) -> None:
    query = "UPDATE results SET net = net + ? WHERE server = ? AND user = ? AND number = ?"
    await sql.run(query, chips, server, user, hand)


async def paid_at(sql: Sql, server: int, hand: int) -> float | None:
    """When the hand, or the match that it ended, moved its chips. None if it moved none."""
    one = "SELECT at FROM transfers WHERE key > '{0}:' || ?1 || ':' AND key < '{0}:' || ?1 || ';'"
    query = f"SELECT min(at) FROM ({one.format('hand')} UNION ALL {one.format('match')})"
    at: float | None = await sql.value(query, f"{server}:{hand}")
    return at
