"""Makes a newly opened file ready: durable, and at today's schema."""

from pathlib import Path

import aiosqlite

from bot.store.backups import copy_to, hide_live_cards
from bot.store.connection import APPLICATION_ID, FULL_SYNC, schema_version
from bot.store.encryption import Key
from bot.store.migrations import SCHEMA_VERSION, migrate, rebuild_if_due

_DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
_SECURE_DELETE = "PRAGMA secure_delete = ON;"
"""Only some builds of SQLite overwrite a deleted or migrated row by themselves."""


async def prepare(connection: aiosqlite.Connection, path: Path, key: Key) -> None:
    version = await schema_version(connection, path)
    if not version and await connection.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise OSError("it is not a Homegame database")
    await connection.executescript(f"{FULL_SYNC} {_DURABLE} {_SECURE_DELETE}")
    if version < SCHEMA_VERSION:
        if version:
            copy = path.with_name(f"{path.name}.schema-{version}")
            await copy_to(connection, copy, hide_live_cards)
        await migrate(connection, version, key)
    await rebuild_if_due(connection)
    # A file that cannot be written should fail now, and not at the first bet.
    await connection.executescript(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)};")
