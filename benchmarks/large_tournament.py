"""A tournament of 200, from a rush to register, on a loopback stand-in for Discord (Linux only)."""

import asyncio
import os
import time
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.crowd import EVERY, Window, gathered, p99
from benchmarks.report import report
from tests.avatars import photograph
from tests.process import screen
from tests.process.field import Field, turn_at
from tests.process.member import Asked
from tests.process.rest import Call
from tests.process.table import Channel
from tests.standin import until

_PLAYERS = 200
_TABLES = ceil(_PLAYERS / 9)
_RUSH = 10
"""The seconds in which everyone taps Register."""
_MINUTES = float(os.environ.get("HOMEGAME_LOAD_MINUTES", 4))
_LONGEST_START = 180
_LONGEST_BASELINE = 45
_THOUGHT = 1, EVERY
_SHOVES, _CALLS_A_SHOVE, _FOLDS = 0.1, 0.3, 0.5
_LOOK = 0.1
_STRETCHES = "The start", "The rest"
_TAPS_AGAIN = 20


class Stretch(NamedTuple):
    asked: Sequence[Asked]
    calls: Sequence[Call]

    @property
    def waits(self) -> list[float]:
        return Window(list(self.asked)).waits

    @property
    def limited(self) -> int:
        return sum(call.status == 429 for call in self.calls)

    @property
    def busiest_second(self) -> int:
        """Its counted requests. It may begin at any moment."""
        times = sorted(call.at for call in self.calls if call.counted)
        return max(bisect_left(times, at + 1) - first for first, at in enumerate(times))

    @property
    def clicks(self) -> str:
        late, slow = sum(wait >= 3 for wait in self.waits), 1000 * p99(self.waits)
        return f"{len(self.asked):,} clicks, {late} past 3 s, p99 {slow:.0f} ms to acknowledge"


def run() -> None:
    stretches = asyncio.run(_tournament())
    baselines = asyncio.run(_acknowledge_only(stretches))
    for name, stretch, baseline in zip(_STRETCHES, stretches, baselines, strict=True):
        print(f"  {name}, to a bot that only acknowledges: {baseline.clicks}")
        figures = (
            f"{stretch.clicks}; {sum(call.counted for call in stretch.calls):,} counted requests,"
            f" at most {stretch.busiest_second} in a second; {stretch.limited} answered 429"
        )
        met = max(stretch.waits) < 3 and not stretch.limited
        report(name, figures, "none past 3 s, and no 429", met)


async def _tournament() -> tuple[Stretch, Stretch]:
    async with gathered([]) as (crowd, _):
        standin, rng = crowd.standin, Random(0)
        field, calls = Field(standin, _PLAYERS), standin.rest.calls
        for member in field.members.values():
            standin.cdn.give_avatar(member.id, photograph(member.id))
        await field.open(length="2h")
        calls.clear()
        playing = asyncio.create_task(_play_everywhere(field, rng))
        try:
            await _start(field, rng)
            start = Stretch([*field.asked], [*calls])
            window = await crowd.watch(_MINUTES)
            assert not playing.done(), playing.exception()
        finally:
            playing.cancel()
        await asyncio.sleep(3)
        _tell_of_play(field, window)
        assert not crowd.faults, crowd.faults
        return start, Stretch(field.asked[len(start.asked) :], [*calls])


async def _start(field: Field, rng: Random) -> None:
    """From the first tap on Register until every table has dealt, and everyone has their cards."""
    lobby, began = field.board, time.monotonic()
    (register,) = screen.buttons(lobby, "join")
    moments = sorted(rng.uniform(0, _RUSH) for _ in field.members)
    for member, moment in zip(field.members.values(), moments, strict=True):
        await asyncio.sleep(began + moment - time.monotonic())
        field.asked.append(member.tap(lobby, register.press.id))
    full = time.monotonic()

    def dealt() -> bool:
        return sum(bool(screen.hand_number(one.board)) for one in field.threads) >= _TABLES

    for what, done in (
        ("every table had its thread", lambda: len(field.threads) >= _TABLES),
        ("every table had dealt", dealt),
        ("everyone had their cards by DM", lambda: all(m.dms for m in field.members.values())),
    ):
        async with asyncio.timeout(_LONGEST_START):
            while not done():  # noqa: ASYNC110 - it is another process that makes it true
                await asyncio.sleep(_LOOK)
        print(
            f"  {time.monotonic() - full:.1f} s after the last tap on Register, {what}", flush=True
        )


async def _play_everywhere(field: Field, rng: Random) -> None:
    known: set[int] = set()
    async with asyncio.TaskGroup() as tables:
        while True:
            for thread in (one for one in field.threads if one.channel not in known):
                known.add(thread.channel)
                tables.create_task(_play(field, thread, rng))
            await asyncio.sleep(1)


async def _play(field: Field, thread: Channel, rng: Random) -> None:
    while True:
        await asyncio.sleep(rng.uniform(*_THOUGHT))
        if (turn := turn_at(thread)) is None:
            continue
        await field.move(thread, *_wishes(thread, rng), "check", "call")
        with suppress(TimeoutError):
            await until(lambda turn=turn: turn_at(thread) != turn, _TAPS_AGAIN)


def _wishes(thread: Channel, rng: Random) -> tuple[str, ...]:
    """Far more all-ins than friends would make, so that minutes are enough to break tables."""
    if not screen.buttons(thread.board, "allin") or "all-in" in thread.board.content:
        return () if rng.random() < _CALLS_A_SHOVE else ("fold",)
    if rng.random() < _SHOVES:
        return ("allin",)
    return ("check", "fold") if rng.random() < _FOLDS else ()


def _tell_of_play(field: Field, window: Window) -> None:
    said = [one for thread in field.threads for one in thread.messages.values()]
    public = [one for one in said if not one.is_ephemeral]
    hands = len({screen.hand_number(one) for one in public} - {None})
    moves = sum(len(one.mention_user_ids) for one in public if "seated here" in one.content)
    broken = sum(bool(screen.has_link(one, "Go to the lobby")) for one in public)
    print(
        f"  After {_MINUTES:g} minutes more: {hands} hands, {moves - _PLAYERS} players moved and"
        f" {broken} tables broken; {window.cores:.2f} cores, with {window.worker_cores:.2f} for"
        f" workers and {window.standin_cores:.2f} for the stand-in; {window.megabytes[-1]:.0f} MB",
        flush=True,
    )


async def _acknowledge_only(stretches: Sequence[Stretch]) -> list[Stretch]:
    """The same clicks at the same moments, or the first of them if they go on for long."""
    async with gathered([("holdem", 1)], Path(__file__).parent / "acknowledger") as (crowd, tables):
        backend, (table,), found = crowd.standin.backend, tables, []
        message = backend.create_message(table.channel, backend.bot_user.id, "A table")
        for stretch in stretches:
            began, asked = time.monotonic(), []
            for moment in (one.at - stretch.asked[0].at for one in stretch.asked):
                if moment < min(_LONGEST_BASELINE, 60 * _MINUTES):
                    await asyncio.sleep(began + moment - time.monotonic())
                    asked.append(table.host.tap(message, "tap"))
            await asyncio.sleep(3)
            found.append(Stretch(asked, ()))
        return found
