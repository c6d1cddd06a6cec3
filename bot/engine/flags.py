"""Signs of collusion."""

from bot.store.database import Database


class Flags:
    def __init__(self, database: Database) -> None:
        self._database = database
