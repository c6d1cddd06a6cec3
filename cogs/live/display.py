"""Shows tables and hands on Discord for the engine, and hears of commands and clicks."""

import asyncio

import discord

from bot.club.club import Club
from bot.club.dm_preferences import DmPreference
from bot.engine.sent_messages import SentMessages
from bot.engine.services import Unreachable
from bot.text.language import speaking
from bot.views.table import TableView
from cogs.core.message import Message
from cogs.core.tokens import FAILURES, Token, describe
from cogs.live.dm_channels import DmChannels
from cogs.live.dm_updates import DmUpdates
from cogs.live.messages.private import has_secret_turn
from cogs.live.panel_answers import PanelAnswers
from cogs.live.panel_updates import PanelUpdates
from cogs.live.private_answers import PrivateAnswers
from cogs.live.table_updates import TableUpdates

_ECHO_WAIT = 5


class DiscordDisplay:
    def __init__(self, client: discord.Client, sent: SentMessages, club: Club, pace: float) -> None:
        self._client = client
        self._sent, self._languages = sent, club.languages
        self.dm_channels = DmChannels(client, club.dm_preferences)
        self.tables = TableUpdates(client, sent, club, self.dm_channels, pace)
        self._panel_answers, self._private_answers = PanelAnswers(), PrivateAnswers()
        self._dms = DmUpdates(client, sent, self.dm_channels, self._panel_answers)
        self._panels = PanelUpdates(self._panel_answers)

    def rest(self, table_id: int) -> float:
        return self.tables.rest(table_id)

    async def open_thread(self, view: TableView) -> int:
        with speaking(await self._languages.of_club(view.server)):
            return await self.tables.open_thread(view)

    async def show_table(self, view: TableView) -> None:
        with speaking(await self._languages.of_club(view.server)):
            await self.tables.show(view)

    async def show_hand(self, user: int, view: TableView) -> bool:
        with speaking(await self._languages.of_member(view.server, user)):
            return await self._show_hand(user, view)

    async def _show_hand(self, user: int, view: TableView) -> bool:
        await self._private_answers.clear(user, view)
        sent, by_dm = await self._sent.last(view.id, user), False
        if sent and view.number and view.own:
            # The lobby remembers where they play from, for their next table.
            await self._sent.amend(view.group.home, user, live=sent.live, panel=sent.panel)
        from_panel = bool(sent and sent.panel)
        stranded = from_panel and not self._panels.can_send(view.id, user)
        live = bool(sent and sent.live)
        needs_panel = from_panel or (has_secret_turn(view) and not live)

        async def show_panel(by_dm: bool) -> None:
            needed = needs_panel or not by_dm
            await self._panels.show(user, view, await self._table_message(view.id), needed, by_dm)

        # A DM waits its turn under Discord's rate limit, and the panel that is in use need not.
        early = from_panel and not stranded and await self.dm_channels.gets_dms(user)
        if early:
            await show_panel(by_dm=True)
        try:
            by_dm = await self._dms.show(user, view, stranded)
        except FAILURES as error:
            raise Unreachable(f"A DM from table {view.id} failed: {describe(error)}") from error
        finally:
            if not (early and by_dm):
                await show_panel(by_dm)
        waiting = self._panels.has(view.id, user) or self._private_answers.awaits(view.id, user)
        each_move = view.match or (view.hand and view.hand.slow)
        return bool(needs_panel or not by_dm or each_move or live or waiting)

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
        for part in (
            self.tables,
            self._dms,
            self._panels,
            self._panel_answers,
            self._private_answers,
            self._sent,
        ):
            part.forget(table_id)

    def meet(self, table_id: int, interaction: discord.Interaction) -> None:
        self._panels.meet(table_id, interaction)

    async def panel_opened(self, table_id: int, token: Token, shown: Message) -> None:
        await self._panels.opened(table_id, token, shown, await self._table_message(table_id))

    def answer_in_panel(
        self, view: TableView, interaction: discord.Interaction, answer: Message
    ) -> bool:
        user, tapped = interaction.user.id, interaction.message
        if tapped is None or view.own is None or not interaction.response.is_done():
            return False
        if not any(part.shows(view.id, user, tapped.id) for part in (self._panels, self._dms)):
            return False
        self._panel_answers.put(view, tapped.id, interaction.id, answer)
        return True

    def tapped(self, table_id: int, interaction: discord.Interaction) -> None:
        if tapped := interaction.message:
            self._panel_answers.dismiss(table_id, interaction.user.id, tapped.id, interaction.id)

    async def answered(self, view: TableView, token: Token, answer: Message, keep: bool) -> None:
        # What a command brought, such as `/table settings`, stays through the taps on it.
        known = self._private_answers.holds(view.id, token.interaction.user.id, token.message)
        if not keep and (token.followup or known):
            await self._private_answers.given(view, token, answer)

    def bury(self, table_id: int, user: int | None = None) -> None:
        self._panels.bury(table_id, user)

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
            if not private:
                await self._dms.keep_token(table_id, interaction.user.id, token, plays)
        elif not private:
            self.tables.keep_token(table_id, token)
        else:
            self._panels.keep_token(table_id, token, await self._table_message(table_id), plays)
            if plays and await self._sent.last(table_id, interaction.user.id):
                await self._sent.amend(table_id, interaction.user.id, live=False, panel=True)
