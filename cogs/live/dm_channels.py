"""Opens members' DM channels one at a time, and stops when Discord objects."""

import asyncio
import logging
import math
from contextlib import suppress

import discord

from bot.club.club import StoreError
from bot.club.dm_preferences import DmPreference, DmPreferences
from cogs.core.shielding import shielded
from cogs.core.tokens import FAILURES, monotonic

log = logging.getLogger(__name__)

_TOO_FAST = 40003
_FLAGGED_AS_SPAM = 20026
_PAUSE_MINUTES = 10


class DmChannels:
    def __init__(self, client: discord.Client, preferences: DmPreferences) -> None:
        self._client = client
        self.preferences = preferences
        self._one_at_a_time = asyncio.Lock()
        self._opening: set[asyncio.Task[None]] = set()
        self._paused_until = -math.inf
        self._refused: set[int] = set()
        """Those whose channel is open, but whose DM was refused in this pause."""

    def can_reach(self, user: int, preference: DmPreference) -> bool:
        if not preference.open:
            return False
        return not self._paused or (preference.channel is not None and user not in self._refused)

    async def gets_dms(self, user: int) -> bool:
        return self.can_reach(user, await self.preferences.of(user))

    def open_soon(self, user: int, preference: DmPreference) -> bool:
        """Open their channel in the background. Returns whether a DM can be expected to go."""
        reachable = self.can_reach(user, preference)
        if reachable and preference.channel is None:
            task = asyncio.create_task(self._open_quietly(user))
            self._opening.add(task)
            task.add_done_callback(self._opening.discard)
        return reachable

    async def open(self, user: int) -> int | None:
        """Their channel, or None if none may be opened now."""
        async with self._one_at_a_time:
            known = (await self.preferences.of(user)).channel
            if known or self._paused:
                return known
            try:
                # Not `create_dm`, whose cache would hand back a channel that is gone.
                opened = await shielded(self._client.http.start_private_message(user))
            except discord.HTTPException as error:
                if not self.pause_for(error, user):
                    raise
                return None
            await self.preferences.note_channel(user, int(opened["id"]))
            return int(opened["id"])

    def pause_for(self, error: discord.HTTPException, user: int) -> bool:
        """Pause if this error objects to the bot's DMs as a whole, and say whether it does. Such
        an error can answer the first message in a channel as well as the channel's opening."""
        if error.code not in (_TOO_FAST, _FLAGGED_AS_SPAM):
            return False
        if not self._paused:
            self._refused.clear()
        self._refused.add(user)
        if error.code == _FLAGGED_AS_SPAM and self._paused_until != math.inf:
            self._paused_until = math.inf
            log.error(
                "Discord has flagged this bot as spam (code %d), so it opens no more DMs. Players"
                " still get their cards privately at the table. Appeal at"
                " https://dis.gd/app-quarantine, and restart the bot once the flag is lifted.",
                error.code,
            )
        elif not self._paused:
            self._paused_until = monotonic() + _PAUSE_MINUTES * 60
            log.warning(
                "Discord says that DMs are being opened too fast (code %d). None is opened for"
                " %d minutes.",
                error.code,
                _PAUSE_MINUTES,
            )
        return True

    async def stop(self) -> None:
        for task in self._opening:
            task.cancel()
        await asyncio.gather(*self._opening, return_exceptions=True)

    @property
    def _paused(self) -> bool:
        return monotonic() < self._paused_until

    async def _open_quietly(self, user: int) -> None:
        """If this fails, it is tried again when they are dealt in."""
        with suppress(StoreError, *FAILURES):
            await self.open(user)
