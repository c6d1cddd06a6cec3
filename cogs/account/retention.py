"""Deletes a server's data once the bot has left it."""

import asyncio
import logging
from functools import partial

from discord.ext import commands

from bot.club.club import StoreError
from bot.club.privacy import DAYS_KEPT
from bot.runtime.alarm import Alarm
from cogs.core.context import BaseCog, Context

log = logging.getLogger(__name__)

_RETRY = 3600
_AFTER_A_LONG_READ = 60


class Retention(BaseCog):
    """Notes which servers have the bot, deletes those whose time is up, and finishes any member's
    deletion that was cut short."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._privacy = ctx.club.privacy
        self._alarm = Alarm(ctx.clock, self._sweep)
        self._sweeping = asyncio.Lock()
        self._connected: set[int] = set()
        """The shards that have listed their servers. Of any other's, nothing is known."""
        self._asked = self._stopped = False

    async def cog_load(self) -> None:
        await self._privacy.note_bot(self.ctx.client.application_id or 0)
        await self._privacy.start()

    async def cog_unload(self) -> None:
        self._stopped = True
        self._alarm.move_to(None)
        sweeps = list(self._alarm.ringing)
        for sweep in sweeps:
            sweep.cancel()
        await asyncio.gather(*sweeps, return_exceptions=True)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self._connected.add(shard)
        await self.ask_for_sweep()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_deletion_unfinished")
    async def ask_for_sweep(self, *_: object) -> None:
        self._asked = True
        if not self._stopped:
            self._alarm.move_to(0)

    def _present(self, server: int) -> bool:
        """A server that an outage has made unavailable is still listed."""
        return self.ctx.client.get_guild(server) is not None

    def _absent(self, server: int) -> bool:
        shard = (server >> 22) % (self.ctx.client.shard_count or 1)
        return shard in self._connected and not self._present(server)

    async def _sweep(self) -> None:
        async with self._sweeping:
            self._asked, now = False, self.ctx.clock.now()
            try:
                again = await self._tidy(now)
            except StoreError as error:
                log.warning("Old data will be deleted later. %s", error)
                again = now + _RETRY
            if not self._asked:
                self._alarm.move_to(again)

    async def _tidy(self, now: float) -> float | None:
        """Returns when there will be more to do."""
        await self._note_comings_and_goings(now)
        for server in await self._privacy.purge(now, self._absent):
            log.info("Server %d is deleted, %d days after it removed the bot", server, DAYS_KEPT)
        finished, due = await self._privacy.finish(), await self._privacy.next_purge()
        if not finished:
            return now + _AFTER_A_LONG_READ
        return due if due is None or due > now else now + _RETRY

    async def _note_comings_and_goings(self, now: float) -> None:
        for server, had_bot in (await self._privacy.clubs()).items():
            if self._absent(server) if had_bot else self._present(server):
                await self._privacy.note_presence(server, partial(self._present, server), now)
