"""Hole cards by DM: one silent message a hand, kept up to date for those who play from it."""

from collections import defaultdict
from dataclasses import dataclass, replace

import discord

from bot.engine.sent_messages import Sent, SentMessages
from bot.games.catalog import GAMES, View
from bot.views.table import HandView, TableView
from cogs.core import delivery
from cogs.core.message import Message
from cogs.core.tokens import Token, delete, edited, monotonic, too_old_to_edit
from cogs.live.dm_channels import DmChannels
from cogs.live.messages import private
from cogs.live.messages.seat_status import seat_line
from cogs.live.messages.table import void_message

_CLOSED = {50007, 50278}
"""DMs are off, or there is no longer a server in common."""
_NOT_OUR_CHANNEL = {10003, 50001}
"""It is gone, or is another bot's: this database has had another token."""


@dataclass(slots=True)
class _Dm:
    shown: Message | None = None
    moment: object = None
    changing: bool = False
    """It shows a hand that its owner is about to change."""
    token: Token | None = None
    posted_at: float | None = None


class DmUpdates:
    def __init__(self, client: discord.Client, sent: SentMessages, channels: DmChannels) -> None:
        self._client, self._sent = client, sent
        self._channels, self._preferences = channels, channels.preferences
        self._dms: defaultdict[int, defaultdict[int, _Dm]] = defaultdict(lambda: defaultdict(_Dm))

    async def keep_token(self, table_id: int, user: int, token: Token) -> None:
        """They have played from a DM, so from now on theirs are kept up to date."""
        if sent := await self._sent.last(table_id, user):
            if token.message == sent.message:
                self._dms[table_id][user].token = token
            await self._sent.note(table_id, user, sent._replace(live=True))

    def forget(self, table_id: int) -> None:
        self._dms.pop(table_id, None)

    async def show(self, user: int, view: TableView) -> bool:
        """Whether the player gets their cards this way."""
        preference, hand = await self._preferences.of(user), private.dealt_in(view)
        if not self._channels.can_reach(user, preference):
            return False
        try:
            if hand:
                known = preference.channel or await self._channels.open(user)
                if known is None:
                    return False
                await self._show(user, view, hand, self._client.get_partial_messageable(known))
            elif preference.channel:
                channel = self._client.get_partial_messageable(preference.channel)
                await self._take_back(user, view, channel)
        except discord.HTTPException as error:
            if self._channels.pause_for(error, user):
                return False
            if error.code in _NOT_OUR_CHANNEL:
                await self._forget_channel(user, view.id)
            if error.code not in _CLOSED:
                raise
            await self._preferences.update(user, closed=True)
            return False
        return True

    async def _forget_channel(self, user: int, table_id: int) -> None:
        """So that the next try opens another, and sends this hand again."""
        await self._preferences.update(user, channel=None)
        if sent := await self._sent.last(table_id, user):
            await self._sent.note(table_id, user, sent._replace(hand=0))

    async def _show(
        self, user: int, view: TableView, hand: HandView[View], channel: discord.PartialMessageable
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
        public = await self._sent.last(view.id)
        link = private.table_link(view, public.message if public else None)
        message = private.panel(view, link) if wanted else private.hole_cards(view, hand, link)
        moment = _moment(view, hand)
        turn, told = _turn_to_tell(view, hand), current.turn if current else 0
        await delete(channel, await self._sent.left_over(view.id, user))
        done = False
        if current and turn <= told:
            if message == dm.shown:
                return
            old = too_old_to_edit(current.message, dm.posted_at)
            if old and dm.moment is None and 0 < turn == told:
                dm.moment = moment  # It told of this turn before the restart, and still does.
            done = not old and await edited(dm.token, current.message, message, dm.shown)
            # Requests to the channel count against the rate limit, so only those that matter.
            if not done and moment == dm.moment:
                return
            if not (done or old):
                done = await self._edit(channel, current.message, message, dm.shown)
        if not done:
            replaces, told_now = current.message if current else 0, max(turn, told)
            key = view.id, hand.number, turn, replaces
            posted = await delivery.post_once(
                self._client, channel, message, key, silent=turn <= told
            )
            dm.posted_at = monotonic()
            noted = Sent(hand.number, posted, live, told_now, replaces)
            await self._sent.note(view.id, user, noted)
            await delete(channel, replaces)
        dm.shown, dm.moment, dm.changing = message, moment, private.has_secret_turn(view)

    async def _take_back(
        self, user: int, view: TableView, channel: discord.PartialMessageable
    ) -> None:
        sent = await self._sent.last(view.id, user)
        if sent is None or sent.hand != view.void:
            return
        await self._sent.note(view.id, user, sent._replace(hand=0))
        notice = void_message(sent.hand)
        old = too_old_to_edit(sent.message, self._dms[view.id][user].posted_at)
        if old or not await self._edit(channel, sent.message, notice, None):
            await delivery.post_once(self._client, channel, notice, (sent.message,), silent=True)
            await delete(channel, sent.message)

    async def _edit(
        self,
        channel: discord.PartialMessageable,
        target: int,
        message: Message,
        shown: Message | None,
    ) -> bool:
        """False if it has to be posted again instead. One that is deleted is left so."""
        try:
            await delivery.edit(
                self._client, channel.get_partial_message(target).edit, message, shown
            )
        except discord.HTTPException as error:
            if error.code not in (delivery.UNKNOWN_MESSAGE, delivery.TOO_MANY_OLD_EDITS):
                raise
            return error.code == delivery.UNKNOWN_MESSAGE
        return True


def _moment(view: TableView, hand: HandView[View]) -> object:
    """It changes whenever a DM must. In a slow game, a late turn looks like any other."""
    turn = hand.own_turn
    return (
        replace(turn, late=False) if turn and hand.slow else turn,
        hand.play.finished,
        seat_line(view),
        private.own_line(hand),
        view.match,
        view.intent,
        view.straddle,
        view.choice,
        view.tournament and (view.tournament.chop, view.tournament.shares),
    )


def _turn_to_tell(view: TableView, hand: HandView[View]) -> int:
    """In a slow game, a turn that waits for its player gets a new DM, which is not silent."""
    turn, planned = hand.own_turn, view.intent and view.intent.premove
    return turn.id + 1 if turn and hand.slow and not (turn.absent or planned) else 0
