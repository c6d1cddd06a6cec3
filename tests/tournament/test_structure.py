from dataclasses import replace
from itertools import accumulate, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Refusal
from bot.tournament.structure import LONGEST, SHORTEST, BlindLevel, Structure, plan
from tests.tournament.runs import FORMS, Event, play

FIRST, SECOND = BlindLevel(50, 100, 0, 600, rest=300), BlindLevel(100, 200, 25, 600)
TWO_LEVELS = Structure(10_000, (FIRST, SECOND), 900)


def test_the_clock_runs_through_levels_and_breaks():
    assert TWO_LEVELS.at(0) == TWO_LEVELS.at(599.9) == (1, FIRST, False, 600, SECOND)
    assert TWO_LEVELS.at(600) == TWO_LEVELS.at(899.9) == (1, FIRST, True, 900, SECOND)
    assert TWO_LEVELS.at(900)[:4] == (2, SECOND, False, 1500)


def test_past_the_plan_the_blinds_rise_until_chips_can_count_no_higher():
    moments = [TWO_LEVELS.at(900 + 600 * n) for n in range(80)]
    for before, after in pairwise(moments):
        assert after[:4] == (before.number + 1, before.next, False, before.ends + 600)
        assert min(1.25 * before.level.big_blind, MOST_CHIPS) <= after.level.big_blind
    assert moments[-1].level.big_blind == MOST_CHIPS
    assert TWO_LEVELS.at(900 + 600 * 10**9).number == 2 + 10**9


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.integers(SHORTEST, LONGEST) | st.integers(SHORTEST, 7200),
    st.integers(2, 10),
    st.sampled_from(FORMS),
    st.integers(0, 99),
)
def test_every_plan_is_one_that_a_host_would_know(seconds, players, form, reentries):
    structure = plan(seconds, players, *form, reentries)
    levels = structure.levels
    ends = list(accumulate(level.seconds + level.rest for level in levels))
    assert ends[-2] < seconds <= ends[-1]
    assert structure.late_until in ends and 0.2 < structure.late_until / seconds < 0.45
    assert structure.stack >= 20 * levels[0].big_blind
    assert [bool(level.ante) for level in levels] == [n >= 3 for n in range(len(levels))]
    for level, following in pairwise(levels):
        assert level.big_blind < following.big_blind <= 2 * level.big_blind
        assert level.ante <= following.ante <= following.big_blind / 8
        assert following.big_blind == 2 * following.small_blind
        assert len(str(following.big_blind).rstrip("0")) <= 2

    breaks = [end for end, level in zip(ends, levels, strict=True) if level.rest]
    assert {level.rest for level in levels} <= {0, 300}
    assert all(50 * 60 <= b - a <= 70 * 60 for a, b in pairwise([0, *breaks]))
    assert 30 * 60 < seconds - breaks[-1] < 105 * 60 if breaks else seconds < 105 * 60

    stored = TypeAdapter(Structure)
    assert stored.validate_json(stored.dump_json(structure)) == structure


@pytest.mark.parametrize("seconds", [0, SHORTEST - 1, LONGEST + 1])
def test_a_length_out_of_range_is_refused_with_the_range(seconds):
    with pytest.raises(Refusal, match="from 15 minutes to 8 hours"):
        plan(seconds, 6, "holdem", "no-limit")


@pytest.mark.parametrize("players", [4, 6, 9])
def test_four_tournaments_in_five_end_within_a_quarter_of_their_length(players):
    runs = [play(Event(30, players), seed) for seed in range(50_000, 50_025)]
    assert sum(run.on_time for run in runs) >= 20


def test_the_simulation_notices_blinds_that_rise_too_fast():
    planned = plan(1800, 6, "holdem", "no-limit")
    hasty = replace(planned, levels=tuple(replace(level, seconds=90) for level in planned.levels))
    assert sum(play(Event(30, 6), seed, hasty).on_time for seed in range(10)) < 5
