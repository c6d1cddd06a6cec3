"""Scenes of the domino games and Irish Poker, from hands that are really played."""

import random

from bot.games.catalog import GAMES
from bot.games.contract import Misdeal, Post, Setup, Sheet
from bot.games.options import move_for
from bot.table.player import Player
from renderers.common.scene import Scene, Sitter
from tests.games.dealing import Played, random_deck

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


def domino_moves(players, seed, sheet=BLANK, game="goat", **rules):
    """The one deal, as it stands before each move and at its end."""
    rng = random.Random(seed)
    setup = Setup(game, (0,) * players, rules, sheet=sheet)
    try:
        played = Played(setup, random_deck(rng, GAMES[game], rules))
    except Misdeal:
        return
    yield played
    while not played.over:
        option = rng.choice(played.decision.options)
        played.play(move_for(played.decision, option))
        yield played


def domino_deal_where(wanted, players, sheet=BLANK, **rules):
    """The first seeded deal to come to a view that is wanted."""
    deals = (
        played for seed in range(500) for played in domino_moves(players, seed, sheet, **rules)
    )
    return next(played for played in deals if wanted(played.view()))


def domino_poker(stacks, moves="", seed=1):
    antes = tuple(Post(seat, "ante", 5) for seat in range(len(stacks)))
    setup = Setup("domino-poker", tuple(stacks), {}, antes, min_bet=10, max_bet=50)
    deck = random.Random(seed).sample(GAMES["domino-poker"].pieces, 20)
    return Played(setup, deck).then(moves)
