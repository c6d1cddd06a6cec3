"""40 members' standings after 20,000 hands in 200 days, beside 2,000 in 20 (medians)."""

import asyncio
import shutil
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.history import grow
from benchmarks.report import report
from bot.club import totals
from bot.club.standings import Query
from bot.club.totals import Counts
from bot.store.database import Database
from tests.room import Room, open_room

_DAYS = (20, 200)
_HANDS_A_DAY = 100
_MEMBERS, _AT_A_TABLE = 40, 6
_ROUNDS, _TURNS = 5, 5

Work = Callable[[], Awaitable[object]]


def run() -> None:
    with TemporaryDirectory() as folder:
        times = asyncio.run(_measure(Path(folder)))
    for what, by_days in times.items():
        small, large = (1000 * median(by_days[days]) for days in _DAYS)
        figures = f"{large:.2f} ms beside {small:.2f}: {large / small:.2f} times"
        report(what, figures, "1.5 times", large / small <= 1.5)


async def _measure(folder: Path) -> dict[str, dict[int, list[float]]]:
    """The two clubs take turns, so that a busy machine slows both alike."""
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    live = folder / "club.db"
    async with open_room(live) as room:
        users = await _found(room)
        await room.env.bot.close()
        for days in _DAYS:
            path = Path(shutil.copy(live, folder / f"{days}.db"))
            await asyncio.to_thread(grow, path, days * _HANDS_A_DAY)
            await _tally(path, room, users, days)
        for days in _DAYS * _ROUNDS:
            await room.env.bot.close()
            for suffix in ("-wal", "-shm"):
                live.with_name(live.name + suffix).unlink(missing_ok=True)
            shutil.copy(folder / f"{days}.db", live)
            await room.restart()
            for what, work in _requests(room).items():
                for _ in range(_TURNS):
                    began = time.perf_counter()
                    await work()
                    times[what][days].append(time.perf_counter() - began)
                assert room.private(room.cy)[-1].attachments, f"{what} was refused"
    return times


async def _found(room: Room) -> list[int]:
    """A club with one played hand, which `grow` copies with its results and transfers."""
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy)
    await room.do(ann, "table close")
    await room.play((cy, "fold"), (ann, "fold"))
    others = [room.member(f"member {number}") for number in range(_MEMBERS - 3)]
    for member in others:
        await room.do(member, "bankroll")
    return [member.id for member in (ann, bob, cy, *others)]


async def _tally(path: Path, room: Room, users: list[int], days: int) -> None:
    """Made-up results through the real running totals, a hand a minute each day up to today."""
    rng, now, database = Random(days), room.env.now().timestamp(), Database(path)
    await database.open()
    async with database.transaction() as sql:
        for day in reversed(range(days)):
            game = ("holdem", "omaha", "irish")[day % 3]
            for hand in reversed(range(_HANDS_A_DAY)):
                losses = [rng.randrange(100) for _ in range(_AT_A_TABLE - 1)]
                nets = [sum(losses), *(-loss for loss in losses)]
                results = [
                    totals.Result(user, Counts(hands=1, big_blinds=net / 10, chances=1), net)
                    for user, net in zip(rng.sample(users, _AT_A_TABLE), nets, strict=True)
                ]
                await totals.add(sql, room.guild.id, game, results, now - 86400 * day - 60 * hand)
    await database.close()


def _requests(room: Room) -> dict[str, Work]:
    """Drawing takes most of a command's time, so the reading is also timed by itself."""
    do, standings = partial(room.do, room.cy), room.env.bot.context.club.standings
    server, now = room.guild.id, room.env.now().timestamp()
    return {
        "/leaderboard": partial(do, "leaderboard"),
        **{
            f"/leaderboard by:{by}": partial(do, "leaderboard", by=by)
            for by in ("week", "season", "ever")
        },
        "/stats": partial(do, "stats"),
        "Reading the week's board": partial(standings.board, server, Query("week"), now),
        "Reading the statistics": partial(standings.statistics, server, room.cy.id, ""),
    }
