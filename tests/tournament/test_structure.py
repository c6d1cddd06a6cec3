from dataclasses import astuple, replace
from itertools import accumulate, pairwise
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Refusal
from bot.tournament.structure import LONGEST, SHORTEST, BlindLevel, Extras, Structure, check, plan
from tests.tournament.runs import FORMS, Event, Tournament, play

FIRST, SECOND = BlindLevel(50, 100, 0, 600, rest=300), BlindLevel(100, 200, 25, 600)
TWO_LEVELS = Structure(10_000, (FIRST, SECOND), 900)
NINES = Extras(table_size=9)
lengths = st.integers(SHORTEST, LONGEST) | st.integers(SHORTEST, 7200)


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
    lengths,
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


@pytest.mark.parametrize("extras", [Extras(), NINES])
def test_one_table_has_the_structures_that_were_measured(extras):
    """If this fails on purpose, the lengths in benchmarks/README.md need measuring again."""
    plans = (
        plan(60 * minutes, players, *form, reentries, extras)
        for minutes in (15, 45, 60, 120, 480)
        for players in range(2, 11)
        for form in FORMS
        for reentries in (0, 2)
    )
    figures = [(p.stack, p.late_until, p.addon_until, [*map(astuple, p.levels)]) for p in plans]
    assert crc32(repr(figures).encode()) == 166237835


@settings(max_examples=600, deadline=None, derandomize=True)
@given(
    lengths,
    st.integers(0, 12) | st.integers(2, 200),
    st.sampled_from(FORMS),
    st.integers(0, 3),
    st.builds(
        Extras,
        st.integers(0, 10),
        st.booleans(),
        st.just(0) | st.integers(1000, 30_000) | st.integers(1000, 10_000_000),
        st.just(0) | st.integers(60, 600) | st.integers(60, 3600),
        st.integers(2, 10),
    ),
)
def test_any_options_give_a_sane_structure_or_are_refused_before_anyone_enters(
    seconds, players, form, reentries, extras
):
    try:
        check(seconds, extras)
    except Refusal as refusal:
        assert extras.level or extras.stack
        assert ("stack" if "too small" in str(refusal) else "levels") in str(refusal)
        return
    structure = plan(seconds, players, *form, reentries, extras)
    levels = structure.levels
    ends = list(accumulate(level.seconds + level.rest for level in levels))
    assert ends[-2] < seconds <= ends[-1] and len(levels) <= 60 and not levels[-1].rest
    assert extras.stack in (0, structure.stack) and extras.level in (0, levels[0].seconds)
    assert 20 * levels[0].big_blind <= structure.stack <= 20_000_000
    assert 0.2 < structure.late_until / seconds < 0.45
    for level, following in pairwise((*levels, structure.at(ends[-1]).level)):
        assert level.big_blind < following.big_blind
        assert following.big_blind <= 2 * level.big_blind or level is levels[-1]
        assert level.ante <= following.ante <= following.big_blind / 8
        assert following.big_blind == 2 * following.small_blind
        assert len(str(following.big_blind).rstrip("0")) <= 2
    if extras.addon:
        assert not structure.at(structure.late_until - 1).resting
        closing = structure.at(structure.late_until)
        assert closing.resting and closing.ends == structure.addon_until
        assert structure.addon_until - structure.late_until in (180, 300)
    else:
        assert structure.late_until in ends and not structure.addon_until


def test_the_stack_that_a_refusal_asks_for_is_taken():
    with pytest.raises(Refusal, match=r"1,500 is too small to last 2 hours .* Give 6,000 or more"):
        plan(7200, 6, "holdem", "no-limit", 0, Extras(stack=1500, level=180))
    assert plan(7200, 6, "holdem", "no-limit", 0, Extras(stack=6000, level=180)).stack == 6000


@pytest.mark.parametrize(
    ("players", "extras"),
    [(45, NINES), (18, NINES._replace(rebuys=2)), (18, NINES._replace(addon=True))],
)
def test_more_chips_in_play_take_the_blinds_higher(players, extras):
    usual = plan(7200, 18, "holdem", "no-limit", 0, NINES)
    richer = plan(7200, players, "holdem", "no-limit", 0, extras)
    assert richer.levels[-1].big_blind > usual.levels[-1].big_blind


@pytest.mark.parametrize(
    ("players", "extras", "count"),
    [(18, NINES, 10), (45, NINES, 5), (200, NINES, 2), (25, Extras(2, True, table_size=9), 5)],
)
def test_tournaments_at_several_tables_end_near_their_length(players, extras, count):
    runs = [play(Event(30, players), 50_000 + n, extras=extras) for n in range(count)]
    assert sum(run.on_time for run in runs) >= 0.8 * count
    assert all(bool(run.counts["rebuys"] and run.counts["add-ons"]) == extras.addon for run in runs)


@pytest.mark.parametrize(("players", "size"), [(13, 3), (7, 2)])
def test_simulated_tables_are_even_as_few_as_can_be_and_hand_for_hand_on_the_bubble(players, size):
    bubble = []

    class Watched(Tournament):
        def deal(self, table):
            assert len(table.seats) <= min(size, min(len(one.seats) for one in self.tables) + 1)
            assert len(self.left) > size * (len(self.tables) - 1)
            super().deal(table)
            if self.on_the_bubble:
                bubble.append(self.clock)

    for seed in range(50_000, 50_003):
        Watched(Event(30, players), seed, extras=Extras(table_size=size)).play()
    assert bubble and all(bubble.count(began) == 2 for began in bubble)
