"""Tournaments: how many simulated ones end within a quarter of their planned length, and how
close an estimated deal is to the exact one."""

from collections import Counter
from random import Random
from statistics import mean, median, quantiles

from benchmarks.report import report, seconds
from bot.games.catalog import GAMES
from bot.games.house_rules import in_force
from bot.games.mixes import TOURNAMENT_GAMES
from bot.tournament.prizes import CERTAIN, exact_worth, icm, payouts
from bot.tournament.structure import Extras
from tests.tournament.runs import FORMS, SCRIPTED, Event, play

FIRST_SEED = 900_000
"""The structures were tuned on seeds below 1,000, and never on these."""

_USUAL = Event(60, 6)
_PROMISED = [Event(minutes, players) for minutes in (30, 60, 120) for players in (4, 6, 9)]
_OTHERS = [
    *(Event(60, 6, *form) for form in FORMS if form != (_USUAL.game, _USUAL.limit)),
    *(_USUAL._replace(per_action=seconds) for seconds in (3, 10, 15)),
    *(_USUAL._replace(field=field) for field in ("tight", "wild")),
    _USUAL._replace(reentries=1),
    *(Event(60, players) for players in (2, 3, 10)),
    Event(15, 6),
    Event(240, 6),
    Event(480, 6),
]
_ONE_TABLE, _NINES = Extras(), Extras(table_size=9)
_FIELDS = {18: 100, 45: 60, 200: 30}
"""By its players, how many of each length are played."""
_OTHER_FIELDS = [
    (Event(120, 25), _NINES._replace(rebuys=2, addon=True), 60),
    (Event(60, 6), _NINES._replace(rebuys=2, addon=True), 60),
    (Event(60, 18), Extras(table_size=6), 40),
    (Event(60, 45, "omaha", "pot-limit"), _NINES, 20),
    (Event(15, 45), _NINES, 40),
    (Event(240, 45), _NINES, 20),
    (Event(60, 18), _NINES._replace(stack=1500), 40),
    (Event(120, 18), _NINES._replace(level=180), 40),
    (Event(120, 18), _NINES._replace(stack=10_000, level=600), 40),
    (Event(60, 6), _NINES._replace(level=900), 40),
    (Event(240, 6), _NINES._replace(stack=1000), 20),
    (Event(60, 200), _NINES._replace(level=900), 10),
]


def measure(event, count, extras=_ONE_TABLE, first=FIRST_SEED):
    chosen = (f", {name} {value}" for name, value in extras._asdict().items() if value)
    runs = [play(event, seed, extras=extras) for seed in range(first, first + count)]
    lengths = [run.length * event.minutes for run in runs]
    low, *_, high = quantiles(lengths, n=10)
    on_time, early = sum(run.on_time for run in runs), sum(run.length < 0.75 for run in runs)
    counts = sum((run.counts for run in runs), Counter())
    report(
        f"{event.minutes} minutes, {event.players} {event.field} players, {event.limit}"
        f" {event.game}, {event.reentries} re-entries, {event.per_action} s an action"
        + "".join(chosen),
        f"{on_time} of {count} on time, {early} early, {count - on_time - early} late; median"
        f" {median(lengths):.0f} minutes, four in five from {low:.0f} to {high:.0f};"
        f" {counts['hands'] / count:.0f} hands",
        "80%",
        on_time >= 0.8 * count,
    )
    return counts


def one_table():
    counts = sum((measure(event, 200) for event in _PROMISED), Counter())
    hands = counts["hands"]
    print(
        f"  {hands:,} hands of {counts['actions'] / hands:.1f} actions;"
        f" {counts['flops'] / hands:.0%} saw a flop"
        f" and {counts['showdowns'] / hands:.0%} a showdown"
    )
    for event in _OTHERS:
        measure(event, 40 if event.minutes <= 60 else 20)


def other_games(count=20):
    for game in (key for key in TOURNAMENT_GAMES if key in GAMES and key not in SCRIPTED):
        event = Event(60, 6, game, in_force(GAMES[game].house_rules, {})["limit"])
        if game == "five-card-draw":
            # The usual seeds had a say in this game's structure.
            measure(event, 2 * count, first=FIRST_SEED + 10_000)
        else:
            measure(event, count)


def several_tables():
    for minutes in (30, 60, 120):
        for players, count in _FIELDS.items():
            measure(Event(minutes, players), count, _NINES)
    for event, extras, count in _OTHER_FIELDS:
        measure(event, count, extras)


def deals(count=50):
    """For the last 11 or 12 of 45 entries, with stacks of up to 60 times each other."""
    rng, prizes, errors, of_pool = Random(FIRST_SEED), payouts(10**8, 45, 45), [], []
    for players in (11, 12) * count:
        stacks = [rng.randint(1000, 60_000) for _ in range(players)]
        for share, worth in zip(icm(stacks, prizes), exact_worth(stacks, prizes), strict=True):
            errors.append(abs(share * CERTAIN / worth - 1))
            of_pool.append(abs(share - worth / CERTAIN) / sum(prizes))
    report(
        f"{2 * count} estimated deals for 11 or 12",
        f"a share is out by {mean(errors):.2%} on average and {max(errors):.2%} at most, which is"
        f" at most {max(of_pool):.3%} of the pool",
        "1%",
        max(errors) < 0.01,
    )
    stacks = [rng.randint(1000, 60_000) for _ in range(200)]
    took = seconds(lambda: icm(stacks, payouts(10**8, 200, 200)))
    report("A deal for 200", f"{took:.2f} s", "1 s", took < 1)


def run():
    one_table()
    other_games()
    several_tables()
    deals()
