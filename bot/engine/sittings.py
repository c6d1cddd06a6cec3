"""Keeps the night's books up with play."""

from bot.engine.change import Change
from bot.store.database import Sql


async def note(sql: Sql, change: Change) -> None:
    pass
