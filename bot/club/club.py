"""Every server's club, behind one door."""

from bot.club.customs import Customs
from bot.club.mailboxes import Mailboxes
from bot.club.members import Members
from bot.club.stakes import StakesBook
from bot.store.database import Database, StoreError

__all__ = ["Club", "StoreError"]


class Club:
    def __init__(self, database: Database) -> None:
        self.members = Members(database)
        self.stakes = StakesBook(database)
        self.customs = Customs(database)
        self.mailboxes = Mailboxes(database)
