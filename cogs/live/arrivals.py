"""Calls players to the thread in which they have been seated, and announces a final table."""

from contextlib import suppress

import discord

from bot.engine.sent_messages import Sent, SentMessages
from bot.views.table import TableView
from cogs.core import delivery
from cogs.core.shielding import shielded
from cogs.core.tokens import FAILURES
from cogs.live.messages.lobby import arrival_call, final_table_news

_FINAL_TABLE = -1
"""Stands for the user, in the note of the last final table that a lobby has announced."""


class Arrivals:
    def __init__(self, client: discord.Client, sent: SentMessages) -> None:
        self._client, self._sent = client, sent
        self._to_add: dict[int, list[int]] = {}
        """By table, those who have been called and not yet added to its thread."""

    async def call(self, channel: discord.PartialMessageable, view: TableView) -> None:
        """Once for each arrival, even across a restart."""
        due = {}
        for user, arrival in view.arrivals:
            if (await self._sent.last(view.id, user) or Sent(0, 0)).called != arrival:
                due[user] = arrival
        if not due:
            return
        message, key = arrival_call(view, [*due]), (view.id, *due, *due.values())
        await delivery.post_once(self._client, channel, message, key, silent=False, pings=[*due])
        self._to_add.setdefault(view.id, []).extend(due)
        notes = {}
        for user, arrival in due.items():
            # They go on playing from their DMs or their panel, as they did at their last table.
            habit = await self._sent.last(view.group.home, user) or Sent(0, 0)
            known = await self._sent.last(view.id, user) or Sent(0, 0)
            notes[user] = known._replace(called=arrival, live=habit.live, panel=habit.panel)
        # If a crash left only some of them noted, the rest would be called in a second message.
        await self._sent.note_together(view.id, notes)

    async def add_to_thread(self, view: TableView) -> None:
        """Also those who were called before a try to show the table failed."""
        for user in self._to_add.pop(view.id, ()):
            with suppress(*FAILURES):
                await shielded(self._client.http.add_user_to_thread(view.channel, user))

    async def announce_final(self, channel: discord.PartialMessageable, view: TableView) -> bool:
        """Whether it has posted now."""
        final = next((table for table in view.group.tables if table.final and table.channel), None)
        told = await self._sent.last(view.id, _FINAL_TABLE) if final else None
        if final is None or (told and told.hand == final.id):
            return False
        message, key = final_table_news(view, final), (view.id, final.id, _FINAL_TABLE)
        posted = await delivery.post_once(self._client, channel, message, key, silent=False)
        await self._sent.note(view.id, _FINAL_TABLE, Sent(final.id, posted))
        return True
