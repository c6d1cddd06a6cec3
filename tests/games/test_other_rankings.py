"""Short deck and the lows. `tests/games/all_hands.py` tries every hand, and this every kind."""

from itertools import combinations, combinations_with_replacement, product
from random import Random

import pokerkit
import pytest

from bot.games.catalog import GAMES, variant_of
from bot.games.pieces import CARDS, RANKS, read_cards
from bot.games.poker import lows, short_deck
from tests.games.all_hands import RANKINGS, compare
from tests.games.kit import value

POKER = [key for key, game in GAMES.items() if game.betting]


def one_of_each_kind(pack):
    """Every five ranks in mixed suits, and also in one suit if they can be."""
    for ranks in combinations_with_replacement([r for r in RANKS if r + "s" in pack], 5):
        if ranks[0] != ranks[4]:
            yield tuple(map("".join, zip(ranks, "cdhsc", strict=True)))
        if len(set(ranks)) == 5:
            yield tuple(rank + "s" for rank in ranks)


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("short deck", 1404),
        ("ace-to-five", 6175),
        ("eight or better", 57),
        ("deuce-to-seven", 7462),
    ],
)
def test_every_kind_of_five_cards_stands_where_pokerkit_has_it(name, places):
    assert compare(name, one_of_each_kind(RANKINGS[name][2]))[1] == places


def test_every_kind_of_badugi_hand_stands_where_pokerkit_has_it():
    suits = ("cdhs", "cdhh", "ccdh", "cdch", "ccdd", "cdcd", "cccd", "cccc")
    shapes = product(combinations_with_replacement(RANKS, 4), suits)
    hands = (tuple(map("".join, zip(*shape, strict=True))) for shape in shapes)
    assert compare("badugi", (hand for hand in hands if len(set(hand)) == 4))[1] == 1092


@pytest.mark.parametrize(
    ("ranking", "kind", "pack", "hole", "board"),
    [
        (short_deck.SHORT_HANDS, pokerkit.ShortDeckHoldemHand, short_deck.PACK, 2, 5),
        (lows.ACE_TO_FIVE, pokerkit.RegularLowHand, CARDS[:24], 7, 0),
        (lows.EIGHT_OR_BETTER, pokerkit.EightOrBetterLowHand, CARDS[:32] + CARDS[-4:], 7, 0),
        (lows.EIGHT_OR_BETTER_WITH_TWO, pokerkit.OmahaEightOrBetterLowHand, CARDS[:36], 4, 5),
    ],
)
def test_the_five_that_play_are_as_good_as_pokerkits_choice(ranking, kind, pack, hole, board):
    rng = Random(0)
    for _ in range(200):
        cards = rng.sample(pack, hole + board)
        own, shared = tuple(cards[:hole]), tuple(cards[hole:])
        best = ranking.rank(own, shared, {}).best
        theirs = value(kind, "".join(own), "".join(shared))
        assert (theirs is None) == (not best)
        if best:
            two = [card for card in best if card in own]
            assert value(kind, "".join(two), "".join(set(best) - set(two))) == theirs


@pytest.mark.parametrize("key", POKER)
def test_the_quick_score_is_the_showdowns(key):
    variant, rng = variant_of(key), Random(0)
    for ranking in filter(None, (variant.ranking, variant.low)):
        for _ in range(150):
            cards = rng.sample(variant.pieces, variant.kept + variant.board_size)
            rules = {rule.name: rng.choice(list(rule.choices)) for rule in variant.house_rules}
            hand = tuple(cards[: variant.kept]), tuple(cards[variant.kept :]), rules
            assert ranking.score(*hand) == ranking.rank(*hand).score


@pytest.mark.parametrize("trips", ["under-straight", "over-straight"])
@pytest.mark.parametrize("key", POKER)
def test_each_row_of_a_chart_beats_the_next(key, trips):
    variant, rules = variant_of(key), {"trips": trips}
    for ranking in filter(None, (variant.ranking, variant.low)):
        rows = [row.pieces for row in ranking.chart(rules)]
        assert all(variant.pack.issuperset(row) for row in rows)
        split = 2 if variant.board_size else 5
        scores = [ranking.score(row[:split], row[split:], rules) for row in rows]
        assert all(one > other for one, other in combinations(scores, 2))


@pytest.mark.parametrize(
    ("ranking", "cards", "name", "order"),
    [
        (short_deck.SHORT_HANDS, "As 6d 7c 8h 9s", "Straight, nine high", "9876A"),
        (short_deck.SHORT_HANDS, "As 6s 7s 8s 9s", "Straight flush, nine high", "9876A"),
        (lows.ACE_TO_FIVE, "As 2s 3s 4s 5s Kd Kc", "Five-four low", "5432A"),
        (lows.ACE_TO_FIVE, "As Ad 2c 2d 3s 3h 9c", "Pair of aces", "AA932"),
        (lows.DEUCE_TO_SEVEN, "As 2d 3s 4s 5s", "Ace-five low", "A5432"),
        (lows.DEUCE_TO_SEVEN, "As 2s 3s 4s 5s", "Flush, ace high", "A5432"),
        (lows.DEUCE_TO_SEVEN, "6s 2d 3s 4s 5s", "Straight, six high", "65432"),
        (lows.BADUGI_HANDS, "As 2d 3c Kh", "Badugi, king high", "K32A"),
        (lows.BADUGI_HANDS, "As 2s 3c 4h", "Three-card hand, four high", "43A"),
    ],
)
def test_a_hand_is_named_and_laid_out_as_players_read_it(ranking, cards, name, order):
    best = ranking.rank(read_cards(cards), (), {}).best
    assert (str(ranking.name(best).full), "".join(card[0] for card in best)) == (name, order)
