"""Standings, seasons and statistics."""

from bot.store.database import Database


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database
