"""Takes those who have left a server off its tables, where they could otherwise play on by DM.

Without a privileged intent Discord does not say when a member leaves, so it has to be asked.
"""

import asyncio
import logging
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.club.club import StoreError
from bot.text.phrases import Refusal
from cogs.core.context import BaseCog, Context
from cogs.core.shielding import shielded
from cogs.core.tokens import FAILURES, monotonic

log = logging.getLogger(__name__)

_UNKNOWN_MEMBER = 10007
_SHORTEST_GAP = 5 * 60
_LONGEST_GAP = 60 * 60


@dataclass(slots=True)
class _Sighting:
    at: float
    """When they were last seen in the server or asked about, by `monotonic`."""
    gap: float = _SHORTEST_GAP
    """How long until they are next asked about. It grows while they do nothing at all."""
    gone: bool = False


class Departures(BaseCog):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._sightings: dict[tuple[int, int], _Sighting] = {}
        """By server and user."""
        self._polling: asyncio.Task[None] | None = None
        self._stopped = False

    async def cog_unload(self) -> None:
        self._stopped = True
        if self._polling:
            self._polling.cancel()
            await asyncio.wait([self._polling])

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        self._start_polling()

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction, _: object) -> None:
        self.note(interaction)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and (key := (message.guild.id, message.author.id)) in self._sightings:
            self._sightings[key] = _Sighting(monotonic())

    def note(self, interaction: discord.Interaction) -> None:
        """Call this once an interaction has been served, since it may have seated somebody."""
        self._start_polling()
        user = interaction.user.id
        if interaction.guild_id is None:
            for table in self.ctx.registry.open_in(None):
                if sighting := self._sightings.get((table.server, user)):
                    sighting.gap = _SHORTEST_GAP
        elif self._polling:
            self._sightings[interaction.guild_id, user] = _Sighting(monotonic())

    async def require_member(self, server: int, user: int) -> None:
        """Ask Discord now, and refuse someone who has left."""
        if await self._check(server, user):
            raise Refusal("You're no longer in that table's server, so you can't play there.")

    def _start_polling(self) -> None:
        if not (self._polling or self._stopped) and self._seated():
            self._polling = asyncio.create_task(self._poll())

    async def _poll(self) -> None:
        """For as long as anybody is seated."""
        try:
            while self._seated():
                await self.ctx.clock.sleep(_SHORTEST_GAP)
                await self._check_the_unseen()
        finally:
            self._polling = None
            self._sightings.clear()

    async def _check_the_unseen(self) -> None:
        seated = self._seated()
        self._sightings = {key: seen for key, seen in self._sightings.items() if key in seated}
        for key in sorted(seated):
            last = self._sightings.get(key)
            if last is None or monotonic() >= last.at + last.gap:
                try:
                    await self._check(*key)
                except StoreError as error:
                    log.warning("Someone who has left a server will be unseated later. %s", error)

    async def _check(self, server: int, user: int) -> bool:
        """Whether they have left, in which case they are taken off the server's tables."""
        began, gone = monotonic(), await self._ask(server, user)
        last = self._sightings.setdefault((server, user), _Sighting(began, _SHORTEST_GAP / 2))
        if gone is not None:
            last.gone = gone
        if gone:
            await self.ctx.registry.bar(server, user)
        last.at, last.gap = began, min(2 * last.gap, _LONGEST_GAP)
        return last.gone

    async def _ask(self, server: int, user: int) -> bool | None:
        """Whether they have left, or None if Discord does not say."""
        try:
            await shielded(self.ctx.client.http.get_member(server, user))
        except FAILURES as error:
            return True if getattr(error, "code", 0) == _UNKNOWN_MEMBER else None
        return False

    def _seated(self) -> set[tuple[int, int]]:
        return {
            (table.server, seat.player.id)
            for table in self.ctx.registry.open_in(None)
            for seat in table.view().seats
            if not seat.player.computer
        }
