"""What is deleted must also leave the bytes of the file and of its write-ahead log.

`PRAGMA secure_delete` zeroes a deleted row, but not the copies of it in the gaps of pages (see
`pages`). Only VACUUM reaches those through SQL, and it stops every table for as long as it takes.
So the gaps are zeroed in the file itself, while play goes on. That is safe for two reasons.

- A read transaction that began on an empty log sees the file alone, so SQLite lets no checkpoint,
  of any process, change the file until it ends. Gaps are zeroed only during such a transaction.
- No byte that SQLite reads is changed, so it does not matter which writes a crash cuts short.

Commits meanwhile go to the log, and may take a gap along, even to another page's number. So the
log's pages are cleared too, each time that it is emptied into the file.
"""

import asyncio
import os
from contextlib import suppress

from bot.store.connection import connect, reporting
from bot.store.database import Database, Sql

_PAGES_A_READ = 512
_PAGES_A_WRITE = 64
"""They are written on the event loop, since a thread could go on after its task was cancelled."""
_LONGEST_LOG = 2**20
"""Bytes. Every table waits while the log is emptied."""
_READERS_WAIT = 10
"""Milliseconds, for the short reads of play."""
_TRIES, _PAUSE = 50, 0.1
"""For a long read, such as an export or a backup. The tables play on during each pause."""


class _ReaderInTheWay(Exception):
    pass


async def note_remains(sql: Sql) -> None:
    """Each note is new, so a pass that began before it does not take it for its own."""
    await sql.run("REPLACE INTO meta VALUES ('remains', hex(randomblob(8)))")


async def shred(database: Database) -> bool:
    """Whether all that had been noted is gone. If a long read is in the way, the note stays."""
    note = await database.reader.text("SELECT value FROM meta WHERE key = 'remains'")
    if note is None:
        return True
    with suppress(_ReaderInTheWay), reporting("Cannot clear the database's unused space"):
        async with connect(database.path, "ro") as connection:
            await _Pass(database, Sql(connection)).run()
        async with database.transaction() as sql:
            await sql.run("DELETE FROM meta WHERE key = 'remains' AND value = ?", note)
        return True
    return False


class _Pass:
    def __init__(self, database: Database, guard: Sql) -> None:
        self._database, self._pages = database, database.pages
        self._guard = guard
        """Its read transaction keeps checkpoints out of the file."""
        self._size = 0
        self._logged: set[int] = set()
        """The pages to clear once the log has been emptied."""

    async def run(self) -> None:
        await self._empty_log(first=True)
        self._size = self._pages.size()
        count = await self._guard.number("PRAGMA page_count")
        for first in range(1, count + 1, _PAGES_A_READ):
            numbers = range(first, first + _PAGES_A_READ)
            found = await asyncio.to_thread(self._pages.with_remains, numbers, self._size)
            for start in range(0, len(found), _PAGES_A_WRITE):
                self._pages.clear(found[start : start + _PAGES_A_WRITE], self._size)
                await asyncio.sleep(0)
            if found:
                # Otherwise the next checkpoint would wait for these writes, and the tables with it.
                await self._sync()
            if self._pages.log_bytes() > _LONGEST_LOG:
                await self._empty_log()
        await self._empty_log()
        await self._sync()

    async def _sync(self) -> None:
        await asyncio.to_thread(os.fsync, self._pages.fileno())

    async def _empty_log(self, first: bool = False) -> None:
        for _ in range(_TRIES):
            async with self._database.exclusive() as writer:
                if await self._try_to_empty_log(writer, first):
                    return
            await asyncio.sleep(_PAUSE)
        raise _ReaderInTheWay

    async def _try_to_empty_log(self, writer: Sql, first: bool) -> bool:
        if not first:
            self._logged |= await asyncio.to_thread(self._pages.in_log, self._size)
            await self._guard.run("ROLLBACK")
        busy = await _checkpoint(writer)
        # Also after a failure, or the log could begin again over pages that have not been listed.
        if not (busy and first):
            await self._guard.run("BEGIN")
            await self._guard.run("SELECT 1 FROM meta LIMIT 1")
        if busy:
            return False
        if self._pages.log_bytes():
            # Another program has written since, so the guard does not keep the file as it is.
            raise _ReaderInTheWay
        self._pages.clear(self._logged, self._size)
        self._logged.clear()
        # The writer would put back the gaps of the pages that it has cached.
        await writer.run("PRAGMA shrink_memory")
        return True


async def _checkpoint(writer: Sql) -> bool:
    """Whether a reader was in the way."""
    usual = await writer.value("PRAGMA busy_timeout")
    await writer.run(f"PRAGMA busy_timeout = {_READERS_WAIT}")
    try:
        return bool(await writer.value("PRAGMA wal_checkpoint(TRUNCATE)"))
    finally:
        await writer.run(f"PRAGMA busy_timeout = {usual}")
