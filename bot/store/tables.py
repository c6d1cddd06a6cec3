"""Rows for tables, their seats and the messages that they have sent."""

from collections.abc import Mapping

from bot.store.sql import ROWS, Row, Sql


async def add(
    sql: Sql, server: int, channel: int, practice: bool, at: float, lobby: int = 0
) -> int:
    query = """INSERT INTO tables (server, channel, practice, status, version, state, opened_at,
        lobby) VALUES (?, ?, ?, 'open', 0, '', ?, ?)"""
    await sql.run(query, server, channel, practice, at, lobby)
    return await sql.number("SELECT last_insert_rowid()")


async def version(sql: Sql, table_id: int) -> int:
    return int(await sql.value("SELECT version FROM tables WHERE id = ?", table_id))


async def save(
    sql: Sql, table_id: int, version: int, state: str, closed: bool, channel: int
) -> None:
    query = "UPDATE tables SET version = ?, state = ?, status = ?, channel = ? WHERE id = ?"
    await sql.run(query, version, state, "closed" if closed else "open", channel, table_id)


async def save_seats(sql: Sql, table_id: int, chips: Mapping[int, int]) -> None:
    await sql.run("DELETE FROM seats WHERE table_id = ?", table_id)
    await sql.run_many(f"INSERT INTO seats {ROWS}", ((table_id, *seat) for seat in chips.items()))


async def state(sql: Sql, server: int, channel: int, table_id: int) -> str:
    query = "SELECT state FROM tables WHERE id = ? AND server = ? AND channel = ?"
    return await sql.text(query, table_id, server, channel) or ""


async def save_tournament(sql: Sql, server: int, tournament: int, state: str) -> None:
    await sql.run("REPLACE INTO tournaments VALUES (?, ?, ?)", tournament, server, state)


async def tournament(sql: Sql, tournament_id: int) -> str:
    return await sql.value("SELECT state FROM tournaments WHERE id = ?", tournament_id) or ""


async def in_use(sql: Sql) -> list[Row]:
    """Each with the id of its home, which is its own unless it has a lobby."""
    query = """SELECT iif(lobby, lobby, id), id, server, channel, state FROM tables
        WHERE status != 'done' ORDER BY id"""
    return await sql.rows(query)


async def wind_up(sql: Sql, table_id: int) -> None:
    """Close a table without reading it. Its seats must have been paid out."""
    await sql.run("UPDATE tables SET status = 'done' WHERE id = ?", table_id)
    await sql.run("DELETE FROM seats WHERE table_id = ?", table_id)
    query = "UPDATE hands SET status = 'void' WHERE table_id = ? AND status = 'open'"
    await sql.run(query, table_id)


async def retire(sql: Sql, table_id: int) -> None:
    await sql.run("UPDATE tables SET status = 'done' WHERE id = ? AND status = 'closed'", table_id)
    await sql.run("DELETE FROM messages WHERE table_id = ?", table_id)


async def messages(sql: Sql, table_id: int) -> list[Row]:
    query = """SELECT user, hand, message, live, turn, replaces, panel, notice, called FROM messages
        WHERE table_id = ?"""
    return await sql.rows(query, table_id)


async def put_message(sql: Sql, table_id: int, user: int, row: Row) -> None:
    await sql.run_many(f"REPLACE INTO messages {ROWS}", [(table_id, user, *row)])
