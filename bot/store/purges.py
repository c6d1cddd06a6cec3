"""Remembers which clubs have been deleted, so that no restored copy brings one back."""

from hashlib import sha256

from bot.store.sql import Sql

_FIRST_TRANSFER = """SELECT min(at) FROM transfers WHERE source =
    (SELECT id FROM accounts WHERE server = ? AND kind = 'house')"""


async def name_of(sql: Sql, server: int) -> str:
    """It shows no id, and differs from that of any club that the server founds later."""
    founded = await sql.value(_FIRST_TRANSFER, server)
    return f"purged {sha256(f'{server} {founded}'.encode()).hexdigest()}"


async def note(sql: Sql, name: str) -> None:
    await sql.run("REPLACE INTO meta VALUES (?, '')", name)


async def names(sql: Sql) -> list[str]:
    return await sql.column("SELECT key FROM meta WHERE key LIKE 'purged %'")
