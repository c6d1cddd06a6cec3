"""Rows that a restore reads from the database it replaces, and changes in the one it makes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store.connection import connect, reporting
from bot.store.removals import PURGING
from bot.store.sql import Row, Sql


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Sql]:
    """Whatever its schema, since going back from a newer release is one reason to restore."""
    with reporting("The database failed"):
        async with connect(path, "ro") as connection:
            # SQLite then reads what it can of a file that has been cut short.
            await connection.executescript("PRAGMA writable_schema = ON;")
            yield Sql(connection)


async def last_activity(sql: Sql) -> float:
    query = """SELECT max(at) FROM (SELECT max(at) AS at FROM log
        UNION ALL SELECT at FROM transfers WHERE id = (SELECT max(id) FROM transfers))"""
    return float(await sql.value(query) or 0)


async def marks(sql: Sql) -> dict[tuple[int, str], str]:
    """By server and hashed id."""
    rows = await sql.rows("SELECT server, mark, restraints FROM marks")
    return {(server, mark): text for server, mark, text in rows}


async def log_subjects(sql: Sql) -> dict[Row, int]:
    """Whom each entry of the log is about, by its server, number and time."""
    rows = await sql.rows("SELECT server, number, at, user FROM log WHERE user != 0")
    return {row[:3]: row[3] for row in rows}


async def mailbox_owners(sql: Sql) -> set[int]:
    return set(await sql.column("SELECT user FROM mailboxes"))


async def withdraw_open_hands(sql: Sql) -> int:
    """Each is voided at the next start, with the reason. Returns how many there are."""
    await sql.run("DELETE FROM moves")
    await sql.run("UPDATE hands SET deal = NULL WHERE status = 'open'")
    return await sql.number("SELECT changes()")


async def doom(sql: Sql, server: int) -> None:
    """So that the next purge deletes it."""
    await sql.run("UPDATE tables SET status = 'done' WHERE server = ?", server)
    await sql.run("UPDATE clubs SET removed_at = ? WHERE server = ?", PURGING, server)
