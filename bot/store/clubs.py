"""Rows for clubs, their stakes and members, and the bot's own notes."""

import json
from collections.abc import Iterable

from bot.store.database import Row, Sql


async def add_club(sql: Sql, server: int, default_stakes: str) -> None:
    await sql.run(
        "INSERT INTO clubs (server, default_stakes) VALUES (?, ?)", server, default_stakes
    )


async def default_stakes(sql: Sql, server: int) -> str | None:
    """Their key, or None if the server has no club yet."""
    key: str | None = await sql.value("SELECT default_stakes FROM clubs WHERE server = ?", server)
    return key


async def set_default_stakes(sql: Sql, server: int, key: str) -> None:
    await sql.run("UPDATE clubs SET default_stakes = ? WHERE server = ?", key, server)


async def stakes(sql: Sql, server: int) -> list[Row]:
    return await sql.rows(
        "SELECT name, small_blind, big_blind, ante, min_buyin, max_buyin FROM stakes"
        " WHERE server = ? ORDER BY big_blind, key",
        server,
    )


async def put_stakes(sql: Sql, server: int, key: str, row: Row) -> None:
    await sql.run("REPLACE INTO stakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", server, key, *row)


async def remove_stakes(sql: Sql, server: int, key: str) -> None:
    await sql.run("DELETE FROM stakes WHERE server = ? AND key = ?", server, key)


async def house_rules(sql: Sql, server: int, game: str) -> str | None:
    rules: str | None = await sql.value(
        "SELECT rules FROM house_rules WHERE server = ? AND game = ?", server, game
    )
    return rules


async def put_house_rules(sql: Sql, server: int, game: str, rules: str) -> None:
    await sql.run("REPLACE INTO house_rules VALUES (?, ?, ?)", server, game, rules)


async def settings(sql: Sql, server: int) -> str | None:
    text: str | None = await sql.value("SELECT charter FROM clubs WHERE server = ?", server)
    return text


async def put_settings(sql: Sql, server: int, text: str) -> None:
    await sql.run("UPDATE clubs SET charter = ? WHERE server = ?", text, server)


async def member(sql: Sql, server: int, user: int) -> Row | None:
    """Their name and username."""
    return await sql.row(
        "SELECT name, username FROM members WHERE server = ? AND user = ?", server, user
    )


async def is_member(sql: Sql, server: int, user: int) -> bool:
    return await member(sql, server, user) is not None


async def members(sql: Sql, server: int) -> list[int]:
    rows = await sql.rows("SELECT user FROM members WHERE server = ? ORDER BY user", server)
    return [user for (user,) in rows]


async def names(sql: Sql, server: int) -> list[Row]:
    return await sql.rows("SELECT user, name, username FROM members WHERE server = ?", server)


async def put_member(sql: Sql, server: int, user: int, at: float, name: Row) -> None:
    await sql.run(
        "INSERT INTO members (server, user, joined_at, name, username) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (server, user)"
        " DO UPDATE SET name = excluded.name, username = excluded.username",
        server,
        user,
        at,
        *name,
    )


async def restrictions(sql: Sql, server: int, hashed_ids: Iterable[str]) -> dict[str, str]:
    rows = await sql.rows(
        "SELECT mark, restraints FROM marks"
        " WHERE server = ? AND mark IN (SELECT value FROM json_each(?))",
        server,
        json.dumps(list(hashed_ids)),
    )
    return dict(rows)


async def put_restrictions(sql: Sql, server: int, hashed_id: str, text: str) -> None:
    await sql.run("REPLACE INTO marks VALUES (?, ?, ?)", server, hashed_id, text)


async def dm_preference(sql: Sql, user: int) -> Row | None:
    return await sql.row("SELECT wanted, channel, closed FROM mailboxes WHERE user = ?", user)


async def put_dm_preference(sql: Sql, user: int, row: Row) -> None:
    await sql.run("REPLACE INTO mailboxes VALUES (?, ?, ?, ?)", user, *row)


async def note(sql: Sql, key: str) -> str | None:
    value: str | None = await sql.value("SELECT value FROM meta WHERE key = ?", key)
    return value


async def put_note(sql: Sql, key: str, value: str) -> None:
    await sql.run("REPLACE INTO meta VALUES (?, ?)", key, value)
