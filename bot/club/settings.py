"""A club's settings, which its admins choose."""

import json
from collections.abc import Callable
from dataclasses import asdict
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from bot.frozen import replace
from bot.store import clubs, codec, log
from bot.store.database import DatabaseClient, Sql
from bot.stored import stored
from bot.text.language import ENGLISH
from bot.text.phrases import Refusal

STARTING_BANKROLL = 10_000
MOST_CHANNELS = 25


@stored("club settings")
class ClubSettings:
    starting_bankroll: int = STARTING_BANKROLL
    daily_floor: int | None = None
    """None is two default buy-ins, up to the starting bankroll, and 0 turns `/daily` off."""
    loss_cap: int | None = None
    """The most that any member may lose in a day."""
    time_zone: str = "UTC"
    manager_role: int | None = None
    anyone_opens: bool = True
    host_role: int | None = None
    """Who may open tables besides admins, unless anyone may."""
    channels: tuple[int, ...] = ()
    """Where tables may be, with their threads. None listed means anywhere."""
    log_channel: int | None = None
    season: int = 1
    collusion_flags: bool = True
    league_best: int | None = None
    """How many of a member's tournaments count in a season's points. None is all."""
    season_ends: str | None = None
    """The season's last day, as `2027-03-26`."""
    language: str = ENGLISH
    """Of all that everyone sees."""

    @property
    def last_day(self) -> date | None:
        return date.fromisoformat(self.season_ends) if self.season_ends else None

    @property
    def season_over_at(self) -> float | None:
        last = self.last_day
        return (
            datetime.combine(last + timedelta(1), time(), self.zone).timestamp() if last else None
        )

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def day(self, at: float) -> date:
        return datetime.fromtimestamp(at, self.zone).date()

    def midnight(self, at: float, days_on: int = 0) -> float:
        """When this moment's day began, or when a later one will."""
        return datetime.combine(self.day(at) + timedelta(days_on), time(), self.zone).timestamp()

    def allowing(self, channel: int) -> "ClubSettings":
        channels = tuple(dict.fromkeys((*self.channels, channel)))
        if len(channels) > MOST_CHANNELS:
            raise Refusal("The list can have {n} channels. Take one off it first.", n=MOST_CHANNELS)
        return replace(self, channels=channels)

    def without(self, channel: int) -> "ClubSettings":
        if channel not in self.channels:
            raise Refusal(
                "That channel isn't on the list. With none listed, tables may be anywhere: name the"
                " ones that you want with allow_channel."
            )
        return replace(self, channels=tuple(kept for kept in self.channels if kept != channel))


async def read(sql: Sql, server: int) -> ClubSettings:
    return _loaded(await clubs.settings(sql, server) or "{}")


@lru_cache(maxsize=1024)
def _loaded(text: str) -> ClubSettings:
    return codec.load(ClubSettings, text)


async def write(sql: Sql, server: int, club: ClubSettings) -> None:
    await clubs.put_settings(sql, server, codec.dump(club))


def logged_changes(entry: log.Entry) -> dict[str, Any]:
    """The new value of each setting that changed, by its name."""
    return dict(json.loads(entry.detail))


class SettingsStore(DatabaseClient):
    async def of(self, server: int) -> ClubSettings:
        return await read(self._database.reader, server)

    async def amend(
        self, server: int, change: Callable[[ClubSettings], tuple[ClubSettings, log.Entry]]
    ) -> tuple[ClubSettings, log.Entry | None]:
        """The settings as they now stand, and the log's entry if they are any different."""
        async with self._database.transaction() as sql:
            old = await read(sql, server)
            new, entry = change(old)
            if new == old:
                return old, None
            await write(sql, server, new)
            before = asdict(old)
            changed = {name: now for name, now in asdict(new).items() if now != before[name]}
            return new, await log.add(sql, server, entry._replace(detail=json.dumps(changed)))
