"""With 1,000,000 stored hands, beside the same with 100,000 (medians; it writes about 9 GB)."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import report
from tests.room import Room, open_room

_SIZES = (100_000, 1_000_000)
_TURNS = 25

# The one played hand again and again, with its results and its ledger entries. Each entry is
# followed by its reverse, so that every balance stays as it is.
_GROW = """
    CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (
        SELECT max(number) + 1 FROM hands UNION ALL SELECT i + 1 FROM n WHERE i < {hands}
    ) SELECT i FROM n;
    INSERT INTO hands SELECT NULL, server, i, table_id, status, dealt_at, game, tournament,
        players, deal, facts FROM n, hands WHERE number = 1;
    INSERT INTO results SELECT server, user, i, net FROM results, n WHERE number = 1;
    INSERT INTO transfers (key, source, target, amount, reason, at)
        SELECT 'copy:' || i || ':' || back, iif(back, target, source), iif(back, source, target),
            1, 'hand', at
        FROM n CROSS JOIN (SELECT 0 AS back UNION ALL SELECT 1)
        CROSS JOIN (SELECT * FROM transfers WHERE id = 1) ORDER BY i, back;
"""


def run() -> None:
    with TemporaryDirectory() as folder:
        small, large = asyncio.run(_measure(Path(folder) / "club.db"))
    for what in small:
        ratio = large[what] / small[what]
        figures = f"{1000 * large[what]:.1f} ms beside {1000 * small[what]:.1f}: {ratio:.2f} times"
        report(what, figures, "1.5 times", ratio <= 1.5)


async def _measure(database: Path) -> list[dict[str, float]]:
    async with open_room(database) as room:
        ann, bob, cy = room.ann, room.bob, room.cy
        await room.start(ann, bob, cy)
        await room.do(ann, "table pause")
        await room.play((cy, "call"), (ann, "call"), (bob, "check"))
        await room.play(*[(ann, "check"), (bob, "check"), (cy, "check")] * 3)
        figures = []
        for hands in _SIZES:
            await room.env.bot.close()
            await asyncio.to_thread(grow, database, hands)
            await room.restart()
            figures.append(await _time_all(room))
        return figures


def grow(database: Path, hands: int) -> None:
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        connection.executescript(_GROW.format(hands=hands))


async def _time_all(room: Room) -> dict[str, float]:
    def command(name: str) -> Callable[[], Awaitable[object]]:
        return lambda: room.do(room.cy, name)

    return {
        "/history": await _median(command("history")),
        "/bankroll": await _median(command("bankroll")),
        "A buy-in": await _median(command("table join"), before=command("table leave")),
        "Start-up": await _median(room.restart),
    }


async def _median(
    work: Callable[[], Awaitable[object]], before: Callable[[], Awaitable[object]] | None = None
) -> float:
    times = []
    for _ in range(_TURNS):
        if before:
            await before()
        began = time.perf_counter()
        await work()
        times.append(time.perf_counter() - began)
    return median(times)
