"""One member of every hand exports and deletes their data, and then the server is purged."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.report import report
from bot.history import data_export
from bot.store.database import Database, Sql
from tests.room import open_room

_SIZES = (2_000, 50_000)
"""The smaller file is rebuilt after a deletion, and the larger is not."""
_LONGEST_HOLD = 1.0

# The one played hand again and again. Each ledger entry is followed by its reverse.
_GROW = """
    PRAGMA secure_delete = ON;
    CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (
        SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {hands}
    ) SELECT i FROM n;
    INSERT INTO hands SELECT NULL, server, i, table_id, status, dealt_at, game, tournament,
        players, deal, facts FROM n, hands WHERE number = 1;
    INSERT INTO results SELECT server, user, i, net FROM n CROSS JOIN results WHERE number = 1;
    INSERT INTO takings SELECT server, table_id, i, user, game, stack, net, took
        FROM n CROSS JOIN takings WHERE number = 1;
    CREATE TEMP TABLE entry AS SELECT * FROM transfers WHERE reason = 'buy-in';
    INSERT INTO transfers (key, source, target, amount, reason, at)
        SELECT 'hand:' || i || ':' || back || ':' || user,
            iif(back, pot.id, target), iif(back, target, pot.id), 1, 'hand', at
        FROM n CROSS JOIN (SELECT 0 AS back UNION ALL SELECT 1) CROSS JOIN entry
        JOIN accounts a ON a.id = target
        JOIN (SELECT id FROM accounts WHERE kind = 'house') pot ORDER BY i, back DESC;
"""


def run() -> None:
    for hands in _SIZES:
        with TemporaryDirectory() as folder:
            asyncio.run(_measure(Path(folder) / "club.db", hands))


async def _measure(path: Path, hands: int) -> None:
    async with open_room(path) as room:
        ann, bob, cy = room.ann, room.bob, room.cy
        await room.start(ann, bob, cy)
        await room.do(ann, "table close")
        await room.play((cy, "call"), (ann, "call"), (bob, "check"))
        await room.play(*[(ann, "check"), (bob, "check"), (cy, "check")] * 3)
        await room.env.bot.close()
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(_GROW.format(hands=hands))
        await room.restart()
        privacy, server = room.env.bot.context.club.privacy, room.guild.id

        reads, began = room.env.bot.context.club.long_reads, time.perf_counter()
        size = len((await data_export.export(reads, [server], cy.id)).text.encode())
        figures = f"{size / 1e6:.1f} MB in {time.perf_counter() - began:.1f} s"
        report(f"{hands:,} hands, an export's first file", figures, "10 MB", size < 10e6)

        await room.do(cy, "account delete")
        await _hold(
            f"{hands:,} hands, a deletion", room.click(cy, "Delete my data", room.private(cy)[-1])
        )
        data = await asyncio.to_thread(path.read_bytes)
        left = data.count(str(cy.id).encode()) + data.count(cy.id.to_bytes(8))
        report(
            f"{hands:,} hands, copies of the id",
            f"{left} in {len(data) / 1e6:.0f} MB",
            "0",
            not left,
        )

        await privacy.note_presence(server, lambda: False, 1)
        await _hold(f"{hands:,} hands, a purge", privacy.purge(time.time(), lambda _: True))


async def _hold(what: str, work: Awaitable[object]) -> None:
    holds, transaction = [], Database.transaction

    @asynccontextmanager
    async def timed(database: Database) -> AsyncIterator[Sql]:
        async with transaction(database) as sql:
            began = time.perf_counter()
            yield sql
        holds.append(time.perf_counter() - began)

    with patch.object(Database, "transaction", timed):
        await work
    figures = (
        f"{sum(holds):.1f} s in {len(holds)} commits, which hold the write lock for"
        f" {1000 * median(holds):.0f} ms at the median and {1000 * max(holds):.0f} at most"
    )
    report(what, figures, f"{_LONGEST_HOLD:.0f} s", max(holds) <= _LONGEST_HOLD)
