"""The engine's `Stage`, on Discord."""

import asyncio

import discord

from bot.club.club import Club
from bot.engine.display import Unreachable
from bot.engine.sent_messages import SentMessages
from bot.engine.view import TableView
from cogs.messages.private import has_secret_turn
from cogs.stage.boards import Boards
from cogs.stage.dm_channels import DmChannels
from cogs.stage.dms import Dms
from cogs.stage.panels import Panels
from cogs.stage.tokens import FAILURES, Token, describe

_ECHO_WAIT = 5


class DiscordStage:
    def __init__(self, client: discord.Client, sent: SentMessages, club: Club, pace: float) -> None:
        self._client = client
        self._sent = sent
        self.dm_channels = DmChannels(client, club.dm_preferences)
        self.boards = Boards(client, sent, club, self.dm_channels, pace)
        self.dms = Dms(client, sent, club.dm_preferences, self.dm_channels)
        self.panels = Panels()

    def rest(self, table_id: int) -> float:
        return self.boards.rest(table_id)

    async def show_table(self, view: TableView) -> None:
        await self.boards.show(view)

    async def show_hand(self, user: int, view: TableView) -> bool:
        by_dm = False
        try:
            by_dm = await self.dms.show(user, view)
        except FAILURES as error:
            raise Unreachable(f"A DM from table {view.id} failed: {describe(error)}") from error
        finally:
            sent = await self._sent.last(view.id, user)
            needed = not by_dm or (has_secret_turn(view) and not (sent and sent.live))
            await self.panels.show(user, view, await self.board_message(view.id), needed)
        slow, live = view.hand and view.hand.slow, sent and sent.live
        return bool(needed or view.match or slow or live or self.panels.has(view.id, user))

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
        for part in (self.boards, self.dms, self.panels, self._sent):
            part.forget(table_id)

    async def board_message(self, table_id: int) -> int:
        sent = await self._sent.last(table_id)
        return sent.message if sent else 0

    async def clicked(self, table_id: int, interaction: discord.Interaction, plays: bool) -> None:
        """Keep an acknowledged click's token for its message. `plays` if that is played from."""
        clicked = interaction.message
        # Unacknowledged, its token would edit the click's private answer instead.
        if clicked is None or not interaction.response.is_done():
            return
        token, private = Token(interaction, clicked.id), clicked.flags.ephemeral
        if interaction.guild_id is None:
            if plays and not private:
                await self.dms.lend(table_id, interaction.user.id, token)
        elif not private:
            self.boards.lend(table_id, token)
        elif plays:
            self.panels.lend(table_id, token, await self.board_message(table_id))
