"""Ends each season on its date, and posts its story."""

import asyncio
import logging

from discord.ext import commands

from bot.club.club import StoreError
from bot.runtime.alarm import Alarm
from bot.text.language import speaking
from cogs.club.season_messages import crowning
from cogs.core import delivery
from cogs.core.context import BaseCog, Context
from cogs.core.message import Message
from cogs.core.tokens import FAILURES, describe

log = logging.getLogger(__name__)

_SOON = 60
_LONGEST_SLEEP = 3600
"""The machine's clock may be set meanwhile."""
_LONGEST_WAIT = 12 * 3600
"""For a tournament to finish."""
_REFUSED = (403, 404)


class SeasonTimer(BaseCog):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._seasons = ctx.club.seasons
        self._alarm = Alarm(ctx.clock, self._look)
        self._looking = asyncio.Lock()
        self._stopped = False

    async def cog_unload(self) -> None:
        self._stopped = True
        self._alarm.ring_in(None)
        await asyncio.gather(*self._alarm.ringing, return_exceptions=True)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_club_settings_change")
    async def wake(self, *_: object) -> None:
        if not self._stopped:
            self._alarm.ring_in(0)

    async def _look(self) -> None:
        async with self._looking:
            try:
                waits = await self._end_and_tell()
            except StoreError as error:
                log.warning("A season will be ended later. %s", error)
                waits = [_SOON]
            if not self._stopped:
                self._alarm.ring_in(min(*waits, _LONGEST_SLEEP) if waits else None)

    async def _end_and_tell(self) -> list[float]:
        """Returns how long it is until each thing that is left to do."""
        now, waits = self.ctx.clock.now(), list[float]()
        for server, at in (await self._seasons.coming_ends()).items():
            if now < at:
                waits.append(at - now)
            elif now < at + _LONGEST_WAIT and self._has_a_tournament(server):
                waits.append(_SOON)
            else:
                await self._seasons.end_if_due(server, now)
        for server, season in await self._seasons.untold():
            with speaking(await self.ctx.club.languages.of_club(server)):
                told = await self._tell(server, season)
            if told:
                await self._seasons.note_told(server, season)
            else:
                waits.append(_SOON)
        return waits

    def _has_a_tournament(self, server: int) -> bool:
        """The last of a league often runs past midnight, and belongs to the season all the same."""
        views = (table.view() for table in self.ctx.registry.open_in(server))
        return any(one.tournament and one.tournament.started and not one.practice for one in views)

    async def _tell(self, server: int, season: int) -> bool:
        """Where the club last played, and in its log. False if it is to be tried again."""
        message = crowning(await self._seasons.story(server, season), None)
        log_channel = (await self.ctx.club.settings.of(server)).log_channel
        guild = self.ctx.client.get_guild(server)
        welcome = [guild.system_channel.id] if guild and guild.system_channel else []
        try:
            for channel in (*await self._seasons.channels(server), *welcome):
                if await self._post(channel, message, season):
                    log_channel = None if channel == log_channel else log_channel
                    break
            if log_channel:
                await self._post(log_channel, message, season)
        except FAILURES as error:
            log.warning("A season's story will be posted later: %s", describe(error))
            return False
        return True

    async def _post(self, channel: int, message: Message, season: int) -> bool:
        """False if the channel is gone, or shut to the bot."""
        client = self.ctx.client
        try:
            to = client.get_partial_messageable(channel)
            await delivery.post_once(client, to, message, (season,), silent=False)
        except FAILURES as error:
            if getattr(error, "status", 0) not in _REFUSED:
                raise
            return False
        return True
