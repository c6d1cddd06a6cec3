"""Collusion: planted pairs among honest players, in seeded simulated clubs of 500 hands."""

import time
from collections import Counter
from itertools import combinations, product

from benchmarks.report import report
from bot.club.collusion.blocks import BLOCK, by_pair
from bot.club.collusion.verdict import judge
from tests.collusion.clubs import PLANTED, Club, dealt, play

FIRST_SEED = 900_000
"""The detector was tuned on seeds below 10,000, and never on these."""

_TABLES = (
    *(("holdem", seats) for seats in (3, 4, 5, 6, 6, 9)),
    *(("omaha", 5), ("irish", 4), ("pineapple", 6), ("domino-poker", 4)),
)
_HEADS_UP = (("holdem", 2), ("domino-poker", 2))
_KINDS = {"dumping blind": "dumping", "handing over": "dumping"}


def clubs(first_seed, rounds):
    plans = [
        *((scheme, *table) for scheme, table in product(("soft play", "squeezing"), _TABLES)),
        *((s, *table) for s, table in product(("dumping", "dumping blind"), _TABLES + _HEADS_UP)),
        *(("handing over", *table, 40) for table in _TABLES + _HEADS_UP),
        *((None, "holdem", 2, 500, ("strong", loser)) for loser in ("weak", "station", "timid")),
        (None, "holdem", 2, 500, ("strong", "maniac")),
        (None, "holdem", 4, 500, ("strong", "weak", "station", "timid")),
    ]
    return [Club(seed, *plan) for seed, plan in enumerate(plans * rounds, first_seed)]


def looks(club, hands):
    """Each pair's flags as an admin would find them, early on and then every 100 hands."""
    ends = [end for end in (10, 20, 30, 40, *range(100, club.hands + 1, 100)) if end <= club.hands]
    return {
        pair: [judge(pair, shared[:end]) for end in ends] for pair, shared in by_pair(hands).items()
    }


def measure(played):
    tried, ever, last = Counter(), Counter(), Counter()
    missed = Counter()
    for club, hands in played:
        found = looks(club, hands)
        for pair in combinations(range(1, club.seats + 1), 2):
            if club.scheme and pair == PLANTED:
                group, wanted = club.scheme, (_KINDS.get(club.scheme, club.scheme), PLANTED)
                hits = [any((f.kind, f.users) == wanted for f in look) for look in found[pair]]
                if not any(hits):
                    missed[group, f"{club.game} for {club.seats}"] += 1
            elif club.hands < BLOCK:
                continue
            else:
                group = "beside a cheat" if club.scheme and pair[0] in PLANTED else "honest"
                hits = list(map(bool, found[pair]))
            tried[group] += 1
            ever[group] += any(hits)
            last[group] += hits[-1]

    for group, count in tried.items():
        share = ever[group] / count
        figures = (
            f"{ever[group]} of {count} pairs ever flagged ({share:.1%}), {last[group]} at the end"
        )
        if group in ("honest", "beside a cheat"):
            report(group, figures, "under 1%", share < 0.01)
        else:
            where = ", ".join(f"{n} at {table}" for (g, table), n in missed.items() if g == group)
            report(group, f"{figures}; missed {where or 'none'}", "80%", share >= 0.8)


def run():
    spent = Counter()

    def played():
        for club in clubs(FIRST_SEED, 4):
            hands, began = list(play(club)), time.process_time()
            read = dealt(hands)
            spent.update(seconds=time.process_time() - began, hands=len(hands))
            yield club, read

    measure(played())
    print(f"  reading a hand: {1000 * spent['seconds'] / spent['hands']:.2f} ms of CPU")
