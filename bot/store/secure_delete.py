"""What is deleted must also leave the bytes of the file and of its write-ahead log."""

from bot.store.database import Database, Sql

LARGEST_REBUILT = 32 * 2**20
"""Bytes. Rebuilding holds up every table, so a larger file goes without."""
_READERS_WAIT = 250
"""Milliseconds."""
_BYTES_IN_USE = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""


async def note_remains(sql: Sql) -> None:
    await sql.run("REPLACE INTO meta VALUES ('remains', '')")


async def has_remains(sql: Sql) -> bool:
    return bool(await sql.row("SELECT 1 FROM meta WHERE key = 'remains'"))


async def shred(database: Database) -> None:
    """A backup or an audit under way keeps the log from being emptied, and the note then stays."""
    async with database.exclusive() as sql:
        size = await sql.number(_BYTES_IN_USE)
        if size <= LARGEST_REBUILT:
            # A row that SQLite once moved between pages can leave a copy in the unused part of one.
            await sql.run("PRAGMA temp_store = MEMORY")
            await sql.run("VACUUM")
        busy = await _empty_log(sql)
        if not busy:
            await sql.run("DELETE FROM meta WHERE key = 'remains'")


async def _empty_log(sql: Sql) -> bool:
    """Whether a reader was in the way."""
    usual = await sql.value("PRAGMA busy_timeout")
    await sql.run(f"PRAGMA busy_timeout = {_READERS_WAIT}")
    try:
        return bool(await sql.value("PRAGMA wal_checkpoint(TRUNCATE)"))
    finally:
        await sql.run(f"PRAGMA busy_timeout = {usual}")
