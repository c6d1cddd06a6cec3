"""Private panels in the table's channel, kept up to date for as long as Discord allows."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.views.table import TableView
from cogs.core.message import Message
from cogs.core.tokens import FAILURES, Token, edited, follow_up
from cogs.live.messages import private


@dataclass(slots=True)
class _Panel:
    latest: discord.Interaction
    """The member's latest in the channel, which can send them a private message."""
    token: Token | None = None
    shown: Message | None = None
    below: int = 0
    """The table message that it was last placed under."""
    follows: bool = False
    """They play from it, so it follows the table down the channel."""


class PanelUpdates:
    def __init__(self) -> None:
        self._panels: defaultdict[int, dict[int, _Panel]] = defaultdict(dict)

    def meet(self, table_id: int, interaction: discord.Interaction) -> None:
        self._of(table_id, interaction).latest = interaction

    async def opened(self, table_id: int, token: Token, shown: Message, below: int) -> None:
        panel = self._of(table_id, token.interaction)
        old, panel.token, panel.shown, panel.below = panel.token, token, shown, below
        await _discard(old)

    def keep_token(self, table_id: int, token: Token, below: int) -> None:
        """They have played from this panel."""
        panel = self._of(table_id, token.interaction)
        if panel.token is None or panel.token.message != token.message:
            panel.shown, panel.below = None, below
        panel.token, panel.follows = token, True

    def has(self, table_id: int, user: int) -> bool:
        panel = self._panels[table_id].get(user)
        return bool(panel and panel.token)

    def forget(self, table_id: int) -> None:
        self._panels.pop(table_id, None)

    async def show(self, user: int, view: TableView, table_message: int, needed: bool) -> None:
        """`needed` means that the member has no other ready way to see or play their hand."""
        panel = self._panels[view.id].get(user)
        if panel is None:
            return
        old = panel.token
        wanted = (panel.follows or needed) and view.playing and private.dealt_in(view)
        can_send = wanted and Token(panel.latest, 0).fresh
        left_behind = old is None or panel.below != table_message
        message = private.panel(view) if old or can_send else Message("")
        if old and message != panel.shown and not (can_send and left_behind):
            left_behind = not await edited(old, old.message, message, panel.shown)
            if panel.token and panel.token.message == old.message:
                panel.shown = None if left_behind else message
        if can_send and left_behind:
            with suppress(*FAILURES):
                panel.token = await follow_up(panel.latest, message)
                panel.shown, panel.below = message, table_message
                await _discard(old)
        if view.own is None:
            self._panels[view.id].pop(user, None)

    def _of(self, table_id: int, interaction: discord.Interaction) -> _Panel:
        return self._panels[table_id].setdefault(interaction.user.id, _Panel(interaction))


async def _discard(token: Token | None) -> None:
    if token and token.fresh:
        with suppress(*FAILURES):
            await token.delete()
