"""Brings a database, or an empty file, to today's schema."""

from importlib.resources import files

import aiosqlite

from bot.store.migrations import schema_8
from bot.store.migrations.migration import Migration

OLDEST_SCHEMA = 7
"""That of the first release."""
_LATER = {8: schema_8.migrate}
SCHEMA_VERSION = max(_LATER)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    """In one transaction, which is left open on failure. An empty file's version is 0."""
    migration = Migration(connection)
    await migration.script("BEGIN IMMEDIATE")
    if not version:
        await migration.script((files(__name__) / "schema_7.sql").read_text(encoding="utf-8"))
    for number, step in _LATER.items():
        if number > version:
            await step(migration)
    await migration.script(f"PRAGMA user_version = {SCHEMA_VERSION}; COMMIT")
