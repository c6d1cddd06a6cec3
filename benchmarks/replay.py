"""Playing recorded hands, beside PokerKit (in turns, and the best of several by CPU time)."""

import os
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pokerkit import HandHistory

from benchmarks.report import report
from bot.records.replay import replay_fields
from bot.records.split_hands import split_hands

Work = Callable[[], object]

_HANDS_A_TURN = 500
_POKERKIT = """
import pathlib, sys, pokerkit
for path in sys.argv[1:]:
    for hand in pokerkit.HandHistory.loads_all(pathlib.Path(path).read_text(encoding="utf-8")):
        *_, state = hand
        print(state.stacks)
"""


def run() -> None:
    folder = os.environ.get("HOMEGAME_REAL_HANDS")
    if not folder:
        print("  Skipped: HOMEGAME_REAL_HANDS names no folder of records (docs/architecture.md).")
        return
    warnings.simplefilter("ignore")
    files = sorted(Path(folder).rglob("*.phhs"))
    texts = [path.read_text(encoding="utf-8") for path in files]
    ours = [sheet.fields() for text in texts for sheet in split_hands(text, many=True)]
    theirs = [hand for text in texts for hand in HandHistory.loads_all(text)]

    def play_ours(part: slice) -> None:
        for fields in ours[part]:
            assert not replay_fields(fields).missed

    def play_theirs(part: slice) -> None:
        for hand in theirs[part]:
            *_, _ = hand

    # Short turns, so that whatever else the machine is doing falls on both sides alike.
    parts = [slice(at, at + _HANDS_A_TURN) for at in range(0, len(ours), _HANDS_A_TURN)]
    pairs = [(partial(play_ours, part), partial(play_theirs, part)) for part in parts]
    mine, baseline = (1000 * best / len(ours) for best in _best(pairs, turns=5))
    figures = f"{mine:.2f} ms a hand, PokerKit {baseline:.2f}: {baseline / mine:.1f} times as fast"
    report(f"{len(ours):,} hands, parsed already", figures, "3 times", baseline / mine >= 3)

    def process(*arguments: str) -> Work:
        command = [sys.executable, "-W", "ignore", *arguments, *files]
        return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)

    pair = process("-m", "bot.cli", "replay", "--json"), process("-c", _POKERKIT)
    mine, baseline = _best([pair], turns=3)
    figures = f"{mine:.1f} s, PokerKit {baseline:.1f}: {baseline / mine:.1f} times as fast"
    print(f"  The whole process, which also reads TOML and starts Python: {figures}", flush=True)


def _best(pairs: Sequence[tuple[Work, Work]], turns: int) -> tuple[float, float]:
    """Each side's least total. A turn goes through every pair, so no hand is played twice
    running, which would flatter a reader that remembers the actions that it has just read."""
    totals = []
    for _ in range(turns):
        times = [(_cpu_seconds(ours), _cpu_seconds(theirs)) for ours, theirs in pairs]
        totals.append([sum(side) for side in zip(*times, strict=True)])
    mine, baseline = map(min, zip(*totals, strict=True))
    return mine, baseline


def _cpu_seconds(work: Work) -> float:
    """Of this process, and of any that the work runs."""

    def used() -> float:
        times = os.times()
        return time.process_time() + times.children_user + times.children_system

    began = used()
    work()
    return used() - began
