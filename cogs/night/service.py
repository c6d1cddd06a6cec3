"""Holds the parts of planning together, and tells the scheduler what happens in Discord."""

from collections.abc import Collection
from contextlib import suppress
from typing import cast

import discord
from discord.ext import commands

from bot.club.club import StoreError
from bot.planning.changes import Changes
from bot.planning.plans import Plans
from bot.planning.scheduler import Scheduler
from cogs.core.context import BaseCog, Context
from cogs.night.board import DiscordBoard


class Planning(BaseCog):
    def __init__(self, ctx: Context, plans: Plans) -> None:
        super().__init__(ctx)
        self.plans, self.board = plans, DiscordBoard(ctx)
        self.scheduler = Scheduler(plans, ctx.club, ctx.registry, self.board, ctx.clock)
        self.changes = Changes(plans, ctx.club, self.scheduler, ctx.clock)
        ctx.club.privacy.on_erased.append(lambda _: self.scheduler.wake())

    async def cog_unload(self) -> None:
        await self.scheduler.stop()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self.board.connected.add(shard)
        self.scheduler.wake()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.board.connected.discard(shard)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._redraw(event.guild_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._redraw(event.guild_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._redraw(channel.guild.id, {channel.id})

    async def _redraw(self, server: int | None, deleted: Collection[int]) -> None:
        """Drawing a card finds out what is gone. If this is lost, its next reminder does."""
        with suppress(StoreError):
            for plan in await self.plans.of_server(server) if server else ():
                if plan.channel in deleted or plan.night.posts.card in deleted:
                    self.board.card_deleted(plan)
                    await self.plans.redraw(plan)
                    self.scheduler.attend_soon(plan.server)


def planning(client: discord.Client) -> Planning:
    return cast(Planning, cast(commands.Bot, client).get_cog(Planning.__cog_name__))
