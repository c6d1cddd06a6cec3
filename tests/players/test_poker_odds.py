"""The numbers behind the moves, against plain counts."""

from itertools import combinations
from random import Random

import pytest
from phevaluator import evaluate_cards

from benchmarks import poker_players_tables as generator
from bot.games.pieces import CARDS, read_cards
from bot.games.poker import tile_ranking
from bot.games.poker.equity import numbered
from bot.games.poker.ranking import exactly_two
from bot.games.tiles import read_tiles
from bot.players.poker import starting_hand_data, starting_hands
from bot.players.poker.domino_poker import TileOdds
from bot.players.poker.fast_ranking import holding, outs_on, reader
from bot.players.poker.simulation import Trials
from tests.games.dealing import hand, random_deal, random_move, random_setup

TILE_HANDS = (
    "6-6 2-1 3-1 4-2 5-3",
    "4-4 3-3 6-5 6-1 2-1",
    "6-5 4-3 5-2 2-1 6-1",
    "6-3 5-3 4-3 3-2 3-1",
)


def score(tiles):
    return tile_ranking.rank(tiles, (), {}).score


def beaten(hole):
    """Each hand of the unseen tiles, and whether this one beats it."""
    unseen, own = [tile for tile in tile_ranking.SET if tile not in hole], score(hole)
    return unseen, {frozenset(five): own > score(five) for five in combinations(unseen, 5)}


@pytest.mark.parametrize("tiles", TILE_HANDS)
def test_domino_odds_against_one_hand_are_exact(tiles):
    _, wins = beaten(hole := read_tiles(tiles))
    assert TileOdds(hole, [1]).against({1: 0}).equity == pytest.approx(sum(wins.values()) / 3003)


@pytest.mark.parametrize("tiles", TILE_HANDS)
def test_domino_odds_against_two_and_three_are_within_a_tenth_of_a_point(tiles):
    unseen, wins = beaten(hole := read_tiles(tiles))
    bits = {tile: 1 << place for place, tile in enumerate(unseen)}
    won = {sum(map(bits.get, five)) for five, win in wins.items() if win}
    two = three = 0
    for first in won:
        rest = [bit for bit in bits.values() if not bit & first]
        seconds = won.intersection(map(sum, combinations(rest, 5)))
        two += len(seconds)
        three += len(seconds.intersection(map((0x7FFF - first).__sub__, seconds)))
    for seats, count in (((1, 2), two), ((1, 2, 3), three)):
        ours = TileOdds(hole, seats).against(dict.fromkeys(seats, 0)).equity
        assert ours == pytest.approx(count / (3003 * 252), abs=0.001)


def test_the_tables_are_what_their_generator_makes():
    assert list(starting_hand_data.DOMINO_HANDS.items()) == list(generator.domino_hands().items())
    for row, column in ((12, 12), (12, 11), (11, 12), (0, 5), (5, 4), (3, 3)):
        again = generator.starting(row, column, 2500, Random(1))
        assert again == pytest.approx(starting_hand_data.STARTING[row][column], abs=30)


@pytest.mark.parametrize(
    "hands",
    [
        ("As Ah", "Qs Qh", "As Ks", "Ks Qh", "7s 6s", "Js 4h", "7s 2h"),
        ("As Ah Ks", "Js Ts 9h", "9s 5h 2d"),
        ("As Ah Ks Kh", "Js Th 9s 8h", "Ks 9h 5d 2c", "2s 2h 2d 7c"),
    ],
)
def test_starting_hands_are_in_the_order_that_players_know(hands):
    tops = [starting_hands.top(numbered(read_cards(cards))) for cards in hands]
    assert tops == sorted(set(tops)) and tops[0] < 0.01 and tops[-1] > 0.85


def test_the_quick_reading_of_exactly_two_cards_agrees_with_the_rules():
    rng = Random(0)
    for number in range(600):
        # Half from two suits, for flushes, or from four ranks, for quads.
        pack = (CARDS, CARDS, CARDS[::2], CARDS[-16:])[number % 4]
        cards, held = tuple(rng.sample(pack, 9)), rng.choice((2, 3, 4))
        hole, board = cards[:held], cards[4 : 4 + rng.choice((3, 4, 5))]
        assert reader(numbered(board), True)(numbered(hole)) == -exactly_two(hole, board, {}).score


@pytest.mark.parametrize(
    ("hole", "board", "two", "outs"),
    [
        ("Ah 5h", "Kh 9h 2c", False, 9),
        ("8c 7d", "9h 6s 2c", False, 8),
        ("8c 7d", "Jh Ts 2c", False, 4),
        ("8h 7h", "9h 6h 2c", False, 15),
        ("Ah 2d", "Kh 9h 6h", False, 9),
        ("Ah 2d", "Kh 9h 6h", True, 0),
        ("Ah 5h", "Kh 9h 2c Jd 8s", False, 0),
    ],
)
def test_outs_are_counted_as_players_count_them(hole, board, two, outs):
    assert outs_on(numbered(read_cards(board)), two)(numbered(read_cards(hole))) == outs


def test_trials_against_any_two_cards_agree_with_a_count_of_them_all():
    played = hand([1000] * 2, "9h 8h", "2c 2d", board="Kh 9d 4h Js").then("c c c c")
    held = holding(played.view(0), 0)
    unseen, shares = [card for card in range(52) if card not in held.seen], []
    for river in unseen:
        own = evaluate_cards(*held.hole, *held.board, river)
        for two in combinations((card for card in unseen if card != river), 2):
            other = evaluate_cards(*two, *held.board, river)
            shares.append((own < other) + (own == other) / 2)
    ours = Trials(held, [1], 6000, Random(0)).against({1: 0}).equity
    assert ours == pytest.approx(sum(shares) / len(shares), abs=0.02)


def test_the_view_records_the_betting_and_what_each_has_paid():
    for seed in range(20):
        rng = Random(seed)
        played, moves = random_deal(rng, random_setup(rng, "irish")), []
        while not played.over:
            before, move = played.view(), random_move(rng, played.status.decisions[0])
            assert tuple(player.paid for player in before.players) == played.state.betting.paid
            if move.verb not in ("discard", "twice", "once"):
                moves.append((move.seat, move.verb, len(before.board), before.price, before.pot))
            played.play(move)
        assert [(t.acted.seat, t.acted.verb, *t[1:4]) for t in played.view().turns] == moves
        assert played.view().thrown == ()
