"""Playing recorded hands, beside PokerKit (the best of three turns each)."""

import os
import subprocess
import sys
import warnings
from collections.abc import Callable
from pathlib import Path

from pokerkit import HandHistory

from benchmarks.report import report, seconds
from bot.records.replay import replay_fields
from bot.records.split_hands import split_hands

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
        print("  Skipped: HOMEGAME_REAL_HANDS names no folder of records (docs/records.md).")
        return
    warnings.simplefilter("ignore")
    files = sorted(Path(folder).rglob("*.phhs"))
    texts = [path.read_text(encoding="utf-8") for path in files]
    ours = [sheet.fields() for text in texts for sheet in split_hands(text, many=True)]
    theirs = [hand for text in texts for hand in HandHistory.loads_all(text)]

    def play_ours() -> None:
        for fields in ours:
            assert not replay_fields(fields).missed

    def play_theirs() -> None:
        for hand in theirs:
            *_, _ = hand

    mine, baseline = (1000 * best / len(ours) for best in _best(play_ours, play_theirs))
    figures = f"{mine:.2f} ms a hand, PokerKit {baseline:.2f}: {baseline / mine:.1f} times as fast"
    report(f"{len(ours):,} hands, parsed already", figures, "4 times", baseline / mine >= 4)

    def process(*arguments: str) -> Callable[[], object]:
        command = [sys.executable, "-W", "ignore", *arguments, *files]
        return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)

    mine, baseline = _best(process("-m", "bot.cli", "replay", "--json"), process("-c", _POKERKIT))
    figures = f"{mine:.1f} s, PokerKit {baseline:.1f}: {baseline / mine:.1f} times as fast"
    report("The whole process", figures, "twice", baseline / mine >= 2)


def _best(*works: Callable[[], object]) -> list[float]:
    turns = [[seconds(work) for work in works] for _ in range(3)]
    return [min(times) for times in zip(*turns, strict=True)]
