"""A member's language, and whether their cards go to them by DM. Both hold in every server."""

from dataclasses import astuple, dataclass
from typing import Any

from bot.frozen import replace
from bot.store import clubs, erasures
from bot.store.database import DatabaseClient, Sql


@dataclass(frozen=True, slots=True)
class DmPreference:
    wanted: bool = True
    channel: int | None = None
    closed: bool = False
    """Discord refused a DM, so none is tried until the member next joins a table or asks."""
    language: str = ""
    """If they have chosen one."""
    discord_language: str = ""
    """As it was last seen, since no DM is told it."""

    @property
    def open(self) -> bool:
        return self.wanted and not self.closed


class DmPreferences(DatabaseClient):
    async def of(self, user: int) -> DmPreference:
        return await _of(self._database.reader, user)

    async def update(self, user: int, **changes: Any) -> DmPreference:
        preference = await self.of(user)
        if replace(preference, **changes) != preference:
            async with self._database.transaction() as sql:
                preference = replace(await _of(sql, user), **changes)
                await clubs.put_dm_preference(sql, user, astuple(preference))
        return preference

    async def note_channel(self, user: int, channel: int) -> None:
        """Unless they have deleted their data while Discord was opening it."""
        async with self._database.transaction() as sql:
            if await erasures.servers_of(sql, user):
                preference = replace(await _of(sql, user), channel=channel)
                await clubs.put_dm_preference(sql, user, astuple(preference))


async def _of(sql: Sql, user: int) -> DmPreference:
    row = await clubs.dm_preference(sql, user)
    return DmPreference(bool(row[0]), row[1], bool(row[2]), *row[3:]) if row else DmPreference()
