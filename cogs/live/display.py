"""Shows tables and hands on Discord for the engine, and hears of commands and clicks."""

import asyncio

import discord

from bot.club.club import Club
from bot.club.dm_preferences import DmPreference
from bot.engine.sent_messages import SentMessages
from bot.engine.services import Unreachable
from bot.views.table import TableView
from cogs.core.message import Message
from cogs.core.tokens import FAILURES, Token, describe
from cogs.live.dm_channels import DmChannels
from cogs.live.dm_updates import DmUpdates
from cogs.live.messages.private import has_secret_turn
from cogs.live.panel_updates import PanelUpdates
from cogs.live.table_updates import TableUpdates

_ECHO_WAIT = 5


class DiscordDisplay:
    def __init__(self, client: discord.Client, sent: SentMessages, club: Club, pace: float) -> None:
        self._client = client
        self._sent = sent
        self.dm_channels = DmChannels(client, club.dm_preferences)
        self.tables = TableUpdates(client, sent, club, self.dm_channels, pace)
        self._dms = DmUpdates(client, sent, self.dm_channels)
        self._panels = PanelUpdates()

    def rest(self, table_id: int) -> float:
        return self.tables.rest(table_id)

    async def show_table(self, view: TableView) -> None:
        await self.tables.show(view)

    async def show_hand(self, user: int, view: TableView) -> bool:
        by_dm = False
        try:
            by_dm = await self._dms.show(user, view)
        except FAILURES as error:
            raise Unreachable(f"A DM from table {view.id} failed: {describe(error)}") from error
        finally:
            sent = await self._sent.last(view.id, user)
            needed = not by_dm or (has_secret_turn(view) and not (sent and sent.live))
            await self._panels.show(user, view, await self._table_message(view.id), needed)
        slow, live = view.hand and view.hand.slow, sent and sent.live
        return bool(needed or view.match or slow or live or self._panels.has(view.id, user))

    async def hears(self, server: int) -> bool:
        """Asks for the bot's own membership, which comes by the same connection as clicks do."""
        guild, own = self._client.get_guild(server), self._client.user
        if guild is None or guild.unavailable or own is None:
            return False
        try:
            async with asyncio.timeout(_ECHO_WAIT):
                await guild.query_members(user_ids=[own.id], cache=False)
        except (*FAILURES, discord.ConnectionClosed):
            return False
        return True

    def forget(self, table_id: int) -> None:
        for part in (self.tables, self._dms, self._panels, self._sent):
            part.forget(table_id)

    def meet(self, table_id: int, interaction: discord.Interaction) -> None:
        self._panels.meet(table_id, interaction)

    async def panel_opened(self, table_id: int, token: Token, shown: Message) -> None:
        await self._panels.opened(table_id, token, shown, await self._table_message(table_id))

    def repost(self, table_id: int) -> None:
        self.tables.repost(table_id)

    def open_dm_soon(self, user: int, preference: DmPreference) -> bool:
        return self.dm_channels.open_soon(user, preference)

    async def _table_message(self, table_id: int) -> int:
        sent = await self._sent.last(table_id)
        return sent.message if sent else 0

    async def clicked(self, table_id: int, interaction: discord.Interaction, plays: bool) -> None:
        clicked = interaction.message
        # Unacknowledged, its token would edit the click's private answer instead.
        if clicked is None or not interaction.response.is_done():
            return
        token, private = Token(interaction, clicked.id), clicked.flags.ephemeral
        if interaction.guild_id is None:
            if plays and not private:
                await self._dms.keep_token(table_id, interaction.user.id, token)
        elif not private:
            self.tables.keep_token(table_id, token)
        elif plays:
            self._panels.keep_token(table_id, token, await self._table_message(table_id))
