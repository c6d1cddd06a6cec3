"""Rows for hands: an open one is its deal and its moves, and a finished one its facts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.games.contract import Move
from bot.games.facts import Facts
from bot.store import codec
from bot.store.database import Sql

_ID = "(SELECT id FROM hands WHERE server = ? AND number = ?)"
_ROW = """SELECT h.number, h.table_id, t.channel, h.status, h.deal, h.facts, h.dealt_at
    FROM hands h JOIN tables t ON t.id = h.table_id"""


class HandRow(NamedTuple):
    number: int
    table_id: int
    channel: int
    status: str
    deal: str
    facts: str
    dealt_at: float


async def add(sql: Sql, server: int, table_id: int, deal: str, at: float) -> int:
    """Open a hand, and return its number in the server."""
    number = await sql.number("SELECT max(number) FROM hands WHERE server = ?", server) + 1
    query = """INSERT INTO hands (server, number, table_id, status, deal, dealt_at)
        VALUES (?, ?, ?, 'open', ?, ?)"""
    await sql.run(query, server, number, table_id, deal, at)
    return number


async def add_moves(sql: Sql, server: int, number: int, first: int, moves: Sequence[Move]) -> None:
    rows = ((server, number, place, codec.dump(move)) for place, move in enumerate(moves, first))
    await sql.run_each(f"INSERT INTO moves VALUES ({_ID}, ?, ?)", rows)


async def moves(sql: Sql, server: int, number: int) -> list[Move]:
    query = f"SELECT move FROM moves WHERE hand_id = {_ID} ORDER BY sequence"
    return [codec.load(Move, text) for text in await sql.column(query, server, number)]


async def finish(sql: Sql, server: int, number: int, facts: Facts, nets: Mapping[int, int]) -> None:
    await set_facts(sql, server, number, facts)
    await sql.run(f"DELETE FROM moves WHERE hand_id = {_ID}", server, number)
    rows = ((server, user, number, net) for user, net in nets.items())
    await sql.run_each("INSERT INTO results VALUES (?, ?, ?, ?)", rows)


async def set_facts(sql: Sql, server: int, number: int, facts: Facts) -> None:
    query = "UPDATE hands SET status = 'finished', facts = ? WHERE server = ? AND number = ?"
    await sql.run(query, codec.dump_facts(facts), server, number)


async def void(sql: Sql, server: int, number: int) -> None:
    query = "UPDATE hands SET status = 'void' WHERE server = ? AND number = ? AND status = 'open'"
    await sql.run(query, server, number)


async def get(sql: Sql, server: int, number: int) -> HandRow | None:
    return await sql.record(HandRow, f"{_ROW} WHERE h.server = ? AND h.number = ?", server, number)


async def played_by(sql: Sql, server: int, user: int, skip: int, most: int) -> list[HandRow]:
    """The newest first."""
    query = f"""{_ROW} WHERE h.server = ?1 AND h.number IN (SELECT number FROM results
        WHERE server = ?1 AND user = ?2 ORDER BY number DESC LIMIT ?4 OFFSET ?3)
        ORDER BY h.number DESC"""
    return await sql.records(HandRow, query, server, user, skip, most)
