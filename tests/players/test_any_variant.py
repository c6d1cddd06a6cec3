"""The one method that plays every variant which has no strategy of its own."""

from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.mixes import POKER_GAMES
from bot.games.pieces import read_cards
from bot.players.poker.sampling import Sampler
from tests.games.dealing import Played, random_deck, setup_for
from tests.players.poker_hands import POKER, advice, turns

OTHERS = [key for key in POKER_GAMES if key not in POKER]


def dealt(game, *holes, **rules):
    top = [card for turn in zip(*map(read_cards, holes), strict=True) for card in turn]
    deck = random_deck(Random(0), GAMES[game])
    size = len(GAMES[game].pieces)
    deck = [*top, *(card for card in deck[:size] if card not in top), *deck[size:]]
    return Played(setup_for([1000] * len(holes), game, **rules), deck)


@pytest.mark.parametrize("game", OTHERS)
def test_every_level_plays_legally_and_says_why_with_a_figure(game):
    thoughts = [turn[-1] for seed in range(1, 10) for turn in turns(game, seed)]
    assert thoughts and all(
        "%" in str(one.why) or one.move.verb in ("once", "twice") for one in thoughts
    )


@pytest.mark.parametrize(
    ("game", "hole", "thrown"),
    [
        ("five-card-draw", "As Ad Ac 7h 2d", "7h 2d"),
        ("five-card-draw", "9s 8d 7c 6h 5d", ""),
        ("single-draw", "7s 5d 3c 2h Kd", "Kd"),
        ("triple-draw", "7s 5d 4c 3h 2d", ""),
        ("triple-draw", "7s 3d 2c Kh Kd", "Kh Kd"),
        ("badugi", "As 2d 3c Kc", "Kc"),
    ],
)
def test_the_coach_draws_as_any_book_would(game, hole, thrown):
    other = " ".join(["Qs", "Qd", "Js", "Jd", "Ts"][: len(hole.split())])
    played = dealt(game, hole, other).then("c c")
    assert set(advice(played).move.pieces) == set(thrown.split())


@pytest.mark.parametrize(
    ("game", "good", "poor"),
    [
        ("razz", "As 2d 3c", "Ks Kd Qc"),
        ("stud", "Ks Kd Kc", "2s 7d 9c"),
        ("stud-hi-lo", "As 2s 3s", "9d Tc 4h"),
        ("omaha-hi-lo", "As Ad 2s 3d", "9c 9h 9s 6d"),
        ("short-deck", "As Ad", "Qc 6h"),
        ("badugi", "As 2d 3c 4h", "Ks Qs Js Ts"),
    ],
)
def test_a_hand_is_judged_by_its_own_games_ranking(game, good, poor):
    played = dealt(game, good, poor)
    shares = [Sampler(played.view(s), s, Random(0)).share([1 - s], 300) for s in (0, 1)]
    assert shares[0] > 0.6 > 0.45 > shares[1]
