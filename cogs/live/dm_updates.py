"""Hole cards by DM: one silent message a hand, kept up to date for those who play from it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.engine.sent_messages import SentMessages
from bot.frozen import replace
from bot.games.catalog import GAMES, View
from bot.views.table import HandView, TableView
from cogs.core import delivery
from cogs.core.button_presses import MenuPress, RabbitPress, RevealPress
from cogs.core.message import Message
from cogs.core.tokens import FAILURES, Token, delete, edited, monotonic, too_old_to_edit
from cogs.live.dm_channels import DmChannels
from cogs.live.families.wording import wording
from cogs.live.messages import private
from cogs.live.messages.seat_status import seat_line
from cogs.live.messages.table import void_message
from cogs.live.panel_answers import PanelAnswers
from cogs.live.seat_notices import SeatNotices

_CLOSED = {50007, 50278}
"""DMs are off, or there is no longer a server in common."""
_NOT_OUR_CHANNEL = {10003, 50001}
"""It is gone, or is another bot's: this database has had another token."""


@dataclass(slots=True)
class _Dm:
    shown: Message | None = None
    moment: object = None
    hand: HandView[View] | None = None
    """As it was last shown, if the DM is a whole panel."""
    message: int = 0
    token: Token | None = None
    posted_at: float | None = None


class DmUpdates:
    def __init__(
        self,
        client: discord.Client,
        sent: SentMessages,
        channels: DmChannels,
        answers: PanelAnswers,
    ) -> None:
        self._client, self._sent, self._answers = client, sent, answers
        self._channels, self._preferences = channels, channels.preferences
        self._notices = SeatNotices(client, sent)
        self._dms: defaultdict[int, defaultdict[int, _Dm]] = defaultdict(lambda: defaultdict(_Dm))

    async def keep_token(self, table_id: int, user: int, token: Token, plays: bool) -> None:
        """Once they have played from a DM, theirs are kept up to date."""
        if sent := await self._sent.last(table_id, user):
            if token.message == sent.message:
                self._dms[table_id][user].token = token
            if plays:
                await self._sent.amend(table_id, user, live=True, panel=False)

    def shows(self, table_id: int, user: int, message: int) -> bool:
        """Whether that message is their panel."""
        dm = self._dms[table_id].get(user)
        return bool(dm and dm.hand and dm.message == message)

    def forget(self, table_id: int) -> None:
        self._dms.pop(table_id, None)
        self._notices.forget(table_id)

    async def show(self, user: int, view: TableView, stranded: bool) -> bool:
        """Whether the player gets their cards this way. One who is `stranded` plays from a panel
        that can no longer be edited."""
        preference, hand = await self._preferences.of(user), private.dealt_in(view)
        if not self._channels.can_reach(user, preference):
            return False
        try:
            known = preference.channel or (hand and await self._channels.open(user))
            if not known:
                return hand is None
            channel, public = (
                self._client.get_partial_messageable(known),
                await self._sent.last(view.id),
            )
            link = private.table_link(view, public.message if public else None)
            if hand:
                await self._show(user, view, hand, channel, link, stranded)
            else:
                await self._show_between(user, view, channel, link)
            await self._notices.show(user, view, channel, link)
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
        if await self._sent.last(table_id, user):
            await self._sent.amend(table_id, user, hand=0, notice=0)

    async def _show(
        self,
        user: int,
        view: TableView,
        hand: HandView[View],
        channel: discord.PartialMessageable,
        link: str,
        stranded: bool = False,
    ) -> None:
        sent, dm = await self._sent.last(view.id, user), self._dms[view.id][user]
        current = sent if sent and sent.hand == hand.number else None
        live = stranded or bool(sent and sent.live)
        # Some moves cannot be made from the table's buttons, and some change what is held.
        wanted = live or view.match or hand.slow or private.has_secret_turn(view)
        if current is None and view.own is None and not GAMES[hand.play.game].betting:
            return  # They have left a match, whose deals go on without them.
        if current and not wanted and not dm.hand:
            return
        if wanted:
            message = self._answers.panel(view, current.message if current else 0, link)
        else:
            # Someone who plays from their panel has the same picture there.
            message = private.hole_cards(view, hand, link, pictured=not (sent and sent.panel))
        moment = _moment(view, hand, message)
        turn, told = _turn_to_tell(view, hand, stranded), current.turn if current else 0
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
            await self._sent.amend(
                view.id, user, hand=hand.number, message=posted, turn=told_now, replaces=replaces
            )
            earlier, dm.posted_at, dm.message = replace(dm), monotonic(), posted
            await delete(channel, replaces)
            if not current:
                await self._retire(view, earlier, channel, link)
        elif current:
            dm.message = current.message
        dm.shown, dm.moment, dm.hand = message, moment, hand if wanted else None

    async def _retire(
        self, view: TableView, dm: _Dm, channel: discord.PartialMessageable, link: str
    ) -> None:
        """The last hand's DM becomes a record, with no button that belongs to the present."""
        if not (dm.hand and dm.shown):
            return
        record = private.record(view, replace(dm.hand, turns=()), link)
        if await edited(dm.token, dm.message, record, dm.shown):
            return
        lasting = str, MenuPress, RevealPress, RabbitPress
        stale = any(not isinstance(one.press, lasting) for row in dm.shown.rows for one in row)
        if stale and not too_old_to_edit(dm.message, dm.posted_at):
            with suppress(*FAILURES):
                await self._edit(channel, dm.message, record, dm.shown)

    async def _show_between(
        self, user: int, view: TableView, channel: discord.PartialMessageable, link: str
    ) -> None:
        """They are in no hand. Their last is taken back if it is void, and otherwise its DM goes
        on saying how their seat stands."""
        sent, dm = await self._sent.last(view.id, user), self._dms[view.id][user]
        if sent and sent.hand == view.void:
            await self._sent.amend(view.id, user, hand=0)
            notice, dm.hand = void_message(sent.hand), None
            old = too_old_to_edit(sent.message, dm.posted_at)
            if old or not await self._edit(channel, sent.message, notice, None):
                await delivery.post_once(
                    self._client, channel, notice, (sent.message,), silent=True
                )
                await delete(channel, sent.message)
        elif sent and dm.hand and dm.hand.number == sent.hand:
            last = replace(dm.hand, turns=())
            await self._show(user, replace(view, hand=last), last, channel, link)

    async def _edit(
        self,
        channel: discord.PartialMessageable,
        target: int,
        message: Message,
        shown: Message | None,
    ) -> bool:
        """False if it has to be posted again instead. One that is deleted is left so."""
        posted = channel.get_partial_message(target)
        return await delivery.try_edit(self._client, posted, message, shown) != "too old"


def _moment(view: TableView, hand: HandView[View], message: Message) -> object:
    """It changes whenever a DM must. In a slow game, a late turn looks like any other."""
    turn = hand.own_turn
    return (
        replace(turn, late=False) if turn and hand.slow else turn,
        [one for row in message.rows for one in row if not isinstance(one.press, str)],
        hand.play.finished,
        seat_line(view),
        private.own_line(hand),
        [*wording(hand).result_lines(hand)],
        view.phase,
        view.match,
        view.intent,
        view.choice,
        view.tournament and (view.tournament.chop, view.tournament.deal),
    )


def _turn_to_tell(view: TableView, hand: HandView[View], stranded: bool) -> int:
    """A turn gets a new DM, which is not silent, if its player may not be watching the last."""
    turn, planned = hand.own_turn, view.intent and view.intent.premove
    unwatched = hand.slow or stranded
    return turn.id + 1 if turn and unwatched and not (turn.absent or planned) else 0
