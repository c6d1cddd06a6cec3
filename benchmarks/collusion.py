"""Collusion: planted pairs among honest players, in seeded simulated clubs."""

import asyncio
import time
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import report
from bot.club.collusion.blocks import VOLUME, VOLUMES, by_pair
from bot.club.collusion.flagging import judge
from bot.club.members import Members
from bot.history.collusion_scan import Flags
from bot.runtime.process_pool import ProcessPool
from bot.store.database import Database
from bot.store.long_reads import LONGEST_READ, LongReads
from tests.collusion.clubs import PLANTED, Club, dealt, play
from tests.collusion.storing import store

FIRST_SEED = 700_000
"""The detector was tuned on seeds from 1,000 and from 900,000, and never on these."""

_TABLES = (
    *(("holdem", seats) for seats in (3, 4, 5, 6, 6, 9)),
    *(("omaha", 5), ("irish", 4), ("pineapple", 6), ("domino-poker", 4)),
)
_HEADS_UP = (("holdem", 2), ("domino-poker", 2))
_HANDS, _EARLY = 500, (10, 20, 30, 40)
_KINDS = {"dumping blind": "dumping", "handing over": "dumping"}


def clubs(first_seed, rounds):
    plans = [
        *((scheme, *table) for scheme, table in product(("soft play", "squeezing"), _TABLES)),
        *((s, *table) for s, table in product(("dumping", "dumping blind"), _TABLES + _HEADS_UP)),
        *(("handing over", *table, 100) for table in _TABLES + _HEADS_UP),
        *((None, "holdem", 2, _HANDS, ("strong", loser)) for loser in ("weak", "station", "timid")),
        (None, "holdem", 2, _HANDS, ("strong", "maniac")),
        (None, "holdem", 4, _HANDS, ("strong", "weak", "station", "timid")),
    ]
    return [Club(seed, *plan) for seed, plan in enumerate(plans * rounds, first_seed)]


def looks(club, hands):
    """Each pair's flags as an admin would find them, early on and then every 100 hands."""
    ends = (*_EARLY, *range(100, club.hands + 1, 100))
    return {
        pair: [judge(pair, shared[:end]) for end in ends] for pair, shared in by_pair(hands).items()
    }


def measure(played):
    tried, ever, last = Counter(), Counter(), Counter()
    missed, early = Counter(), Counter()
    for club, hands in played:
        found = looks(club, hands)
        for pair in combinations(range(1, club.seats + 1), 2):
            if club.scheme and pair == PLANTED:
                group, wanted = club.scheme, (_KINDS.get(club.scheme, club.scheme), PLANTED)
                hits = [any((f.kind, f.users) == wanted for f in look) for look in found[pair]]
                if not any(hits):
                    missed[group, f"{club.game} for {club.seats}"] += 1
            elif club.hands < _HANDS:
                continue
            else:
                group = "beside a cheat" if club.scheme and pair[0] in PLANTED else "honest"
                hits = list(map(bool, found[pair]))
            tried[group] += 1
            ever[group] += any(hits)
            last[group] += hits[-1]
            early[group] += any(hits[: len(_EARLY)])

    for group, count in tried.items():
        share = ever[group] / count
        figures = (
            f"{ever[group]} of {count} pairs ever flagged ({share:.1%}), {early[group]} within"
            f" {_EARLY[-1]} hands, {last[group]} at the end"
        )
        if group in ("honest", "beside a cheat"):
            report(group, figures, "under 1%", share < 0.01)
        else:
            where = ", ".join(f"{n} at {table}" for (g, table), n in missed.items() if g == group)
            report(group, f"{figures}; missed {where or 'none'}", "80%", share >= 0.8)


def run():
    measure((club, dealt(play(club))) for club in clubs(FIRST_SEED, 4))
    with TemporaryDirectory() as folder:
        asyncio.run(time_a_full_window(Database(Path(folder) / "club.db")))


async def time_a_full_window(database):
    """Beside the search, a stand-in for a live table reads the database every 10 ms."""
    await database.open()
    await Members(database).admit(1, 1, 0)
    played = list(play(Club(FIRST_SEED, None, "holdem", 6, 1000))) * (VOLUME * VOLUMES // 1000)
    await store(database, 1, played, range(1, 7), 0)
    del played
    pool = ProcessPool(LONGEST_READ)
    flags = Flags(LongReads(database, pool))
    for what, work in (
        ("with no search", lambda: asyncio.sleep(2)),
        ("first search", lambda: flags.find(1, time.time())),
        ("next search", lambda: flags.find(1, time.time())),
    ):
        began, waits, task = time.perf_counter(), [], asyncio.ensure_future(work())
        while not task.done():
            asked = time.perf_counter()
            await asyncio.sleep(0.01)
            await Members(database).worth(1, 1)
            waits.append(1000 * (time.perf_counter() - asked - 0.01))
        await task
        print(
            f"  {what}: {time.perf_counter() - began:.1f} s; a bankroll is read in"
            f" {median(waits):.0f} ms, and {max(waits):.0f} at worst"
        )
    await pool.close()
    await database.close()
