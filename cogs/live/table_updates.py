"""Each table's public message: one a hand, edited as it goes, and kept within sight."""

import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.club.club import Club
from bot.engine.sent_messages import CHANNEL, Sent, SentMessages
from bot.engine.services import Gone, Unreachable
from bot.views.table import TableView
from cogs.core import delivery
from cogs.core.message import Message
from cogs.core.threads import make_thread, thread_parent
from cogs.core.tokens import FAILURES, Token, delete, describe, edited, monotonic, too_old_to_edit
from cogs.live.arrivals import Arrivals
from cogs.live.dm_channels import DmChannels
from cogs.live.messages.closing import closing_message
from cogs.live.messages.lobby import lobby_message
from cogs.live.messages.pings import pings_wanted
from cogs.live.messages.places import thread_name
from cogs.live.messages.table import table_message, void_message

BURIED_BY = 8
_CHANNEL_EDIT_PAUSE = 1.0
_LOBBY_PAUSE = 3.0
"""It changes with every hand at every table."""
_CLOSING = -1
"""Stands for the hand, in the note of the closing message."""
_IDLE_MOVE_PAUSE = 180
_UNKNOWN_CHANNEL = 10003
_POST_AGAIN = {delivery.UNKNOWN_MESSAGE, delivery.TOO_MANY_OLD_EDITS, 50005, 50083}
"""The message is deleted, too old to edit, another bot's (this database has had another token),
or in an archived thread, which a new one reopens."""


@dataclass(slots=True)
class _TablePost:
    message: int = 0
    shown: Message | None = None
    token: Token | None = None
    below: int = 0
    """Messages that others have sent since."""
    posted_at: float | None = None
    edited_at: float = -math.inf
    rests_until: float = -math.inf
    """All three are by `monotonic`."""
    pings: dict[object, int] = field(default_factory=dict)
    """Message ids, by the key of their ping."""


