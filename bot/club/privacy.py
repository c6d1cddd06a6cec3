"""Deleting a member's data, and a server's once it has removed the bot."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from bot.club import restrictions
from bot.club.typed_names import without_member
from bot.store import clubs, erasures, imports, ledger, plans, removals, secure_delete
from bot.store.database import Database, Sql, snapshot
from bot.store.erasures import FORMER_MEMBER, Erasure
from bot.store.introspection import Shape
from bot.table.state import mark
from bot.text.phrases import Refusal

__all__ = ["BACKUP_DAYS", "DAYS_KEPT", "FORMER_MEMBER", "Privacy"]

DAYS_KEPT = 30
BACKUP_DAYS = 7

_KEPT = DAYS_KEPT * 86400
_BATCH = 100
"""Rows to a commit, between which the tables get their turn at the write lock."""

_Keys = Sequence[Any]


class Privacy:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tidying = asyncio.Lock()
        self.on_erased: list[Callable[[int], None]] = []
        """Each is given the user's id, and drops what it holds of them in memory."""

    async def start(self) -> None:
        """Before any command, since a server that is half deleted must not be played in."""
        await self._purge(removals.PURGING)

    async def servers_of(self, user: int) -> list[int]:
        return await erasures.servers_of(self._database.reader, user)

    async def erase(self, server: int, user: int, at: float) -> int | None:
        """End a membership in one commit, and return its alias. The caller sees to live tables, and
        then calls `finish`."""
        async with self._database.transaction() as sql:
            if await clubs.default_stakes(sql, server) is None:
                return None
            bankroll, at_tables = await ledger.worth(sql, server, user)
            if at_tables:
                raise Refusal("You have {n} at a table. Leave it, and ask again.", n=at_tables)
            # The log can name someone who is no member, such as the author of a reported message.
            if names := await clubs.member(sql, server, user):
                await restrictions.remember(sql, server, user, at)
            erasure = await erasures.begin(sql, server, user)
            key = f"deletion:{server}:{erasure.alias}"
            await ledger.adjust(sql, server, user, -bankroll, key, "deletion", at)
            await erasures.drop_reasons(sql, erasure)
            await erasures.replace_in_reasons(sql, server, without_member(user, names or ()))
            await plans.forget_member(sql, server, user)
            await imports.forget_member(sql, server, user)
            await erasures.replace_in_columns(sql, erasure)
            # These cannot wait: a member who came straight back would use the same keys again.
            ids = await erasures.transfers(sql, erasure, bankroll=True)
            await erasures.replace_in_keys(sql, erasure, ids)
            ids = await erasures.tables(sql, erasure, in_use=True)
            await erasures.replace_in_tables(sql, erasure, ids)
            await erasures.drop_marks(sql, server, mark(server, user))
        for forget in self.on_erased:
            forget(user)
        return erasure.alias

    async def drop_mailbox(self, user: int) -> None:
        """One who has only ever used the bot by DM has nothing else."""
        async with self._database.transaction() as sql:
            await erasures.drop_mailbox(sql, user)
            await secure_delete.note_remains(sql)

    async def finish(self) -> bool:
        """Go through the history of everyone who has been erased, and then once through the file.
        Whether nothing remains of them."""
        async with self._tidying:
            for erasure in await erasures.unfinished(self._database.reader):
                await self._go_through(erasure)
            return await secure_delete.shred(self._database)

    async def clubs(self) -> dict[int, bool]:
        """By server, whether it has the bot as far as is known."""
        return await removals.with_this_bot(self._database.reader)

    async def note_bot(self, application: int) -> None:
        """A server that only ever had another bot has not removed this one."""
        async with self._database.transaction() as sql:
            await removals.note_bot(sql, application)

    async def note_presence(self, server: int, present: Callable[[], bool], at: float) -> None:
        """`present` is asked under the write lock, so that the last word is the newest."""
        async with self._database.transaction() as sql:
            if present():
                await removals.note_return(sql, server)
            else:
                await removals.note_removal(sql, server, at)

    async def purge(self, at: float, absent: Callable[[int], bool]) -> list[int]:
        """Delete the servers whose time is up and that are surely `absent`, and return them."""
        return await self._purge(at - _KEPT, absent)

    async def next_purge(self) -> float | None:
        times = (await removals.servers(self._database.reader)).values()
        return min((at + _KEPT for at in times if at is not None), default=None)

    async def _purge(
        self, removed_by: float, absent: Callable[[int], bool] = lambda _: False
    ) -> list[int]:
        purged = []
        async with self._tidying:
            for server, at in (await removals.servers(self._database.reader)).items():
                due = at == removals.PURGING or (at and at <= removed_by and absent(server))
                if due and await self._purge_one(server, removed_by):
                    purged.append(server)
        return purged

    async def _purge_one(self, server: int, removed_by: float) -> bool:
        async with self._database.transaction() as sql:
            if not await removals.begin_purge(sql, server, removed_by):
                return False
        for shape in await removals.order(self._database.reader):
            await self._purge_rows(shape, server)
        return True

    async def _purge_rows(self, shape: Shape, server: int) -> None:
        async def purge(sql: Sql, keys: _Keys) -> None:
            await removals.purge(sql, shape, server, keys)
            await secure_delete.note_remains(sql)

        while keys := await self._find(shape.some_keys, shape.in_server, server):
            await self._in_batches(purge, keys)

    async def _go_through(self, erasure: Erasure) -> None:
        for shape in await erasures.by_hand(self._database.reader):
            while keys := await self._find(erasures.some_rows, shape, erasure):
                await self._in_batches(erasures.replace_in_rows, keys, shape, erasure)
        for change, find in (
            (erasures.replace_in_hands, erasures.hands),
            (erasures.replace_in_tables, partial(erasures.tables, in_use=False)),
            (erasures.replace_in_keys, partial(erasures.transfers, bankroll=False)),
        ):
            await self._in_batches(change, await self._find(find, erasure), erasure)
        async with self._database.transaction() as sql:
            await erasures.end(sql, erasure)
            await secure_delete.note_remains(sql)

    async def _find(self, find: Callable[..., Awaitable[_Keys]], *values: object) -> _Keys:
        """On a connection of its own, or everyone else's reads would wait for this long one."""
        async with snapshot(self._database.path) as sql:
            return await find(sql, *values)

    async def _in_batches(
        self, change: Callable[..., Awaitable[None]], keys: _Keys, *values: object
    ) -> None:
        for start in range(0, len(keys), _BATCH):
            async with self._database.transaction() as sql:
                await change(sql, *values, keys[start : start + _BATCH])
