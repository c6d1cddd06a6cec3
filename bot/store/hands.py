"""Rows for hands: an open one is its deal and its moves, and a finished one its deal and facts.

An open hand's deal and moves are encrypted. A void hand keeps neither.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.games.contract import Move
from bot.games.facts import Facts
from bot.store import codec, encryption
from bot.store.encryption import Key
from bot.store.sql import ROWS, Sql
from bot.table.hand import Deal

_ROW = """SELECT h.number, h.table_id, t.channel, h.status, h.players, h.deal, h.facts, h.dealt_at
    FROM hands h JOIN tables t ON t.id = h.table_id"""


class HandRow(NamedTuple):
    number: int
    table_id: int
    channel: int
    status: str
    players: str
    deal: bytes | None
    facts: bytes | None
    dealt_at: float


class Withdrawn(ValueError):
    """The open hand has no deal, because the database is a backup that was restored."""


async def add(sql: Sql, key: Key, server: int, table_id: int, deal: Deal, at: float) -> int:
    """Open a hand, and return its number in the server."""
    label = encryption.hand_label(server, table_id, at)
    hidden = encryption.encrypt_deal(key, label, codec.dump_deal(deal))
    number = await sql.number("SELECT max(number) FROM hands WHERE server = ?", server) + 1
    query = """INSERT INTO hands
        (server, number, table_id, status, dealt_at, game, tournament, players, deal)
        VALUES (?, ?, ?, 'open', ?, ?, ?, ?, ?)"""
    public = deal.setup.game, deal.tournament, codec.dump_players(deal)
    await sql.run(query, server, number, table_id, at, *public, hidden)
    return number


async def replace_deal(sql: Sql, key: Key, server: int, number: int, deal: Deal) -> None:
    """Of an open hand."""
    where = "WHERE server = ? AND number = ?"
    ((table_id, at),) = await sql.rows(
        f"SELECT table_id, dealt_at FROM hands {where}", server, number
    )
    label = encryption.hand_label(server, table_id, at)
    hidden = encryption.encrypt_deal(key, label, codec.dump_deal(deal))
    await sql.run(f"UPDATE hands SET deal = ? {where}", hidden, server, number)


async def add_moves(
    sql: Sql, server: int, number: int, deal: Deal, first: int, moves: Sequence[Move]
) -> None:
    rows = [
        (server, number, place, encryption.encrypt_move(deal.salt_source, place, codec.dump(move)))
        for place, move in enumerate(moves, first)
    ]
    hand = "(SELECT id FROM hands WHERE server = column1 AND number = column2)"
    await sql.run_many(f"INSERT INTO moves SELECT {hand}, column3, column4 FROM ({ROWS})", rows)


async def read_open(sql: Sql, key: Key, server: int, number: int) -> tuple[Deal, list[Move]]:
    """Raises ValueError, which may be `OtherKey` or `Withdrawn`, if it cannot be read."""
    row = await get(sql, server, number)
    if row is None or row.status != "open":
        raise ValueError("The hand is not open.")
    if row.deal is None:
        raise Withdrawn
    label = encryption.hand_label(server, row.table_id, row.dealt_at)
    deal = codec.load_deal(encryption.decrypt_deal(key, label, row.deal), row.players)
    query = """SELECT move FROM moves JOIN hands ON id = hand_id
        WHERE server = ? AND number = ? ORDER BY sequence"""
    return deal, [
        codec.load(Move, encryption.decrypt_move(deal.salt_source, place, move))
        for place, move in enumerate(await sql.column(query, server, number))
    ]


async def finish(
    sql: Sql, server: int, number: int, deal: Deal, facts: Facts, nets: Mapping[int, int]
) -> None:
    """From now on it needs no key. A trigger deletes its moves."""
    query = """UPDATE hands SET status = 'finished', deal = ?, facts = ?
        WHERE server = ? AND number = ?"""
    await sql.run(query, codec.dump_deal(deal), codec.dump_facts(facts), server, number)
    rows = ((server, user, number, net) for user, net in nets.items())
    await sql.run_many(f"INSERT INTO results {ROWS}", rows)


async def set_facts(sql: Sql, server: int, number: int, facts: Facts) -> None:
    """Of a hand that has finished."""
    query = "UPDATE hands SET facts = ? WHERE server = ? AND number = ?"
    await sql.run(query, codec.dump_facts(facts), server, number)


async def void(sql: Sql, server: int, number: int) -> None:
    """A trigger drops its deal and its moves."""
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
