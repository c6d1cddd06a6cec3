from fractions import Fraction
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pokerkit import calculate_icm

from bot.text.amounts import MOST_CHIPS
from bot.tournament.prizes import CERTAIN, exact_worth, icm, payouts

quick = settings(max_examples=80, deadline=None, derandomize=True)
chips = st.integers(1, 50) | st.integers(1, MOST_CHIPS)
prize_lists = st.lists(chips, min_size=1, max_size=7).map(lambda p: sorted(p, reverse=True))


def enumerated(stacks, prizes):
    """Every finishing order, in exact fractions."""
    worth = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = Fraction(1)
        for place, seat in enumerate(order):
            chance *= Fraction(stacks[seat], sum(stacks[other] for other in order[place:]))
        for seat, prize in zip(order, prizes, strict=False):
            worth[seat] += chance * prize
    return worth


@pytest.mark.parametrize(
    ("pool", "entries", "players", "paid"),
    [
        (300, 3, 3, (300,)),
        (400, 4, 4, (260, 140)),
        (600, 6, 6, (390, 210)),
        (700, 7, 7, (350, 210, 140)),
        (999, 9, 9, (500, 300, 199)),
        (1100, 11, 9, (495, 297, 187, 121)),
        (1100, 11, 2, (715, 385)),
        (1, 9, 9, (1,)),
        (0, 9, 9, (0,)),
    ],
)
def test_a_larger_field_pays_more_places(pool, entries, players, paid):
    assert payouts(pool, entries, players) == paid


@quick
@given(chips, st.integers(1, 40) | st.integers(1, 200), st.integers(0, 30) | st.integers(0, 3000))
def test_payouts_come_to_the_pool_and_never_rise(pool, players, reentries):
    paid = payouts(pool, players + reentries, players)
    assert sum(paid) == pool
    assert len(paid) <= players
    assert list(paid) == sorted(paid, reverse=True)
    assert paid[-1] > 0


def test_the_last_paid_place_gets_more_than_the_buy_in_back():
    assert all(payouts(100 * entries, entries, entries)[-1] > 100 for entries in range(2, 801))


@pytest.mark.parametrize("entries", [24, 40, 43])
def test_six_places_are_paid_until_they_are_too_few(entries):
    assert payouts(100, entries, entries) == (36, 23, 15, 11, 8, 7)


@pytest.mark.parametrize(
    ("entries", "players", "places"),
    [(44, 44, 7), (100, 100, 15), (200, 200, 30), (300, 200, 45), (800, 200, 100), (80, 20, 10)],
)
def test_a_large_field_pays_15_percent_of_its_entries_and_at_most_half_its_players(
    entries, players, places
):
    paid = payouts(750 * entries, entries, players)
    assert len(paid) == places and paid[-1] > 1000  # The buy-in, of which 250 is a bounty.
    assert 0.15 < paid[0] / sum(paid) < 0.37


@pytest.mark.parametrize(
    ("pool", "players", "chosen", "paid"),
    [
        (1000, 200, (10_000,), (1000,)),
        (999, 9, (6250, 3750), (625, 374)),
        (1000, 4, (2500,) * 4, (250,) * 4),
        (800, 2, (5000, 3000, 2000), (500, 300)),
        (50, 3, (9900, 99, 1), (50,)),
    ],
)
def test_a_hosts_shares_are_paid_to_the_places_that_there_are(pool, players, chosen, paid):
    assert payouts(pool, players, players, chosen) == paid


@quick
@given(chips, st.integers(2, 200), st.lists(st.integers(1, 5000), min_size=1, max_size=40))
def test_a_hosts_shares_come_to_the_pool_and_are_each_right_to_a_chip(pool, players, chosen):
    chosen.sort(reverse=True)
    paid, shares = payouts(pool, players, players, chosen), chosen[:players]
    assert sum(paid) == pool and list(paid) == sorted(paid, reverse=True)
    for prize, share in zip(paid, shares, strict=False):
        assert abs(prize - Fraction(pool * share, sum(shares))) <= 1


