"""Private panels in the table's channel, kept up to date for as long as Discord allows."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.views.table import TableView
from cogs.core.message import Message
from cogs.core.tokens import FAILURES, Token, discard, edited, follow_up
from cogs.live.messages import private
from cogs.live.panel_answers import PanelAnswers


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
    buried: bool = False
    """Other messages have come since, which their next turn brings it down past."""
    turn: object = None
    """The turn that it last showed."""


class PanelUpdates:
    def __init__(self, answers: PanelAnswers) -> None:
        self._answers = answers
        self._panels: defaultdict[int, dict[int, _Panel]] = defaultdict(dict)

    def meet(self, table_id: int, interaction: discord.Interaction) -> None:
        self._of(table_id, interaction).latest = interaction

    async def opened(self, table_id: int, token: Token, shown: Message, below: int) -> None:
        panel = self._of(table_id, token.interaction)
        old, panel.token, panel.shown, panel.below = panel.token, token, shown, below
        panel.buried = False
        await discard(old)

    def keep_token(self, table_id: int, token: Token, below: int, plays: bool) -> None:
        """Of a tap on a panel. Without `plays`, only the member's present panel is known as one."""
        panel = self._of(table_id, token.interaction)
        if self.shows(table_id, token.interaction.user.id, token.message):
            panel.token = token
        elif plays:
            panel.token, panel.shown, panel.below, panel.buried = token, None, below, True
        panel.follows |= plays

    def shows(self, table_id: int, user: int, message: int) -> bool:
        panel = self._panels[table_id].get(user)
        return bool(panel and panel.token and panel.token.message == message)

    def bury(self, table_id: int, user: int | None = None) -> None:
        """A message has come below this member's panel, or with no member, below everyone's."""
        for owner, panel in self._panels[table_id].items():
            panel.buried |= user in (None, owner)

    def has(self, table_id: int, user: int) -> bool:
        panel = self._panels[table_id].get(user)
        return bool(panel and panel.token)

    def can_send(self, table_id: int, user: int) -> bool:
        """A restart, or a quarter of an hour without a tap, takes that away."""
        panel = self._panels[table_id].get(user)
        return bool(panel and Token(panel.latest, 0).fresh)

    def forget(self, table_id: int) -> None:
        self._panels.pop(table_id, None)

    async def show(
        self, user: int, view: TableView, table_message: int, needed: bool, by_dm: bool
    ) -> None:
        """`needed` means that the member has no other ready way to see or play their hand."""
        panel, hand = self._panels[view.id].get(user), private.dealt_in(view)
        if panel is None:
            return
        old, own = panel.token, hand.own_turn if hand else None
        # A ping comes below the panel, so the panel comes down once more.
        turn = (hand.number, own.id, own.late) if hand and own and not own.absent else None
        called = bool(old and turn and turn != panel.turn and (panel.buried or (own and own.late)))
        left_behind = (panel.follows or needed) and (old is None or panel.below != table_message)
        can_send = bool(hand and view.playing) and self.can_send(view.id, user)
        moves, panel.turn = can_send and (called or left_behind), turn
        if old and not moves:
            message = self._answers.panel(view, old.message, by_dm=by_dm)
            if message != panel.shown:
                done = await edited(old, old.message, message, panel.shown)
                if panel.token and panel.token.message == old.message:
                    panel.shown = message if done else None
                moves = can_send and not done and (panel.follows or needed)
        if moves:
            message = self._answers.panel(view, 0, by_dm=by_dm)
            with suppress(*FAILURES):
                panel.token = await follow_up(panel.latest, message)
                panel.shown, panel.below, panel.buried = message, table_message, False
                await discard(old)
        if view.own is None:
            self._panels[view.id].pop(user, None)

    def _of(self, table_id: int, interaction: discord.Interaction) -> _Panel:
        return self._panels[table_id].setdefault(interaction.user.id, _Panel(interaction))
