"""The coach's sentence never reads as a reason for some other move."""

import re
from functools import cache

import pytest

from tests.players.poker_hands import POKER, advice, turns

pytestmark = pytest.mark.long


@cache
def hints():
    """Each with its verb and its percentages."""
    thoughts = (
        advice(played)
        for seed in range(250)
        for game in POKER
        for played, decision, *_ in turns(game, seed)
        if not decision.option("discard")
    )
    return [
        (move.verb, str(why), [int(figure) for figure in re.findall(r"(\d+)%", str(why))])
        for move, why in thoughts
    ]


def test_a_fold_at_what_looks_like_the_price_says_why():
    close = [
        why
        for verb, why, figures in hints()
        if verb == "fold" and re.match("To call .* is about", why) and figures[1] >= figures[0]
    ]
    assert any("just short" in why for why in close)
    assert all("just short" in why or "too close" in why for why in close)


def test_a_hand_outside_a_range_is_said_to_be_outside_it():
    passed = [hint for hint in hints() if hint[0] in ("fold", "check") and "the best" in hint[1]]
    assert any("risk it all" in why for _, why, _ in passed)
    for _, why, (beaten_by, played) in passed:
        assert "only" in why and (beaten_by > played or "just misses" in why), why


def test_a_bluff_is_a_weak_hands_bet_and_names_its_price():
    bluffs = [(why, figures) for _, why, figures in hints() if "should work" in why]
    assert bluffs and all(figures[0] <= 35 and "at a pot of" in why for why, figures in bluffs)
