"""Looks through a server's latest hands for collusion, when an admin asks."""

import asyncio
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from bot.club.collusion.blocks import VOLUME, VOLUMES, WAIT_SECONDS, by_pair, volume_start
from bot.club.collusion.flagging import Flag, judge
from bot.club.collusion.hand_summary import HandSummary, SeatedHand, read
from bot.games.catalog import GAMES
from bot.store import codec, collusion
from bot.store.collusion import Seating
from bot.store.database import Database

T = TypeVar("T")

_SLICE = 20
"""Hands at a time, so that no table waits long for the database or the processor."""
_SERVERS_KEPT = 4
_DAY = 86400

_Summaries = dict[tuple[int, float], HandSummary]
"""By a hand's number and time, as numbers start again if a server's data is erased."""


class Findings(NamedTuple):
    hands: int
    flags: list[Flag]
    """In an order that no hidden card decides."""
    free_chips: Mapping[int, int]
    """The starting and daily chips of each member who may be dumping, over about the same time."""


class Flags:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._kept: dict[int, _Summaries] = {}
        self._looking = asyncio.Lock()

    async def find(self, server: int, now: float) -> Findings:
        async with self._looking:
            hands, since = await self._window(server, now)
            flags: list[Flag] = []
            for pair, shared in (await _aside(partial(by_pair, hands))).items():
                flags += await _aside(partial(judge, pair, shared))
        flags.sort(key=lambda flag: (-flag.latest, flag.users, flag.kind))
        givers = {flag.users[0] for flag in flags if flag.kind == "dumping"}
        sql, start = self._database.reader, since - _DAY
        free = {user: await collusion.free_chips(sql, server, user, start) for user in givers}
        return Findings(sum(hand.summary is not None for hand in hands), flags, free)

    async def _window(self, server: int, now: float) -> tuple[list[SeatedHand], float]:
        """The hands, and when the first was dealt."""
        known = self._kept.pop(server, {})
        kept: _Summaries = {}
        hands, since = [], now
        for numbers in await self._slices(server):
            rows = await collusion.seatings(self._database.reader, server, numbers)
            rows = [row for row in rows if GAMES[row.game].betting]
            kept |= await self._read(server, rows, known)
            for number, at, status, _, users in rows:
                old_enough = status != "open" and at <= now - WAIT_SECONDS
                hands.append(SeatedHand(number, users, kept.get((number, at)), old_enough))
                since = min(since, at)
        self._kept = dict([*self._kept.items(), (server, kept)][-_SERVERS_KEPT:])
        return hands, since

    async def _slices(self, server: int) -> list[range]:
        """Of the latest volumes that hold a real-chip hand."""
        slices: list[range] = []
        start = sys.maxsize
        for _ in range(VOLUMES):
            last = await collusion.latest(self._database.reader, server, start)
            if not last:
                break
            start = volume_start(last)
            for first in range(start, last + 1, _SLICE):
                slices.append(range(first, min(first + _SLICE, start + VOLUME)))
        return slices

    async def _read(self, server: int, rows: list[Seating], known: _Summaries) -> _Summaries:
        finished = [(row.number, row.dealt_at) for row in rows if row.status == "finished"]
        found = {key: known[key] for key in finished if key in known}
        if new := {number: at for number, at in finished if (number, at) not in known}:
            stored = await collusion.facts(self._database.reader, server, new)
            found |= await _aside(
                lambda: {(n, new[n]): read(codec.load_facts(text)) for n, text in stored.items()}
            )
        return found


async def _aside(work: Callable[[], T]) -> T:
    """A busy thread holds up each of a table's database calls, so it rests as long as it works."""

    def then_rest() -> T:
        began = time.thread_time()
        result = work()
        time.sleep(time.thread_time() - began)
        return result

    return await asyncio.to_thread(then_rest)
