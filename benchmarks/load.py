"""Six-seat tables, each acting every 5 s, on a loopback stand-in for Discord (Linux only)."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from itertools import cycle
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from simcord.backend.models import Message

from benchmarks.report import report
from bot.engine.lobby import MOST_TABLES
from tests.process import screen
from tests.process.member import Asked
from tests.process.table import Table
from tests.standin import BotProcess, StandIn, until

_TABLES = 150
_EVERY = 5
_MINUTES = float(os.environ.get("HOMEGAME_LOAD_MINUTES", 10))
_MORE_TABLES = range(200, 401, 50)
_BRIEFLY = min(_MINUTES, 0.75)
_FOLDS = 0.3
_FLOOD_A_SECOND = 20
_FLOOD = ("rules", "history", "cards", "bankroll")
_OPENING_AT_ONCE = 12


@dataclass
class _Window:
    """What was asked between two moments, and how it went."""

    asked: list[Asked] = field(default_factory=list)
    pictures: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    cores: float = 0
    counted: float = 0
    limited: int = 0

    @property
    def waits(self) -> list[float]:
        return [inf if (wait := a.acknowledged_after) is None else wait for a in self.asked]

    @property
    def holds(self) -> bool:
        return max(self.waits) < 3 and _p99(self.waits) < 0.25 and _p99(self.pictures) < 1.5


class _Crowd:
    def __init__(self, standin: StandIn, bot: BotProcess) -> None:
        self._standin, self._bot, self._rng = standin, bot, Random(0)
        self._window = _Window()
        self._clicked: dict[int, tuple[_Window, int, float]] = {}
        self._playing: list[asyncio.Task[None]] = []
        standin.backend.subscribers.append(self._heard)

    def play(self, table: Table, move: Callable[[Table], None]) -> None:
        async def keep_time() -> None:
            await asyncio.sleep(self._rng.uniform(0, _EVERY))
            for _ in range(3600 // _EVERY):
                move(table)
                await asyncio.sleep(_EVERY)

        self._playing.append(asyncio.create_task(keep_time()))

    def bet(self, table: Table) -> None:
        board, member, window = table.board, table.to_move, self._window
        folds = screen.buttons(board, "fold") if self._rng.random() < _FOLDS else []
        if member and board.id not in self._clicked:
            button = (folds or screen.buttons(board, "check", "call"))[0]
            window.asked.append(member.tap(board, button.press.id))
            self._clicked[board.id] = window, len(window.pictures), time.monotonic()
            window.pictures.append(inf)

    def tap(self, message: Message, table: Table) -> None:
        self._window.asked.append(table.host.tap(message, "tap"))

    async def flood(self, table: Table) -> None:
        """One member, with the commands that cost most, far faster than anyone can type."""
        for command in cycle(_FLOOD):
            table.host.type(table.channel, command)
            await asyncio.sleep(1 / _FLOOD_A_SECOND)

    async def watch(self, minutes: float) -> _Window:
        window = self._window = _Window()
        began, used, calls = time.monotonic(), self._usage()[0], self._standin.rest.calls
        calls.clear()
        for _ in range(10):
            await asyncio.sleep(6 * minutes)
            window.megabytes.append(self._usage()[1])
        took = time.monotonic() - began
        window.cores = (self._usage()[0] - used) / took
        window.counted = sum(call.counted for call in calls) / took
        window.limited = sum(call.status == 429 for call in calls)
        self._window = _Window()
        await asyncio.sleep(_EVERY)
        return window

    def stop(self) -> None:
        for task in self._playing:
            task.cancel()

    def _heard(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "MESSAGE_UPDATE" and (click := self._clicked.pop(int(payload["id"]), None)):
            window, place, at = click
            window.pictures[place] = time.monotonic() - at

    def _usage(self) -> tuple[float, float]:
        """The bot's processor seconds, and its resident megabytes."""
        stat = Path(f"/proc/{self._bot._process.pid}/stat").read_text().rpartition(")")[2].split()
        seconds = (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")
        return seconds, int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def run() -> None:
    baseline = asyncio.run(
        _on_a_stand_in(_acknowledge_only, Path(__file__).parent / "acknowledger")
    )
    print(f"  A bot that only acknowledges: p99 {1000 * _p99(baseline.waits):.0f} ms", flush=True)
    asyncio.run(_on_a_stand_in(_deal, None))


async def _on_a_stand_in(
    work: Callable[[_Crowd, StandIn, list[Table]], Awaitable[_Window]], instead: Path | None
) -> _Window:
    with TemporaryDirectory() as folder:
        async with StandIn().serving() as standin:
            tables = []
            for number in range(_MORE_TABLES[-1]):
                if number and not number % MOST_TABLES:
                    standin.guild = standin.backend.create_guild(f"Club {number}")
                tables.append(Table(standin, "holdem", 6))
            path = {"PYTHONPATH": str(instead)} if instead else {}
            bot = await standin.launch(Path(folder), HOMEGAME_PACE="1", **path)
            await until(lambda: standin.gateway.connected)
            await asyncio.sleep(2)
            crowd = _Crowd(standin, bot)
            try:
                return await work(crowd, standin, tables)
            finally:
                crowd.stop()


async def _acknowledge_only(crowd: _Crowd, standin: StandIn, tables: list[Table]) -> _Window:
    backend = standin.backend
    for table in tables[:_TABLES]:
        message = backend.create_message(table.channel, backend.bot_user.id, "A table")
        crowd.play(table, lambda table, message=message: crowd.tap(message, table))
    return await crowd.watch(_BRIEFLY)


async def _deal(crowd: _Crowd, _: StandIn, tables: list[Table]) -> _Window:
    opening, unopened = asyncio.Semaphore(_OPENING_AT_ONCE), iter(tables)

    async def open_one() -> None:
        async with opening:
            table = next(unopened)
            await table.open()
        crowd.play(table, crowd.bet)

    async def at(count: int, before: int, minutes: float) -> _Window:
        await asyncio.gather(*(open_one() for _ in range(count - before)))
        await asyncio.sleep(2 * _EVERY)
        window = await crowd.watch(minutes)
        print(f"  {count} tables for {minutes:g} minutes: {_summary(window)}", flush=True)
        return window

    window, count = await at(_TABLES, 0, _MINUTES), _TABLES
    report("Speed", "as above", "none past 3 s, p99s of 250 ms and 1.5 s", window.holds)
    half, last = window.megabytes[4], window.megabytes[-1]
    figures = f"{half:.0f} MB halfway, and {last:.0f} at the end"
    report("Memory", figures, "under 400 MB, within 2%", last < 400 and last < 1.02 * half)
    flood = asyncio.create_task(crowd.flood(tables[0]))
    flooded = await crowd.watch(_BRIEFLY)
    flood.cancel()
    report(
        f"With a flood of {_FLOOD_A_SECOND} a second",
        _summary(flooded),
        "as for speed",
        flooded.holds,
    )
    for more in _MORE_TABLES:
        if not window.holds:
            break
        window, count = await at(more, count, _BRIEFLY), more
    return window


def _summary(window: _Window) -> str:
    return (
        f"{len(window.asked):,} clicks, {sum(wait >= 3 for wait in window.waits)} past 3 s;"
        f" p99 {1000 * _p99(window.waits):.0f} ms to acknowledge and"
        f" {1000 * _p99(window.pictures):.0f} ms to a new picture; {window.cores:.2f} cores,"
        f" {window.megabytes[-1]:.0f} MB; {window.counted:.1f} counted requests a second,"
        f" {window.limited} answered 429"
    )


def _p99(values: list[float]) -> float:
    return sorted(values)[int(0.99 * (len(values) - 1))]
