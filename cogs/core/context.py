"""What every command and button works with."""

from dataclasses import dataclass, field
from typing import Protocol

import discord
from discord.ext import commands

from bot.club.club import Club
from bot.club.dm_preferences import DmPreference
from bot.engine.registry import Registry
from bot.history.collusion_scan import Flags
from bot.history.past_hands import History
from bot.runtime.clock import Clock
from bot.views.table import TableView
from cogs.core.message import Message
from cogs.core.rate_limit import RateLimit
from cogs.core.tokens import Token


class LiveMessages(Protocol):
    """What commands and buttons tell the code that keeps a table's messages up to date."""

    def meet(self, table_id: int, interaction: discord.Interaction) -> None:
        """Keep a member's latest interaction, which can send them a private panel."""

    async def clicked(self, table_id: int, interaction: discord.Interaction, plays: bool) -> None:
        """Keep an acknowledged click's token for its message. `plays` if that is played from."""

    def answer_in_panel(
        self, view: TableView, interaction: discord.Interaction, answer: Message
    ) -> bool:
        """Show an answer in the panel that was tapped. False if the tap was not on a panel."""

    def tapped(self, table_id: int, interaction: discord.Interaction) -> None:
        """A tap has been dealt with, so its panel drops any earlier answer."""

    async def answered(self, view: TableView, token: Token, answer: Message, keep: bool) -> None:
        """A private answer has been sent, or has rewritten another. Without `keep` it is cleared
        away in time."""

    async def panel_opened(self, table_id: int, token: Token, shown: Message) -> None: ...

    def bury(self, table_id: int, user: int | None = None) -> None:
        """A message has come below a member's panel, or with no member, below everyone's."""

    def repost(self, table_id: int) -> None:
        """The table goes to the bottom of its channel when it is next shown."""

    def open_dm_soon(self, user: int, preference: DmPreference) -> bool:
        """Open their DM channel in the background. Returns whether a DM can be expected to go."""


@dataclass(frozen=True, slots=True)
class Context:
    client: discord.Client
    club: Club
    registry: Registry
    history: History
    flags: Flags
    live: LiveMessages
    clock: Clock
    rate_limit: RateLimit
    splitting: set[int] = field(default_factory=set)
    """The tables whose threads are being made."""
    working_for: set[int] = field(default_factory=set)
    """The members who have a heavy request under way."""

    def show_again(self, server: int | None, user: int | None = None) -> None:
        """After a change of language: a server's tables, or a member's panels and DMs."""
        for table in self.registry.open_in(server):
            if user is None:
                table.refresh()
            elif table.seats(user):
                table.refresh_hand(user)


class BaseCog(commands.Cog):
    urgent = False

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx


class GroupCog(BaseCog, commands.GroupCog):
    """Its commands are the subcommands of one command."""
