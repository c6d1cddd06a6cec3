"""Every server's club, behind one door."""

from bot.club.adjustments import Adjustments
from bot.club.care import Care
from bot.club.charter import Charters
from bot.club.customs import Customs
from bot.club.log import Log
from bot.club.mailboxes import Mailboxes
from bot.club.members import Members
from bot.club.nights import Nights
from bot.club.privacy import Privacy
from bot.club.questions import Questions
from bot.club.stakes import StakesBook
from bot.club.standings import Standings
from bot.store.database import Database, StoreError

__all__ = ["Club", "StoreError"]


class Club:
    def __init__(self, database: Database) -> None:
        self.members = Members(database)
        self.stakes = StakesBook(database)
        self.customs = Customs(database)
        self.mailboxes = Mailboxes(database)
        self.charters = Charters(database)
        self.adjustments = Adjustments(database)
        self.log = Log(database)
        self.care = Care(database)
        self.standings = Standings(database)
        self.nights = Nights(database)
        self.privacy = Privacy(database)
        self.questions = Questions()
