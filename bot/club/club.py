"""Everything that can be asked of, or done to, any server's club."""

import asyncio

from bot.club.adjustments import Adjustments
from bot.club.confirmations import Questions
from bot.club.default_rules import DefaultRules
from bot.club.dm_preferences import DmPreferences
from bot.club.imports.importing import Imports
from bot.club.languages import Languages
from bot.club.log import Log
from bot.club.members import Members
from bot.club.nights import Nights
from bot.club.privacy import Privacy
from bot.club.seasons import Seasons
from bot.club.self_limits import SelfLimits
from bot.club.settings import SettingsStore
from bot.club.stakes import StakesStore
from bot.club.standings import Standings
from bot.store.database import Database, StoreError
from bot.store.long_reads import InProcess, LongReads

__all__ = ["Club", "StoreError"]


class Club:
    def __init__(self, database: Database, in_process: InProcess = asyncio.to_thread) -> None:
        self.long_reads = LongReads(database, in_process)
        self.members = Members(database)
        self.stakes = StakesStore(database)
        self.default_rules = DefaultRules(database)
        self.dm_preferences = DmPreferences(database)
        self.languages = Languages(database)
        self.settings = SettingsStore(database)
        self.adjustments = Adjustments(database)
        self.log = Log(database)
        self.self_limits = SelfLimits(database)
        self.standings = Standings(database, self.long_reads)
        self.imports = Imports(database, self.long_reads)
        self.seasons = Seasons(database)
        self.nights = Nights(database, self.long_reads)
        self.privacy = Privacy(database)
        self.privacy.on_erased.append(self.imports.forget)
        self.questions = Questions()
