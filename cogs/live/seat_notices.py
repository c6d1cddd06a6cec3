"""Sends the DM that says that a player is sat out or cashed out, and removes it once it is over."""

import discord

from bot.engine.sent_messages import Sent, SentMessages
from bot.views.table import TableView
from cogs.core import delivery
from cogs.core.tokens import delete
from cogs.live.messages.seat_notices import cashed_out, sat_out


class SeatNotices:
    def __init__(self, client: discord.Client, sent: SentMessages) -> None:
        self._client, self._sent = client, sent
        self._gone: dict[int, set[int]] = {}
        """By table, those who have been told that they are cashed out."""

    def forget(self, table_id: int) -> None:
        self._gone.pop(table_id, None)

    async def show(
        self, user: int, view: TableView, channel: discord.PartialMessageable, link: str
    ) -> None:
        sent = await self._sent.last(view.id, user) or Sent(0, 0)
        told = self._gone.setdefault(view.id, set())
        key = view.id, sent.message, view.hand.number if view.hand else 0, len(view.log)
        if (farewell := cashed_out(view, link)) is None:
            told.discard(user)
        elif user not in told:
            await delivery.post_once(self._client, channel, farewell, (*key, 0), silent=False)
            told.add(user)
        notice, posted = sat_out(view, link), 0
        if bool(notice) == bool(sent.notice):
            return
        if notice:
            posted = await delivery.post_once(self._client, channel, notice, key, silent=False)
        await delete(channel, sent.notice)
        if view.phase != "closed":
            await self._sent.amend(view.id, user, notice=posted)