class TableUpdates:
    def __init__(
        self,
        client: discord.Client,
        sent: SentMessages,
        club: Club,
        dms: DmChannels,
        pace: float,
    ) -> None:
        self._client, self._sent, self._club, self._dms, self._pace = client, sent, club, dms, pace
        self._posts: defaultdict[int, _TablePost] = defaultdict(_TablePost)
        self._arrivals = Arrivals(client, sent)

    def keep_token(self, table_id: int, token: Token) -> None:
        post = self._posts[table_id]
        if token.message == post.message:
            post.token = token

    def count_message(self, table_id: int, playing: bool) -> bool:
        """Count a message in the table's channel, and say whether the table should now move.
        Between hands it does so rarely, so that an idle table does not chase the chat."""
        post = self._posts[table_id]
        post.below += 1
        if playing:
            return post.below == BURIED_BY
        return post.below >= BURIED_BY and monotonic() > post.edited_at + _IDLE_MOVE_PAUSE

    def repost(self, table_id: int) -> None:
        self._posts[table_id].below = BURIED_BY

    def shows(self, table_id: int, message: int) -> bool:
        return self._posts[table_id].message == message

    def forget(self, table_id: int) -> None:
        self._posts.pop(table_id, None)

    def rest(self, table_id: int) -> float:
        post = self._posts[table_id]
        by_token = post.token and post.token.fresh
        free_at = -math.inf if by_token else post.edited_at + _CHANNEL_EDIT_PAUSE * self._pace
        return max(0, max(free_at, post.rests_until) - monotonic())

    async def show(self, view: TableView) -> None:
        channel = self._client.get_partial_messageable(view.channel, guild_id=view.server)
        sent = await self._sent.last(view.id)
        await delete(channel, await self._sent.left_over(view.id))
        if sent and sent.hand == _CLOSING:
            return
        try:
            await self._arrivals.call(channel, view)
            if view.lobby and await self._arrivals.announce_final(channel, view):
                self.repost(view.id)
            if view.hand or view.phase != "closed":
                await self._put(channel, view)
            if view.phase == "closed":
                standings = self._club.standings
                league = view.tournament and await standings.league_after(view.server, view.id)
                closing = partial(closing_message, view, league or None)
                message = await self._club.nights.books(view.server, [view.id], closing)
                await self._post(channel, view, _CLOSING, message)
        except FAILURES as error:
            raise _trouble(view, error) from error
        with suppress(*FAILURES):
            await self._ping(channel, view)
        await self._arrivals.add_to_thread(view)

    async def open_thread(self, view: TableView) -> int:
        try:
            known = self._client.get_channel(view.threads_in)
            parent = thread_parent(known or await self._client.fetch_channel(view.threads_in))
            if parent is None:
                raise Gone
            thread = await make_thread(parent, thread_name(view, view.number))
        except FAILURES as error:
            raise _trouble(view, error) from error
        # Discord's notice of the thread has come below the lobby.
        for table_id in (view.id, view.group.home):
            self.repost(table_id)
        return thread

    async def _put(self, channel: discord.PartialMessageable, view: TableView) -> None:
        post = self._posts[view.id]
        message = lobby_message(view) if view.lobby else table_message(view)
        if view.lobby and view.group.tables:
            post.rests_until = monotonic() + _LOBBY_PAUSE * self._pace
        number = view.hand.number if view.hand else 0
        sent = await self._sent.last(view.id)
        if sent and sent.hand == number and post.below < BURIED_BY:
            post.message = sent.message
            if message == post.shown:
                return
            try:
                if not too_old_to_edit(post.message, post.posted_at):
                    await self._edit(channel, post, message)
                    return
            except discord.HTTPException as error:
                if error.code not in _POST_AGAIN:
                    raise
        await self._post(channel, view, number, message)

    async def _edit(
        self, channel: discord.PartialMessageable, post: _TablePost, new: Message
    ) -> None:
        # Until it is known to have gone through, the message may hold either.
        shown, post.shown = post.shown, None
        if not await edited(post.token, post.message, new, shown):
            post.token, post.edited_at = None, monotonic()
            await delivery.edit(
                self._client, channel.get_partial_message(post.message).edit, new, shown
            )
        post.shown = new

    async def _post(
        self, channel: discord.PartialMessageable, view: TableView, number: int, message: Message
    ) -> None:
        post, old = self._posts[view.id], await self._sent.last(view.id)
        # A finished hand's message stays, as the record of that hand.
        replaces = old.message if old and old.hand in (0, number) else 0
        voided = old if old and not replaces and old.hand == view.void else None
        if voided and too_old_to_edit(voided.message, post.posted_at):
            notice = void_message(voided.hand)
            await delivery.post_once(self._client, channel, notice, (voided.message,), silent=True)
            replaces, voided = voided.message, None
        key = view.id, number, old.message if old else 0
        posted = await delivery.post_once(
            self._client, channel, message, key, silent=bool(view.hand)
        )
        post.message, post.shown, post.token, post.below = posted, message, None, 0
        post.posted_at = post.edited_at = monotonic()
        await self._sent.note(view.id, CHANNEL, Sent(number, posted, replaces=replaces))
        await delete(channel, replaces)
        if voided:
            with suppress(*FAILURES):
                edit = channel.get_partial_message(voided.message).edit
                await delivery.edit(self._client, edit, void_message(voided.hand), None)

    async def _ping(self, channel: discord.PartialMessageable, view: TableView) -> None:
        pings, wanted = self._posts[view.id].pings, pings_wanted(view)
        for key in [key for key in pings if key not in wanted]:
            await delete(channel, pings.pop(key))
        for key, ping in wanted.items():
            if key in pings:
                continue
            pings[key] = 0  # One try only.
            if ping.told_by_dm and await self._dms.gets_dms(ping.users[0]):
                continue
            only_them = delivery.only(ping.users)
            sent = await delivery.send(
                self._client, channel.send, ping.message, allowed_mentions=only_them
            )
            pings[key] = sent.id


def _trouble(view: TableView, error: Exception) -> Exception:
    if getattr(error, "code", 0) == _UNKNOWN_CHANNEL:
        return Gone()
    return Unreachable(f"Table {view.id} cannot be shown: {describe(error)}")
