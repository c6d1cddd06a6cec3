"""Holds the parts of planning together, and tells the scheduler what happens in Discord."""

from collections.abc import Collection
from typing import cast

import discord
from discord.ext import commands

from bot.planning.changes import Changes
from bot.planning.plans import Plans
from bot.planning.scheduler import Scheduler
from cogs.core.context import BaseCog, Context
from cogs.night.display import DiscordNightDisplay


class Planning(BaseCog):
    def __init__(self, ctx: Context, plans: Plans) -> None:
        super().__init__(ctx)
        self.plans, self.display = plans, DiscordNightDisplay(ctx)
        self.scheduler = Scheduler(plans, ctx.club, ctx.registry, self.display, ctx.clock)
        self.changes = Changes(plans, ctx.club, self.scheduler, ctx.clock)
        ctx.club.privacy.on_erased.append(lambda _: self.scheduler.wake())

    async def cog_unload(self) -> None:
        await self.scheduler.stop()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self.display.connected.add(shard)
        self.scheduler.wake()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.display.connected.discard(shard)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.guild_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.guild_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._deleted(channel.guild.id, {channel.id})

    @commands.Cog.listener()
    async def on_club_language_change(self, server: int) -> None:
        async with self.scheduler.changing(server):
            for plan in await self.plans.of_server(server):
                await self.plans.redraw(plan)

    def _deleted(self, server: int | None, ids: Collection[int]) -> None:
        if server:
            self.display.note_deleted(ids)
            self.scheduler.note_deleted(server, ids)


def planning(client: discord.Client) -> Planning:
    return cast(Planning, cast(commands.Bot, client).get_cog(Planning.__cog_name__))
