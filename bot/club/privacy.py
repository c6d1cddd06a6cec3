"""Deleting a member's data, and a server's once it has removed the bot."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial

from bot.club import restrictions
from bot.store import clubs, erasures, ledger, removals, secure_delete
from bot.store.database import Database, Sql, snapshot
from bot.store.erasures import FORMER_MEMBER, Erasure
from bot.text.phrases import Refusal

__all__ = ["BACKUP_DAYS", "DAYS_KEPT", "FORMER_MEMBER", "Privacy"]

DAYS_KEPT = 30
BACKUP_DAYS = 7

_KEPT = DAYS_KEPT * 86400
_BATCH = 500
"""Rows to a commit, between which the tables get their turn at the write lock."""

_Step = Callable[[Sql, Erasure, Sequence[int]], Awaitable[None]]


class Privacy:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tidying = asyncio.Lock()

    async def start(self) -> None:
        """Before any command, since a server that is half deleted must not be played in."""
        await self._purge(removals.PURGING)

    def snapshot(self) -> AbstractAsyncContextManager[Sql]:
        """For a long read, which would hold up everyone else's on the shared connection."""
        return snapshot(self._database.path)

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
            if await clubs.is_member(sql, server, user):
                await restrictions.remember(sql, server, user, at)
            erasure = await erasures.begin(sql, server, user)
            key = f"deletion:{server}:{erasure.alias}"
            await ledger.adjust(sql, server, user, -bankroll, key, "deletion", at)
            await erasures.drop_reasons(sql, erasure)
            await erasures.replace_in_reasons(sql, server, _without_id(user))
            await erasures.replace_in_columns(sql, erasure)
            # These cannot wait: a member who came straight back would use the same keys again.
            ids = await erasures.transfers(sql, erasure, bankroll=True)
            await erasures.replace_in_keys(sql, erasure, ids)
            ids = await erasures.tables(sql, erasure, in_use=True)
            await erasures.replace_in_tables(sql, erasure, ids)
        return erasure.alias

    async def drop_mailbox(self, user: int) -> None:
        """One who has only ever used the bot by DM has nothing else."""
        async with self._database.transaction() as sql:
            await erasures.drop_mailbox(sql, user)
            await secure_delete.note_remains(sql)

    async def finish(self) -> bool:
        """Go through the history of everyone who has been erased. Whether nothing remains."""
        reader = self._database.reader
        async with self._tidying:
            for erasure in await erasures.unfinished(reader):
                await self._go_through(erasure)
            if await secure_delete.has_remains(reader):
                await secure_delete.shred(self._database)
            return not await secure_delete.has_remains(reader)

    async def clubs(self) -> dict[int, bool]:
        """By server, whether it has the bot as far as is known."""
        servers = await removals.servers(self._database.reader)
        return {server: at is None for server, at in servers.items()}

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
            begun = more = await removals.begin_purge(sql, server, removed_by)
        while more:
            async with self._database.transaction() as sql:
                more = await removals.purge_some(sql, server, _BATCH)
                await secure_delete.note_remains(sql)
        return begun

    async def _go_through(self, erasure: Erasure) -> None:
        async with self.snapshot() as sql:
            work: list[tuple[_Step, list[int]]] = [
                (erasures.replace_in_hands, await erasures.hands(sql, erasure)),
                (erasures.replace_in_tables, await erasures.tables(sql, erasure, in_use=False)),
                (erasures.replace_in_keys, await erasures.transfers(sql, erasure, bankroll=False)),
            ]
        for step, ids in work:
            for start in range(0, len(ids), _BATCH):
                async with self._database.transaction() as sql:
                    await step(sql, erasure, ids[start : start + _BATCH])
        async with self._database.transaction() as sql:
            await erasures.end(sql, erasure)
            await secure_delete.note_remains(sql)


def _without_id(user: int) -> Callable[[str], str]:
    """For text that is about someone else, or about everyone. Names are not looked for, since a
    member can take any phrase as a nickname."""
    return partial(re.compile(rf"<@!?{user}>|(?<!\d){user}(?!\d)").sub, erasures.DELETED)
