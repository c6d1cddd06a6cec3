"""Hole cards by DM: one silent message a hand, kept up to date for those who play from it."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.club.club import StoreError
from bot.club.mailboxes import Mailbox, Mailboxes
from bot.engine.messages import Sent, SentMessages
from bot.engine.view import HandView, TableView
from bot.games.catalog import GAMES, View
from cogs import delivery
from cogs.messages import private
from cogs.messages.message import Message
from cogs.messages.table import void_message
from cogs.stage.tokens import FAILURES, Token, delete, edited

_CLOSED = {50007, 50278}
"""DMs are off, or there is no longer a server in common."""
_NOT_OUR_CHANNEL = {10003, 50001}
"""It is gone, or is another bot's: this database has had another token."""
_UNKNOWN_MESSAGE = 10008


@dataclass(slots=True)
class _Dm:
    shown: Message | None = None
    moment: object = None
    changing: bool = False
    """It shows a hand that its owner is about to change."""
    token: Token | None = None


class Dms:
    def __init__(self, client: discord.Client, sent: SentMessages, mailboxes: Mailboxes) -> None:
        self._client = client
        self._sent = sent
        self._mailboxes = mailboxes
        self._dms: defaultdict[int, defaultdict[int, _Dm]] = defaultdict(lambda: defaultdict(_Dm))
        self._opening: set[asyncio.Task[None]] = set()

    def open_soon(self, user: int, mailbox: Mailbox) -> bool:
        """Open their DM channel in the background. Returns whether a DM can be expected to go."""

        async def open_quietly() -> None:
            with suppress(StoreError, *FAILURES):
                await self._open(user)

        if not mailbox.channel:
            task = asyncio.create_task(open_quietly())
            self._opening.add(task)
            task.add_done_callback(self._opening.discard)
        return True

    async def lend(self, table_id: int, user: int, token: Token) -> None:
        """They have played from a DM, so from now on theirs are kept up to date."""
        if sent := await self._sent.last(table_id, user):
            if token.message == sent.message:
                self._dms[table_id][user].token = token
            await self._sent.note(table_id, user, sent._replace(live=True))

    def forget(self, table_id: int) -> None:
        self._dms.pop(table_id, None)

    async def show(self, user: int, view: TableView) -> bool:
        """Whether the player gets their cards this way."""
        mailbox, hand = await self._mailboxes.of(user), private.dealt_in(view)
        if not mailbox.open:
            return False
        try:
            if hand:
                await self._show(user, view, hand, mailbox.channel)
            elif mailbox.channel:
                await self._take_back(user, view, mailbox.channel)
        except discord.HTTPException as error:
            if error.code in _NOT_OUR_CHANNEL:
                await self._mailboxes.update(user, channel=None)
            if error.code not in _CLOSED:
                raise
            await self._mailboxes.update(user, closed=True)
            return False
        return True

    async def _show(
        self, user: int, view: TableView, hand: HandView[View], known: int | None
    ) -> None:
        sent, dm = await self._sent.last(view.id, user), self._dms[view.id][user]
        current = sent if sent and sent.hand == hand.number else None
        live = bool(sent and sent.live)
        # Some moves cannot be made from the table's buttons, and some change what is held.
        wanted = live or view.match or hand.slow or private.has_secret_turn(view)
        if current is None and view.own is None and not GAMES[hand.play.game].betting:
            return  # They have left a match, whose deals go on without them.
        if current and not wanted and not dm.changing:
            return
        board = await self._sent.last(view.id)
        link = private.table_link(view, board.message if board else None)
        message = private.panel(view, link) if wanted else private.hole_cards(view, hand, link)
        moment = (
            hand.own_turn,
            hand.play.finished,
            private.seat_line(view),
            private.own_line(hand),
            view.match,
            view.intent,
            view.choice,
            view.tournament and view.tournament.chop,
        )
        channel = self._client.get_partial_messageable(known or await self._open(user))
        turn = _turn_to_tell(view, hand)
        await delete(channel, await self._sent.left_over(view.id, user))
        if current is None or turn > current.turn:
            key, old = (view.id, hand.number, turn), current.message if current else 0
            posted = await delivery.post_once(channel, message, key, silent=not turn)
            await self._sent.note(view.id, user, Sent(hand.number, posted, live, turn, old))
            await delete(channel, old)
        elif message == dm.shown:
            return
        elif not await edited(dm.token, current.message, message, dm.shown):
            # Edits through the channel count against the rate limit, so only those that matter.
            if moment == dm.moment:
                return
            try:
                partial = channel.get_partial_message(current.message)
                await delivery.edit(partial.edit, message, dm.shown)
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise
        dm.shown, dm.moment, dm.changing = message, moment, private.has_secret_turn(view)

    async def _take_back(self, user: int, view: TableView, channel: int) -> None:
        sent = await self._sent.last(view.id, user)
        if sent and sent.hand == view.void:
            await self._sent.note(view.id, user, sent._replace(hand=0))
            edit = (
                self._client.get_partial_messageable(channel).get_partial_message(sent.message).edit
            )
            await delivery.edit(edit, void_message(sent.hand), None)

    async def _open(self, user: int) -> int:
        channel = await self._client.create_dm(discord.Object(user))
        await self._mailboxes.update(user, channel=channel.id)
        return channel.id


def _turn_to_tell(view: TableView, hand: HandView[View]) -> int:
    """In a slow game, a turn that waits for its player gets a new DM, which is not silent."""
    turn, planned = hand.own_turn, view.intent and view.intent.plan
    return turn.id + 1 if turn and hand.slow and not (turn.absent or planned) else 0
