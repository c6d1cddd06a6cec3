import random

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Dealing, Finished, Move, Setup
from bot.games.poker.blinds import forced_bets
from bot.games.poker.button import first_positions
from bot.table.player import Player
from renderers.common.scene import Scene, Sitter

HOLDEM = GAMES["holdem"]


def _move(decision, word):
    raising = decision.option("bet", "raise")
    if word == "fold":
        return Move(decision.seat, "fold")
    if word in ("check", "call") or not raising:
        calling = decision.option("check", "call")
        return Move(decision.seat, calling.verb, calling.least)
    return Move(decision.seat, raising.verb, raising.most if word == "all" else int(word))


def _play(stacks, moves="", cards="", viewer=None, name="Player"):
    """The scene after these moves. `cards` are dealt first: each seat's, then the board's."""
    count = len(stacks)
    positions = first_positions(range(count), count - 1)
    posts = forced_bets(positions, dict(enumerate(stacks)), (5, 10), 0, {})
    state, facts = HOLDEM.begin(Setup("holdem", tuple(stacks), {}, posts, 5, 10, 20))
    deck = iter(dict.fromkeys(cards.split() + random.Random(1).sample(HOLDEM.pieces, 52)))
    words, to_act = moves.split(), ()
    while not isinstance(status := HOLDEM.status(state), Finished):
        if isinstance(status, Dealing):
            pieces = tuple(next(deck) for _ in status.positions)
            move = Move(status.seat, status.verb, pieces=pieces)
        elif words:
            move = _move(status.decisions[0], words.pop(0))
        else:
            to_act = (status.decisions[0].seat,)
            break
        state, new = HOLDEM.play(state, move)
        facts += new
    sitters = tuple(
        Sitter(seat, Player(seat + 1, f"{name} {seat}"), stack, seat)
        for seat, stack in enumerate(stacks)
    )
    view = HOLDEM.view(facts, viewer)
    return Scene("No-limit Texas Hold'em · 5/10", 10, sitters, 7, view, count - 1, to_act)


@pytest.fixture
def play():
    return _play
