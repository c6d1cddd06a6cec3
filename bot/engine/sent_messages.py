"""Which message each table last sent to whom, so that a restart neither repeats nor drops one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.store import tables
from bot.store.database import Database

CHANNEL = 0
"""Stands for the user, for the table's own message."""


class Sent(NamedTuple):
    hand: int
    """0 for a message that shows no hand."""
    message: int
    live: bool = False
    """The player plays from their DMs, so these are kept up to date."""
    turn: int = 0
    """1 more than the id of the decision that it was sent to tell them of, if any."""
    replaces: int = 0
    """The message that is to be deleted, now that this one is there."""
    panel: bool = False
    """The player plays from their panel, so a DM takes over when that cannot be kept up."""
    notice: int = 0
    """The DM that says that they have been sat out, for as long as they are."""
    called: int = 0
    """The arrival of theirs for which they have been called to the table's thread."""


class SentMessages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, dict[int, Sent]] = {}
        self._left_over: dict[int, dict[int, int]] = {}

    async def last(self, table_id: int, user: int = CHANNEL) -> Sent | None:
        if table_id not in self._known:
            rows = await tables.messages(self._database.reader, table_id)
            found = {to: Sent(*row) for to, *row in rows}
            self._known.setdefault(table_id, found)
            self._left_over.setdefault(table_id, {to: sent.replaces for to, sent in found.items()})
        return self._known[table_id].get(user)

    async def left_over(self, table_id: int, user: int = CHANNEL) -> int:
        """A message that the last run may not have lived to delete, or 0. It is given once."""
        await self.last(table_id, user)
        return self._left_over[table_id].pop(user, 0)

    async def note(self, table_id: int, user: int, sent: Sent) -> None:
        if await self.last(table_id, user) != sent:
            self._known[table_id][user] = sent
            async with self._database.transaction() as sql:
                await tables.put_message(sql, table_id, user, sent)

    async def note_together(self, table_id: int, notes: Mapping[int, Sent]) -> None:
        """By user. A crash keeps all of them or none."""
        await self.last(table_id)
        self._known[table_id].update(notes)
        async with self._database.transaction() as sql:
            for user in notes:
                await tables.put_message(sql, table_id, user, notes[user])

    async def amend(self, table_id: int, user: int, **changes: Any) -> None:
        """What is not named stays as it is now, however long ago the caller looked."""
        sent = await self.last(table_id, user) or Sent(0, 0)
        await self.note(table_id, user, sent._replace(**changes))

    def forget(self, table_id: int) -> None:
        self._known.pop(table_id, None)
        self._left_over.pop(table_id, None)