@quick
@given(st.lists(chips, min_size=1, max_size=5), prize_lists)
def test_icm_is_within_a_chip_of_every_finishing_order_enumerated(stacks, prizes):
    shares = icm(stacks, prizes)
    assert all(abs(a - b) < 1 for a, b in zip(shares, enumerated(stacks, prizes), strict=True))


@settings(quick, max_examples=30)
@given(
    st.lists(st.integers(1, 10**6), min_size=4, max_size=10),
    st.lists(st.integers(1, 10**6), min_size=1, max_size=4),
)
@example(list(range(1000, 11000, 1000)), [4500, 2700, 1700, 1100])
def test_icm_is_within_a_chip_of_pokerkit(stacks, prizes):
    prizes.sort(reverse=True)
    theirs = calculate_icm(prizes, stacks)
    assert all(abs(a - b) < 1 for a, b in zip(icm(stacks, prizes), theirs, strict=True))


@quick
@given(st.lists(chips | st.just(0), min_size=1, max_size=10), prize_lists)
@example([7] * 10, list(range(100, 0, -10)))
def test_a_deal_pays_what_is_left_to_the_chip_and_never_less_for_more_chips(stacks, prizes):
    shares, left = icm(stacks, prizes), prizes[: len(stacks)]
    assert sum(shares) == sum(left)
    assert max(shares) <= left[0]
    assert min(shares) >= (left[-1] if len(left) == len(stacks) else 0)
    for (stack, share), (other, theirs) in permutations(zip(stacks, shares, strict=True), 2):
        assert stack < other or share >= theirs - (stack == other)


def test_odd_chips_go_to_the_largest_fractions_and_then_to_the_first_listed():
    assert icm([5000, 3000, 2000], [50, 30, 20]) == (38, 33, 29)  # 38.39, 32.75 and 28.86
    assert icm([10, 10, 10], [100]) == (34, 33, 33)


@settings(quick, max_examples=15)
@given(
    st.lists(chips | st.just(0), min_size=11, max_size=200),
    st.lists(chips, min_size=1, max_size=40).map(lambda p: sorted(p, reverse=True)),
)
@example(list(range(10_000, 10_200)), list(payouts(200_000, 200, 200)))
@example([7] * 11, [100, 1])
@example([0] * 11, [100, 1])
@example([5, *[0] * 11], [100, 50, 1])
@example([10**6, 10**6 + 1, *range(1, 11)], [10**9] * 3)
@example(list(range(1, 12)), [10**9, *[10**9 - 1] * 10])
def test_an_estimated_deal_keeps_every_promise_of_an_exact_one(stacks, prizes):
    shares, left = icm(stacks, prizes), prizes[: len(stacks)]
    assert sum(shares) == sum(left)
    assert max(shares) <= left[0]
    assert min(shares) >= (left[-1] if len(left) == len(stacks) else 0)
    for (stack, share), (other, theirs) in pairwise(sorted(zip(stacks, shares, strict=True))):
        assert share <= theirs and (stack < other or theirs - share <= 1)


@pytest.mark.parametrize("players", [11, 12])
def test_an_estimate_is_within_one_percent_of_each_exact_share(players):
    rng, prizes = Random(players), payouts(10**6, 45, 45)
    stacks = [rng.randint(1000, 60_000) for _ in range(players)]
    exact = [worth / CERTAIN for worth in exact_worth(stacks, prizes)]
    assert icm(stacks, prizes) == pytest.approx(exact, rel=0.01)


def test_an_estimate_is_the_same_in_every_process_and_in_any_order_of_seats():
    stacks, prizes = list(range(1000, 12_000, 1000)), (5000, 3000, 2000)
    assert icm(stacks, prizes) == (165, 326, 484, 637, 787, 931, 1074, 1206, 1340, 1464, 1586)
    assert icm(stacks[::-1], prizes) == icm(stacks, prizes)[::-1]
