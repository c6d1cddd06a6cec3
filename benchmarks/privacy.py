"""In a large club, a member of a quarter of the hands exports and deletes their data. Then the
server is purged."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import large_club
from benchmarks.report import report
from bot.club.club import Club
from bot.history import data_export
from bot.store.database import Database, Sql
from tests.room import open_room

_MEMBERS, _HANDS = 2000, round(200_000 * float(os.environ.get("HOMEGAME_HEAVY_SCALE", 1)))
_SEATS, _CASTS = 6, 4
_USERS = [2 * 10**18 + 7919**3 * number for number in range(_SEATS * _CASTS)]
_LONGEST_HOLD = 0.1
_TICK = 0.005

_Hold = Callable[[Database], AbstractAsyncContextManager[Sql]]


def run() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "club.db"
        server = asyncio.run(_play_one_hand(path))
        casts = [_USERS[first::_CASTS] for first in range(_CASTS)]
        large_club.grow(path, server, _MEMBERS, _HANDS, casts)
        megabytes = path.stat().st_size / 1e6
        print(f"  {_MEMBERS:,} members and {_HANDS:,} hands, in {megabytes:.0f} MB", flush=True)
        asyncio.run(_measure(path, server))


async def _play_one_hand(path: Path) -> int:
    async with open_room(path) as room:
        members = [room.member(f"m{n}") for n in range(_SEATS)]
        await room.start(*members)
        await room.do(members[0], "table close")
        await room.play(*[(member, "fold") for member in (*members[2:], members[0])])
        return int(room.guild.id)


async def _measure(path: Path, server: int) -> None:
    database, user = Database(path), _USERS[0]
    await database.open()
    club = Club(database)
    privacy = club.privacy

    async def delete() -> None:
        await privacy.erase(server, user, time.time())
        assert await privacy.finish()

    async def clear() -> None:
        await privacy.drop_mailbox(user)
        assert await privacy.finish()

    async def purge() -> None:
        await privacy.note_presence(server, lambda: False, 1)
        assert await privacy.purge(time.time(), lambda _: True) and await privacy.finish()

    try:
        began = time.perf_counter()
        size = len((await data_export.export(club.long_reads, [server], user)).text.encode())
        figures = f"{size / 1e6:.1f} MB in {time.perf_counter() - began:.1f} s"
        report("An export's first file", figures, "10 MB", size < 10e6)

        before = _copies(path, [user])
        await _time("A deletion", delete())
        await _time("One more pass through the file", clear())
        left = _copies(path, [user])
        report("Copies of the id", f"{left}, beside {before:,} before", "0", not left)
        await _time("A purge", purge())
        left = _copies(path, [server, *_USERS[:3]])
        report("Copies of the server's id and of three members'", str(left), "0", not left)
    finally:
        await database.close()


def _copies(path: Path, ids: list[int]) -> int:
    data = path.read_bytes() + Path(f"{path}-wal").read_bytes()
    return sum(data.count(b"%d" % one) + data.count(one.to_bytes(8)) for one in ids)


async def _time(what: str, work: Awaitable[None]) -> None:
    holds: list[float] = []
    pauses = [0.0]

    def timed(hold: _Hold) -> _Hold:
        @asynccontextmanager
        async def holding(database: Database) -> AsyncIterator[Sql]:
            began = time.perf_counter()
            async with hold(database) as sql:
                yield sql
            holds.append(time.perf_counter() - began)

        return holding

    async def watch_the_loop() -> None:
        while True:
            due = time.perf_counter() + _TICK
            await asyncio.sleep(_TICK)
            pauses.append(time.perf_counter() - due)

    watching, began = asyncio.create_task(watch_the_loop()), time.perf_counter()
    both = {"transaction": timed(Database.transaction), "exclusive": timed(Database.exclusive)}
    with patch.multiple(Database, **both):
        await work
    watching.cancel()
    figures = (
        f"{time.perf_counter() - began:.1f} s. It holds the write lock {len(holds):,} times, for"
        f" {1000 * median(holds):.0f} ms at the median and {1000 * max(holds):.0f} at most, and"
        f" the event loop for {1000 * max(pauses):.0f} at most"
    )
    report(what, figures, f"{1000 * _LONGEST_HOLD:.0f} ms", max(holds + pauses) <= _LONGEST_HOLD)
