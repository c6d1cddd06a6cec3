"""Which language a club or a member is spoken to in."""

from contextlib import suppress

from bot.club import settings
from bot.club.dm_preferences import DmPreferences
from bot.store.database import Database, DatabaseClient, StoreError
from bot.text.language import ENGLISH


class Languages(DatabaseClient):
    """If the database cannot be read the answer is English, so that the fault can still be told."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._preferences = DmPreferences(database)

    async def of_club(self, server: int) -> str:
        with suppress(StoreError):
            return (await settings.read(self._database.reader, server)).language
        return ENGLISH

    async def of_member(self, server: int, user: int, discord_language: str | None = None) -> str:
        """Their own choice, else their Discord's if the bot speaks it, else the club's. Without
        `discord_language`, the one that was last noted stands in."""
        with suppress(StoreError):
            own = await self._preferences.of(user)
            seen = own.discord_language if discord_language is None else discord_language
            return own.language or seen or await self.of_club(server)
        return ENGLISH

    async def note(self, user: int, discord_language: str) -> None:
        await self._preferences.update(user, discord_language=discord_language)
