"""The night's books."""

from bot.store.database import Database


class Nights:
    def __init__(self, database: Database) -> None:
        self._database = database
