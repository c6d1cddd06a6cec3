"""Rows for clubs, their stakes and members, and the bot's own notes."""

import json
from collections.abc import Iterable
from dataclasses import astuple

from bot.store.database import IN_LIST, Row, Sql
from bot.table.stakes import Stakes


async def add_club(sql: Sql, server: int, default_stakes: str) -> None:
    query = "INSERT INTO clubs (server, default_stakes) VALUES (?, ?)"
    await sql.run(query, server, default_stakes)


async def default_stakes(sql: Sql, server: int) -> str | None:
    """Their key, or None if the server has no club yet."""
    return await sql.text("SELECT default_stakes FROM clubs WHERE server = ?", server)


async def set_default_stakes(sql: Sql, server: int, key: str) -> None:
    await sql.run("UPDATE clubs SET default_stakes = ? WHERE server = ?", key, server)


async def stakes(sql: Sql, server: int) -> list[Stakes]:
    query = """SELECT name, small_blind, big_blind, ante, min_buyin, max_buyin FROM stakes
        WHERE server = ? ORDER BY big_blind, key"""
    return await sql.records(Stakes, query, server)


async def put_stakes(sql: Sql, server: int, stakes: Stakes) -> None:
    query = "REPLACE INTO stakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    await sql.run(query, server, stakes.key, *astuple(stakes))


async def remove_stakes(sql: Sql, server: int, key: str) -> None:
    await sql.run("DELETE FROM stakes WHERE server = ? AND key = ?", server, key)


async def house_rules(sql: Sql, server: int, game: str) -> str | None:
    query = "SELECT rules FROM house_rules WHERE server = ? AND game = ?"
    return await sql.text(query, server, game)


async def put_house_rules(sql: Sql, server: int, game: str, rules: str) -> None:
    await sql.run("REPLACE INTO house_rules VALUES (?, ?, ?)", server, game, rules)


async def settings(sql: Sql, server: int) -> str | None:
    row = await sql.cached_row("clubs", "SELECT charter FROM clubs WHERE server = ?", server)
    return row[0] if row else None


async def put_settings(sql: Sql, server: int, text: str) -> None:
    await sql.run("UPDATE clubs SET charter = ? WHERE server = ?", text, server)


async def member(sql: Sql, server: int, user: int) -> Row | None:
    """Their name and username."""
    query = "SELECT name, username FROM members WHERE server = ? AND user = ?"
    return await sql.cached_row("members", query, server, user)


async def is_member(sql: Sql, server: int, user: int) -> bool:
    return await member(sql, server, user) is not None


async def members(sql: Sql, server: int) -> list[int]:
    return await sql.column("SELECT user FROM members WHERE server = ? ORDER BY user", server)


async def names(sql: Sql, server: int) -> list[Row]:
    """Read as one value: for each row, the reader's thread would wait for the interpreter."""
    query = """SELECT json_group_array(json_array(user, name, username)) FROM members
        WHERE server = ?"""
    return list(map(tuple, json.loads(await sql.value(query, server))))


async def put_member(sql: Sql, server: int, user: int, at: float, name: Row) -> None:
    query = """INSERT INTO members (server, user, joined_at, name, username) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (server, user) DO UPDATE SET (name, username) = (?4, ?5)"""
    await sql.run(query, server, user, at, *name)


async def mark_key(sql: Sql) -> str:
    return str(await sql.constant("SELECT value FROM meta WHERE key = 'mark key'"))


async def restrictions(sql: Sql, server: int, hashed_ids: Iterable[str]) -> dict[str, str]:
    query = f"SELECT mark, restraints FROM marks WHERE server = ? AND mark {IN_LIST}"
    return dict(await sql.rows(query, server, json.dumps(list(hashed_ids))))


async def put_restrictions(sql: Sql, server: int, hashed_id: str, text: str) -> None:
    await sql.run("REPLACE INTO marks VALUES (?, ?, ?)", server, hashed_id, text)


async def dm_preference(sql: Sql, user: int) -> Row | None:
    columns = "wanted, channel, closed, language, discord_language"
    return await sql.cached_row(
        "mailboxes", f"SELECT {columns} FROM mailboxes WHERE user = ?", user
    )


async def put_dm_preference(sql: Sql, user: int, row: Row) -> None:
    await sql.run("REPLACE INTO mailboxes VALUES (?, ?, ?, ?, ?, ?)", user, *row)


async def note(sql: Sql, key: str) -> str | None:
    return await sql.text("SELECT value FROM meta WHERE key = ?", key)


async def put_note(sql: Sql, key: str, value: str) -> None:
    await sql.run("REPLACE INTO meta VALUES (?, ?)", key, value)
