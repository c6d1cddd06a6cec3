"""Members' avatars: fetched in the background, kept in memory, and put into pictures' seats."""

import asyncio
import logging
import math
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import discord
from discord.ext import commands

from bot.engine.services import Worker
from bot.frozen import replace
from cogs.core.button_presses import ALL_PRESSES
from cogs.core.context import BaseCog, Context
from cogs.core.dispatch import command_admits
from cogs.core.id_codec import IdReader
from cogs.core.tokens import FAILURES, describe, monotonic
from renderers.common.scene import Scene

log = logging.getLogger(__name__)

T = TypeVar("T")

_PIXELS = 128
_LARGEST = 100_000
"""In bytes. A usual one is about 4,000."""
_ROOM = 16_000_000
_BYTES_AN_ENTRY = 600
_AT_ONCE = 4
_TIMEOUT = 10
_RETRY_AFTER = 10 * 60

_Key = tuple[int, int | None]
"""A user, and the server if it is their avatar for that server alone."""


@dataclass(slots=True)
class _Avatar:
    hash: str
    data: bytes = b""
    retry_at: float = math.inf
    """After a failure, by `monotonic`. It also takes an interaction of theirs."""


class Avatars(BaseCog):
    def __init__(self, ctx: Context, worker: Worker) -> None:
        super().__init__(ctx)
        self._worker, self._ids = worker, IdReader(ALL_PRESSES)
        self._kept: OrderedDict[_Key, _Avatar] = OrderedDict()
        """The one used longest ago comes first."""
        self._bytes = 0
        self._waiting: OrderedDict[_Key, discord.Asset] = OrderedDict()
        self._fetchers: set[asyncio.Task[None]] = set()
        self._stopped = False
        ctx.club.privacy.on_erased.append(self._forget)

    async def cog_unload(self) -> None:
        # Avatars do not pass through discord.py's rate limiter, so a fetch is safe to cancel.
        self._stopped = True
        self._waiting.clear()
        for fetcher in self._fetchers:
            fetcher.cancel()
        await asyncio.gather(*self._fetchers, return_exceptions=True)

    async def draw(self, work: Callable[..., T], /, *args: object) -> T:
        """The worker, with whatever avatars have arrived put into each scene."""
        return await self._worker(
            work, *(self._with_avatars(arg) if isinstance(arg, Scene) else arg for arg in args)
        )

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        user = interaction.user
        if isinstance(user, discord.Member):
            self._note(interaction, (user.id, user.guild.id), user.guild_avatar)
        self._note(interaction, (user.id, None), user.avatar)

    def _with_avatars(self, scene: Scene) -> Scene:
        sitters = (
            replace(sitter, avatar=self._of(sitter.player.id, scene.server) or None)
            for sitter in scene.sitters
        )
        return replace(scene, sitters=tuple(sitters))

    def _of(self, user: int, server: int | None) -> bytes:
        for key in ((user, server), (user, None)):
            if avatar := self._kept.get(key):
                self._kept.move_to_end(key)
                return avatar.data
        return b""

    def _note(
        self, interaction: discord.Interaction, key: _Key, asset: discord.Asset | None
    ) -> None:
        known = self._kept.get(key)
        if asset and known and known.hash == asset.key and monotonic() < known.retry_at:
            self._kept.move_to_end(key)
            return
        self._drop(key)
        if asset is None or self._stopped or not self._may_play(interaction):
            return
        self._kept[key] = _Avatar(asset.key)
        self._waiting[key] = asset.replace(size=_PIXELS, format="webp")
        self._count(_BYTES_AN_ENTRY)
        self._fetchers = {fetcher for fetcher in self._fetchers if not fetcher.done()}
        if len(self._fetchers) < _AT_ONCE:
            self._fetchers.add(asyncio.create_task(self._fetch_waiting()))

    def _may_play(self, interaction: discord.Interaction) -> bool:
        """Asking about one's own data must not put back what a deletion has dropped."""
        if interaction.guild_id is None:
            tables = self.ctx.registry.open_in(None)
            return any(table.seats(interaction.user.id) for table in tables)
        if interaction.command:
            return command_admits(interaction)
        press = self._ids.read(interaction.custom_id or "")
        return press is not None and press.admits

    async def _fetch_waiting(self) -> None:
        while self._waiting:
            key, asset = self._waiting.popitem(last=False)
            avatar = self._kept[key]
            data = await _download(asset)
            # It may have been changed, or deleted, in the meantime.
            if self._kept.get(key) is not avatar:
                continue
            if data is None:
                avatar.retry_at = monotonic() + _RETRY_AFTER
            elif len(data) <= _LARGEST:
                avatar.data = data
                self._count(len(data))

    def _count(self, added: int) -> None:
        self._bytes += added
        while self._bytes > _ROOM:
            self._drop(next(iter(self._kept)))

    def _drop(self, key: _Key) -> None:
        self._waiting.pop(key, None)
        if avatar := self._kept.pop(key, None):
            self._bytes -= _BYTES_AN_ENTRY + len(avatar.data)

    def _forget(self, user: int) -> None:
        for key in [key for key in self._kept if key[0] == user]:
            self._drop(key)


async def _download(asset: discord.Asset) -> bytes | None:
    try:
        async with asyncio.timeout(_TIMEOUT):
            return await asset.read()
    except FAILURES as error:
        log.debug("An avatar could not be fetched: %s", describe(error))
        return None
