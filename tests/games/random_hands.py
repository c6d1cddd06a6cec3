"""Seeded hands with all that a table throws up: tiny stacks, dead blinds, posts, straddles."""

from random import Random
from typing import NamedTuple

from bot.games.catalog import GAMES
from bot.games.contract import Decision, Move, Setup
from bot.games.facts import Facts
from bot.games.options import STAYS, is_draw, move_for
from bot.games.poker.blinds import forced_bets, has_blinds, setup_without_blinds
from bot.games.poker.button import Positions, first_positions, next_positions
from bot.games.poker.house_rules import RETURN_STACK
from tests.games.dealing import Played, random_deck

CHAIRS = 9


class RandomHand(NamedTuple):
    positions: Positions
    setup: Setup
    """With every house rule's value."""
    turns: tuple[tuple[Decision, Move], ...]
    facts: Facts


def random_hand(seed, games=("holdem", "omaha"), antes_from=(0, 0, 1, 3), unoffered=0.0, **fixed):
    """`fixed` pins house rules, and the favourites are off. `unoffered` is how often a raise with
    no button is made."""
    rng = Random(seed)
    game = GAMES[rng.choice(games)]
    plain = [rule for rule in game.house_rules if not rule.favourite and rule is not RETURN_STACK]
    rules = {rule.name: rng.choice(list(rule.choices)) for rule in plain} | fixed
    small, big = rng.choice(((1, 2), (2, 5), (5, 10), (5, 10), (10, 25)))
    positions = _positions(rng, min(CHAIRS, game.most_seats))
    depths = rng.choice(((1, 3, 8), (2, 6, 20, 100), (10, 30, 100), (100,)))
    stacks = {chair: rng.randint(1, big * rng.choice(depths)) for chair in positions.order}
    straddlers = [chair for chair in stacks if rng.random() < 0.5]
    ante, chips = rng.choice(antes_from), tuple(stacks.values())
    if has_blinds(rules):
        posts = forced_bets(positions, stacks, (small, big), ante, rules, straddlers)
        setup = Setup(game.key, chips, rules, posts, small, big, 2 * big)
    else:
        setup = setup_without_blinds(game.key, chips, rules, (rng.randint(1, big - 1), big), big)
    played = Played(setup, random_deck(rng, game))
    folding, raising = rng.choice((0.1, 0.3, 0.6)), rng.choice((0.1, 0.3, 0.6))
    # A pack runs out only if nearly everyone stays.
    if not game.variant.board_size and rng.random() < 0.25:
        folding = 0.01
    turns = []
    while decisions := getattr(played.status, "decisions", ()):
        move = _move(rng, decisions[0], folding, raising, unoffered)
        turns.append((decisions[0], move))
        played.play(move)
    return RandomHand(positions, played.facts[0].setup, tuple(turns), played.facts)


def _positions(rng, size):
    """Often the hand after some have left and others have come."""
    chairs = rng.sample(range(size), rng.randint(2, size))
    positions = first_positions(chairs, chairs[0])
    for _ in range(rng.choice((0, 1, 2))):
        ready = {chair: "in" for chair in positions.order if rng.random() < 0.85}
        for chair in range(size):
            if chair not in positions.order and rng.random() < 0.2:
                ready[chair] = rng.choice(("in", "waiting", "posting", "posting"))
        if len(ready) > 1:
            positions = next_positions(positions, ready)
    return positions


def _move(rng, decision, folding, raising, unoffered):
    if is_draw(decision.options):
        return move_for(decision, rng.choice((decision.options[0], *decision.options)))
    more, call = decision.option("bet", "raise"), decision.option(*STAYS)
    if more and more.covering and unoffered and rng.random() < unoffered:
        return Move(decision.seat, more.verb, rng.randrange(more.covering, more.least))
    if more and rng.random() < (raising if more.offered else unoffered):
        sizes = (more.least, more.least, more.most, rng.randint(more.least, more.most))
        return Move(decision.seat, more.verb, rng.choice(sizes))
    # Someone who leaves the table folds even when a check is free.
    if rng.random() < (folding if call.least else min(folding, 0.02)) and decision.option("fold"):
        return Move(decision.seat, "fold")
    return Move(decision.seat, call.verb, call.least)
