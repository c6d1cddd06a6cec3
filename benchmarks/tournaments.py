"""Tournaments: how many simulated ones end within a quarter of their planned length."""

from collections import Counter
from statistics import median, quantiles

from benchmarks.report import report
from tests.tournament.runs import FORMS, Event, play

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


def measure(event, count):
    runs = [play(event, seed) for seed in range(FIRST_SEED, FIRST_SEED + count)]
    lengths = [run.length * event.minutes for run in runs]
    low, *_, high = quantiles(lengths, n=10)
    on_time, early = sum(run.on_time for run in runs), sum(run.length < 0.75 for run in runs)
    counts = sum((run.counts for run in runs), Counter())
    report(
        f"{event.minutes} minutes, {event.players} {event.field} players, {event.limit}"
        f" {event.game}, {event.reentries} re-entries, {event.per_action} s an action",
        f"{on_time} of {count} on time, {early} early, {count - on_time - early} late; median"
        f" {median(lengths):.0f} minutes, four in five from {low:.0f} to {high:.0f};"
        f" {counts['hands'] / count:.0f} hands",
        "80%",
        on_time >= 0.8 * count,
    )
    return counts


def run():
    counts = sum((measure(event, 200) for event in _PROMISED), Counter())
    hands = counts["hands"]
    print(
        f"  {hands:,} hands of {counts['actions'] / hands:.1f} actions;"
        f" {counts['flops'] / hands:.0%} saw a flop"
        f" and {counts['showdowns'] / hands:.0%} a showdown"
    )
    for event in _OTHERS:
        measure(event, 40 if event.minutes <= 60 else 20)
