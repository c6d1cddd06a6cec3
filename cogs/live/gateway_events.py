"""What happens around the tables: chat, deletions and the connection."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.club.club import StoreError
from bot.engine.live_table import LiveTable
from bot.table.commands import Abandon, ChannelGone, Command
from bot.text.phrases import Refusal
from cogs.core.context import BaseCog, Context
from cogs.live.table_updates import TableUpdates


class GatewayEvents(BaseCog):
    def __init__(self, ctx: Context, tables: TableUpdates) -> None:
        super().__init__(ctx)
        self._tables = tables

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        for table in self._on(shard):
            table.set_awake(True)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        for table in self._on(shard):
            table.set_awake(False)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table = self.ctx.registry.at(message.channel.id)
        if table is None or message.guild is None or message.author == message.guild.me:
            return
        table.meet(message.author.id)
        self.ctx.live.bury(table.id)
        if self._tables.count_message(table.id, table.view().playing):
            table.refresh()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lost(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lost(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self.ctx.registry.open_in(guild.id):
            await _tell(table, Abandon("bot removed"))

    def _deleted(self, channel: int, messages: set[int]) -> None:
        table = self.ctx.registry.at(channel)
        if table and any(self._tables.shows(table.id, message) for message in messages):
            self._tables.repost(table.id)
            table.refresh()

    async def _lost(self, channel: int) -> None:
        if table := self.ctx.registry.at(channel):
            await _tell(table, ChannelGone(channel))

    def _on(self, shard: int) -> list[LiveTable]:
        shards = self.ctx.client.shard_count or 1
        return [s for s in self.ctx.registry.tables() if (s.server >> 22) % shards == shard]


async def _tell(table: LiveTable, command: Command) -> None:
    """If that cannot be saved, the table is abandoned when it next fails to be shown."""
    with suppress(Refusal, StoreError):
        await table.submit(command)
