"""Hand records as tests: each case in `cases/` says in `_about` which rule it proves."""

import os
import tomllib
from functools import cache
from pathlib import Path

import pytest

from bot.records.files import record_files
from bot.records.replay import replay_file
from tests.records.exported import pokerkit_stacks, printed

CASES = [
    pytest.param(file, name, case["_expect"], id=f"{file.stem} {name}: {case['_about']}")
    for file in sorted(Path(__file__).with_name("cases").glob("*.phhs"))
    for name, case in tomllib.loads(file.read_text(encoding="utf-8")).items()
]


@cache
def summaries(file):
    return {hand.name: printed(hand.replayed) for hand in replay_file(str(file))}


@pytest.mark.parametrize(("file", "name", "expected"), CASES)
def test_a_case_gives_what_it_expects(file, name, expected):
    printed = summaries(file)[name]
    assert ("error" in printed) == ("action" in expected), printed
    printed = {field: False if value is None else value for field, value in printed.items()}
    assert {field: printed.get(field) for field in expected} == expected


def test_all_5336_real_hands_reach_their_recorded_stacks():
    folder = os.environ.get("HOMEGAME_REAL_HANDS", "")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HOMEGAME_REAL_HANDS names no folder of real hands; see docs/architecture.md")
    hands = [hand for file in record_files(folder) for hand in replay_file(file)]
    wrong = [
        (hand.file, hand.name, printed(hand.replayed))
        for hand in hands
        if hand.replayed.missed
        or hand.replayed.recorded is None
        or "stacks" not in printed(hand.replayed)
    ]
    assert not wrong
    assert len(hands) == 5336


def test_all_61_real_hands_of_the_other_variants_reach_their_results():
    folder = os.environ.get("HOMEGAME_MIXED_HANDS", "")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HOMEGAME_MIXED_HANDS names no folder of real hands; see docs/architecture.md")
    hands = [hand for file in record_files(folder) for hand in replay_file(file)]
    for hand in hands:
        # Three record no result, so PokerKit gives theirs.
        result = hand.replayed.recorded or pokerkit_stacks(Path(hand.file).read_text("utf-8"))
        assert printed(hand.replayed).get("stacks") == list(result), hand.file
    assert len(hands) == 61
