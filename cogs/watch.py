"""What happens around the tables: chat, deletions and the connection."""

import discord
from discord.ext import commands

from cogs.desk import DeskCog


class Watch(DeskCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.desk.lobby.wake()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        session = self.desk.lobby.at(message.channel.id)
        if session is None or message.guild is None or message.author == message.guild.me:
            return
        # Between hands it waits for the next change, so that an idle table does not chase chat.
        if self.desk.stage.boards.chatter(session.id) and session.view().playing:
            session.refresh()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        session = self.desk.lobby.at(event.channel_id)
        if session and self.desk.stage.boards.shows(session.id, event.message_id):
            self.desk.stage.boards.bury(session.id)
            session.refresh()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lost(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lost(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for session in self.desk.lobby.open_in(guild.id):
            await session.abandon("because the bot has left the server")

    async def _lost(self, channel: int) -> None:
        if session := self.desk.lobby.at(channel):
            await session.abandon("because its channel is gone")
