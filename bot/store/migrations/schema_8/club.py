"""The club: its settings, members and standings."""

from bot.store.migrations.migration import Migration


async def migrate(migration: Migration) -> None:
    pass
