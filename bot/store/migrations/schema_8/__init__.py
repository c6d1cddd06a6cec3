"""From schema 7 to 8. Its steps work on JSON, and import none of today's records."""

from bot.store.migrations.migration import Migration
from bot.store.migrations.schema_8 import club, hands, tables


async def migrate(migration: Migration) -> None:
    await hands.migrate(migration)
    await club.migrate(migration)
    await tables.migrate(migration)
