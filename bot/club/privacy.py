"""A member's data, and a server's."""

from bot.store.database import Database


class Privacy:
    def __init__(self, database: Database) -> None:
        self._database = database
