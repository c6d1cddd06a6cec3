"""What every command and button works with."""

from dataclasses import dataclass, field
from typing import Protocol

import discord
from discord.ext import commands

from bot.club.club import Club
from bot.club.dm_preferences import DmPreference
from bot.club.members import Name
from bot.engine.live_table import LiveTable
from bot.engine.registry import Registry
from bot.history.collusion_scan import Flags
from bot.history.past_hands import History
from bot.runtime.clock import Clock
from bot.table.player import Player
from bot.text.refusal import Refusal
from cogs.core.caller import allows_tables, asker, may_open, server
from cogs.core.message import Message
from cogs.core.rate_limit import RateLimit
from cogs.core.tokens import Token


class LiveMessages(Protocol):
    """What commands and buttons tell the code that keeps a table's messages up to date."""

    def meet(self, table_id: int, interaction: discord.Interaction) -> None:
        """Keep a member's latest interaction, which can send them a private panel."""

    async def clicked(self, table_id: int, interaction: discord.Interaction, plays: bool) -> None:
        """Keep an acknowledged click's token for its message. `plays` if that is played from."""

    async def panel_opened(self, table_id: int, token: Token, shown: Message) -> None: ...

    def repost(self, table_id: int) -> None:
        """The table goes to the bottom of its channel when it is next shown."""

    def open_dm_soon(self, user: int, preference: DmPreference) -> bool:
        """Open their DM channel in the background. Returns whether a DM can be expected to go."""


class NoTable(Refusal):
    """It goes on to name the command that opens one, if that would work for the member."""

    def __init__(self, cause: str, /, command: str = "/table open", **values: object) -> None:
        super().__init__(cause, **values)
        self.command = command


@dataclass(frozen=True, slots=True)
class Context:
    club: Club
    registry: Registry
    history: History
    flags: Flags
    live: LiveMessages
    clock: Clock
    rate_limit: RateLimit
    splitting: set[int] = field(default_factory=set)
    """The tables whose threads are being made."""

    async def admit(self, server: int, user: discord.abc.User) -> None:
        name = Name(user.display_name, user.name)
        await self.club.members.admit(server, user.id, self.clock.now(), name)

    async def named(self, server: int, user: discord.abc.User) -> Player:
        """With their username, if another member of the club has the same name."""
        name = await self.club.members.name_now(server, user.id, Name(user.display_name, user.name))
        return Player(user.id, *name)

    async def require_welcome(self, server: int, user: int) -> None:
        """Refuse a member who is suspended, or on a break."""
        (await self.club.self_limits.of_member(server, user)).require_welcome(self.clock.now())

    async def require_could_open(self, interaction: discord.Interaction) -> None:
        await self.require_welcome(server(interaction), interaction.user.id)
        self.registry.check_opening(server(interaction), interaction.channel_id, asker(interaction))
        if not (may_open(interaction) and allows_tables(interaction, interaction.channel)):
            raise Refusal("The club's settings don't let you open a table here.")

    def table_here(self, interaction: discord.Interaction) -> LiveTable:
        """The channel's table. In a DM, the member's own: if several, the one waiting for them."""
        user = interaction.user.id
        if table := self.registry.at(interaction.channel_id):
            return table
        self.registry.require_readable(interaction.channel_id)
        seated = [s for s in self.registry.open_in(interaction.guild_id) if s.seats(user)]
        if interaction.guild_id is not None and seated:
            raise NoTable("There is no table in this channel. /table list shows where yours is.")
        if interaction.guild_id is not None:
            raise NoTable("There is no table in this channel.")
        waiting = [s for s in seated if (hand := s.view(user).hand) and hand.own_turn]
        if len(waiting or seated) == 1:
            return (waiting or seated)[0]
        if seated:
            raise Refusal("You're at several tables. Use a hand's buttons, or its table's channel.")
        raise Refusal("You're not seated at any table. Join one in a server first.")


class BaseCog(commands.Cog):
    urgent = False

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
