"""Servers that have removed the bot, and the deletion of all that is theirs."""

import json
from collections.abc import Sequence
from typing import Any

from bot.store import clubs, introspection, purges
from bot.store.database import Sql
from bot.store.introspection import Shape

PURGING = 0
"""Stands for the time of removal once the rows have begun to go, which nothing takes back."""


async def servers(sql: Sql) -> dict[int, float | None]:
    """Every club, and when its server removed the bot."""
    return dict(await sql.rows("SELECT server, removed_at FROM clubs"))


async def with_this_bot(sql: Sql) -> dict[int, bool]:
    """Every club, and whether its server has the running bot as far as is known."""
    rows = await sql.rows("SELECT server, removed_at IS NULL AND other_bot IS NULL FROM clubs")
    return {server: bool(has_it) for server, has_it in rows}


async def note_bot(sql: Sql, application: int) -> None:
    """Under another bot's token, the clubs so far are set aside as those of the last bot."""
    last = int(await clubs.note(sql, "application") or 0)
    if last != application:
        await sql.run("UPDATE clubs SET other_bot = ? WHERE other_bot IS NULL", last)
        await sql.run("UPDATE clubs SET other_bot = NULL WHERE other_bot = ?", application)
        await clubs.put_note(sql, "application", str(application))


async def note_removal(sql: Sql, server: int, at: float) -> None:
    query = "UPDATE clubs SET removed_at = ? WHERE server = ? AND removed_at IS NULL"
    await sql.run(query, at, server)


async def note_return(sql: Sql, server: int) -> None:
    query = """UPDATE clubs SET removed_at = NULL, other_bot = NULL
        WHERE server = ? AND removed_at IS NOT ?"""
    await sql.run(query, server, PURGING)


async def begin_purge(sql: Sql, server: int, removed_by: float) -> bool:
    """Not if the bot is back, or a table has yet to close. Mailboxes go while `members` can still
    say whose they were."""
    query = """UPDATE clubs SET removed_at = ?3 WHERE server = ?1 AND removed_at <= ?2
        AND NOT EXISTS (SELECT 1 FROM tables WHERE status != 'done' AND server = ?1)"""
    await sql.run(query, server, removed_by, PURGING)
    if await sql.value("SELECT removed_at FROM clubs WHERE server = ?", server) != PURGING:
        return False
    await purges.note(sql, await purges.name_of(sql, server))
    query = """DELETE FROM mailboxes WHERE user IN (SELECT user FROM members WHERE server = ?1)
        AND user NOT IN (SELECT user FROM members WHERE server != ?1)"""
    await sql.run(query, server)
    return True


async def order(sql: Sql) -> list[Shape]:
    """The club's own row goes last, since it says that the purge is unfinished."""
    return sorted(await introspection.shapes(sql), key=lambda shape: shape.name == "clubs")


async def purge(sql: Sql, shape: Shape, server: int, keys: Sequence[Any]) -> None:
    await sql.run(f"DELETE FROM {shape.name} WHERE {shape.among}", server, json.dumps(keys))
