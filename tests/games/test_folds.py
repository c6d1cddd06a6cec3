"""A live hand's views, which are folded as its facts arrive."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Misdeal
from bot.games.facts import Shown
from bot.games.poker import rabbit
from bot.games.poker.facts import Hunted, Ranked, Threw, Voted
from bot.table.hand import Deal, Hand
from tests.games.dealing import random_deck, random_move, random_setup, setup_for
from tests.marks import mostly_long


def dealt(rng, setup):
    deck = tuple(random_deck(rng, GAMES[setup.game], setup.rules))
    return Hand.begin(Deal(setup, (), (), 0, 0, True, 45, deck, (), ""))


def moments(rng, key):
    """With moves that are played and then dropped, as a failed commit drops them."""
    hand = dealt(rng, random_setup(rng, key))
    while not hand.finished:
        yield hand
        if not hand.decisions:
            hand = hand.dealt_one()
            continue
        if rng.random() < 0.2:
            yield hand.after(random_move(rng, rng.choice(hand.decisions)))
        hand = hand.after(random_move(rng, rng.choice(hand.decisions)))
    yield hand
    for seat in range(len(hand.deal.setup.stacks)):
        for piece in hand.game.view(hand.facts, seat).players[seat].pieces[:2]:
            amended = replace(hand, facts=(*hand.facts, Shown(seat, (piece,), by_choice=True)))
            yield amended
            hand = rng.choice((hand, amended))
    if rabbit.can_hunt(hand.game.view(hand.facts, None)):
        yield replace(hand, facts=(*hand.facts, rabbit.hunt(hand.facts, hand.deal.deck)))
    yield replace(hand, facts=hand.facts[: rng.randint(1, len(hand.facts))])


@pytest.mark.parametrize(
    "key", mostly_long(GAMES, "holdem", "irish", "stud-hi-lo", "single-draw", "goat", "all-fives")
)
def test_a_view_folded_as_facts_arrive_is_the_view_folded_from_the_first(key):
    met = set()
    for seed in range(80 if key == "holdem" else 12):
        rng = Random(seed)
        with suppress(Misdeal):
            for hand in moments(rng, key):
                for seat in (None, *range(len(hand.deal.setup.stacks))):
                    # A viewer may miss any number of moves.
                    if rng.random() < 0.5:
                        assert hand.view(seat) == hand.game.view(hand.facts, seat), (seed, seat)
                met.update(map(type, hand.facts))
    rare = {"holdem": {Hunted, Ranked, Voted}, "irish": {Threw}}
    assert met >= {Shown, *rare.get(key, ())}


def test_a_move_does_not_fold_the_earlier_facts_again():
    rng = Random(0)
    hand = dealt(rng, setup_for([100] * 6)).dealt_on()
    hand = hand.after(hand.decisions[0].on_timeout)
    before = hand.view(0)
    assert hand.view(0) is before
    assert hand.after(hand.decisions[0].on_timeout).view(0).turns[0] is before.turns[0]
