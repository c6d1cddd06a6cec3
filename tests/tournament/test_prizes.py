from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pokerkit import calculate_icm

from bot.text.amounts import MOST_CHIPS
from bot.tournament.prizes import icm, payouts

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
@given(chips, st.integers(1, 40), st.integers(0, 30))
def test_payouts_come_to_the_pool_and_never_rise(pool, players, reentries):
    paid = payouts(pool, players + reentries, players)
    assert sum(paid) == pool
    assert len(paid) <= players
    assert list(paid) == sorted(paid, reverse=True)
    assert paid[-1] > 0


def test_the_last_paid_place_gets_more_than_the_buy_in_back():
    assert all(payouts(100 * entries, entries, entries)[-1] > 100 for entries in range(2, 60))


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
