"""The normal computer in the other variants: big blinds won per 100 hands, with a 95% interval."""

from benchmarks.poker_players_duel import TIMES, computer, duel
from benchmarks.poker_players_scripts import SCRIPTS
from benchmarks.report import report

FIRST_SEED = 6_000_000
"""The players were tuned on seeds below 1,000, and never on these."""
DECKS = {"always-call": 400, "random": 1500}
"""Heads-up, each from both seats. Random play swings more."""

GAMES = (
    ("omaha-hi-lo", {}),
    ("five-card-omaha", {}),
    ("five-card-omaha", {"split": "hi-lo"}),
    ("holdem", {"boards": 2}),
    ("omaha", {"boards": 2}),
    *((game, {}) for game in ("short-deck", "stud", "stud-hi-lo", "razz")),
    *((game, {}) for game in ("five-card-draw", "single-draw", "triple-draw", "badugi")),
)


def run() -> None:
    for game, rules in GAMES:
        for rival, decks in DECKS.items():
            seeds, normal = range(FIRST_SEED, FIRST_SEED + decks), computer("normal")
            won, error = duel(game, normal, [SCRIPTS[rival]], seeds, less_luck=False, **rules)
            name = " ".join((game, *(f"{rule}: {value}" for rule, value in rules.items())))
            figures = f"{won:+.0f} ± {error:.0f} over {2 * decks:,} hands"
            report(f"{name}, against {rival}", figures, "above zero", won > error)
    times = sorted(TIMES["normal"])
    middle, slow = (1000 * times[int(share * len(times))] for share in (0.5, 0.99))
    print(f"  Thinking: median {middle:.0f} ms, 99th percentile {slow:.0f} ms", flush=True)
