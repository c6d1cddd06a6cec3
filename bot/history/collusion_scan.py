"""Looks through a server's latest hands for collusion, when an admin asks."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from bot.club.collusion.blocks import VOLUME, VOLUMES, WAIT_SECONDS, by_pair, volume_start
from bot.club.collusion.flagging import Flag, judge
from bot.club.collusion.hand_summary import JUDGED_GAMES, HandSummary, SeatedHand, read
from bot.store import codec, collusion
from bot.store.collusion import Seating
from bot.store.database import Sql
from bot.store.long_reads import LongReads

_SERVERS_KEPT = 4
_DAY = 86400

_Summaries = dict[tuple[int, float], HandSummary]
"""By a hand's number and time, as numbers start again if a server's data is erased."""

_kept: dict[int, _Summaries] = {}
"""By server, in the worker process, so that turning a page does not read every hand again."""


class Findings(NamedTuple):
    hands: int
    flags: list[Flag]
    """In an order that no hidden card decides."""
    free_chips: Mapping[int, int]
    """The starting and daily chips of each member who may be dumping, over about the same time."""


class Flags:
    def __init__(self, long_reads: LongReads) -> None:
        self._long_reads = long_reads

    async def find(self, server: int, now: float) -> Findings:
        return await self._long_reads(_find, server, now)


async def _find(sql: Sql, server: int, now: float) -> Findings:
    rows = await _window(sql, server)
    summaries, hands = await _summaries(sql, server, rows), []
    for number, at, status, _, users in rows:
        old_enough = status != "open" and at <= now - WAIT_SECONDS
        hands.append(SeatedHand(number, users, summaries.get((number, at)), old_enough))
    flags = [flag for pair, shared in by_pair(hands).items() for flag in judge(pair, shared)]
    flags.sort(key=lambda flag: (-flag.latest, flag.users, flag.kind))
    givers = {flag.users[0] for flag in flags if flag.kind == "dumping"}
    since = min([now, *(row.dealt_at for row in rows)]) - _DAY
    free = {user: await collusion.free_chips(sql, server, user, since) for user in givers}
    return Findings(len(summaries), flags, free)


async def _window(sql: Sql, server: int) -> list[Seating]:
    """The hands of the games that are judged, in the latest volumes that hold a real-chip hand."""
    rows: list[Seating] = []
    start = sys.maxsize
    for _ in range(VOLUMES):
        last = await collusion.latest(sql, server, start)
        if not last:
            break
        start = volume_start(last)
        rows += await collusion.seatings(sql, server, range(start, start + VOLUME))
    return [row for row in rows if row.game in JUDGED_GAMES]


async def _summaries(sql: Sql, server: int, rows: list[Seating]) -> _Summaries:
    """Of those that have finished."""
    known = _kept.pop(server, {})
    finished = [(row.number, row.dealt_at) for row in rows if row.status == "finished"]
    found = {key: known[key] for key in finished if key in known}
    new = {number: at for number, at in finished if (number, at) not in known}
    for number, facts in (await collusion.facts(sql, server, new)).items():
        if summary := read(codec.load_facts(facts)):
            found[number, new[number]] = summary
    _kept[server] = found
    for oldest in list(_kept)[:-_SERVERS_KEPT]:
        del _kept[oldest]
    return found
