"""Scenes of the domino games and Irish Poker, from hands that are really played."""

import random

from bot.games.catalog import GAMES
from bot.games.contract import Misdeal, Move, Post, Setup, Sheet
from bot.table.player import Player
from renderers.common.scene import Scene, Sitter
from tests.games.dealing import Played

BLANK = Sheet()


def scene_of(played, viewer=None, name="Player"):
    view, game = played.view(viewer), played.game
    sitters = tuple(
        Sitter(seat, Player(seat + 1, f"{name} {seat}"), 1000 if game.betting else None, seat)
        for seat in range(len(view.players))
    )
    to_act = () if played.over else tuple(d.seat for d in played.status.decisions)
    button = len(sitters) - 1 if game.betting else None
    return Scene(str(game.name), game.most_seats, sitters, 7, view, button, to_act)


def goat_moves(count, seed, sheet=BLANK, **rules):
    """The one deal, as it stands before each move and at its end."""
    rng = random.Random(seed)
    setup = Setup("goat", (0,) * count, rules, sheet=sheet)
    try:
        played = Played(setup, rng.sample(GAMES["goat"].pieces, 28))
    except Misdeal:
        return
    yield played
    while not played.over:
        option = rng.choice(played.decision.options)
        played.play(Move(played.decision.seat, option.verb, option.least, option.pieces))
        yield played


def goat_where(wanted, count, sheet=BLANK, **rules):
    """The first seeded deal to come to a view that is wanted."""
    deals = (played for seed in range(500) for played in goat_moves(count, seed, sheet, **rules))
    return next(played for played in deals if wanted(played.view()))


def domino_poker(stacks, moves="", seed=1):
    antes = tuple(Post(seat, "ante", 5) for seat in range(len(stacks)))
    setup = Setup("domino-poker", tuple(stacks), {}, antes, min_bet=10, max_bet=50)
    deck = random.Random(seed).sample(GAMES["domino-poker"].pieces, 20)
    return Played(setup, deck).then(moves)
