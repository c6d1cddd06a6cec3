"""Hands: their deals, moves and facts."""

from bot.store.migrations.migration import Migration


async def migrate(migration: Migration) -> None:
    pass
