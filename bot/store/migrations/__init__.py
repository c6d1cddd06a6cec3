"""Brings a database, or an empty file, to today's schema."""

import logging
import sqlite3
from importlib.resources import files

import aiosqlite

from bot.store.encryption import Key
from bot.store.migrations import schema_8
from bot.store.migrations.migration import Migration

log = logging.getLogger(__name__)

OLDEST_SCHEMA = 7
"""That of the first release."""
_LATER = {8: schema_8.migrate}
SCHEMA_VERSION = max(_LATER)


async def migrate(connection: aiosqlite.Connection, version: int, key: Key) -> None:
    """In one transaction, which is left open on failure. An empty file's version is 0."""
    migration = Migration(connection)
    await migration.script("BEGIN IMMEDIATE")
    if not version:
        await migration.script((files(__name__) / "schema_7.sql").read_text(encoding="utf-8"))
    else:
        log.info("Upgrading the database, which takes about a minute for 100,000 hands.")
        await migration.run("REPLACE INTO meta VALUES ('rebuild due', 1)")
    for number, step in _LATER.items():
        if number > version:
            await step(migration, key)
    await migration.script(f"PRAGMA user_version = {SCHEMA_VERSION}; COMMIT")


async def rebuild_if_due(connection: aiosqlite.Connection) -> None:
    """After a migration, give back the space of the old rows and leave no trace of them.

    It stays due until it is done, so a crash or a full disk only puts it off to the next start.
    """
    if not await connection.execute_fetchall("SELECT 1 FROM meta WHERE key = 'rebuild due'"):
        return
    log.info("Compacting the upgraded database.")
    try:
        await connection.execute_fetchall("VACUUM")
        ((busy, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        if not busy:
            await connection.execute_fetchall("DELETE FROM meta WHERE key = 'rebuild due'")
    except sqlite3.OperationalError as error:
        log.warning("The database will be compacted at the next start instead: %s.", error)
