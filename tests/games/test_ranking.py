import pytest

from bot.games.pieces import read_cards
from bot.games.poker.ranking import CHART, best_five, name_hand

HANDS = [
    ("As Ks Qs Js Ts 2d 2c", "Royal flush", "As Ks Qs Js Ts"),
    ("5h 4h 3h 2h Ah Kd Kc", "Straight flush, five high", "5h 4h 3h 2h Ah"),
    ("6s 6h 6d 6c Kd 2c 3c", "Four of a kind, sixes, king kicker", "6s 6h 6d 6c Kd"),
    ("2s 2h 2d Ac Ad 7c 8c", "Full house, twos full of aces", "2s 2h 2d Ac Ad"),
    ("7s 5s 4s 3s 2s Kd Kc", "Flush, seven high", "7s 5s 4s 3s 2s"),
    ("As Kd Qs Js Th 2d 2c", "Straight, ace high", "As Kd Qs Js Th"),
    ("As 2d 3s 4s 5h Kd Kc", "Straight, five high", "5h 4s 3s 2d As"),
    ("As Ah Ad Kc Qd 2c 3c", "Three of a kind, aces, king kicker", "As Ah Ad Kc Qd"),
    ("Ks Kh 9d 9c Ad 2c 2d", "Two pair, kings and nines, ace kicker", "Ks Kh 9d 9c Ad"),
    ("Ts Th 9d 7c 4d 3c 2d", "Pair of tens, nine kicker", "Ts Th 9d 7c 4d"),
    ("As Qh 9d 7c 4d 3c 2d", "Ace high, queen kicker", "As Qh 9d 7c 4d"),
]


def strength(text, **rules):
    cards = read_cards(text)
    return best_five(cards[:2], cards[2:], rules)


def named(strength):
    return str(name_hand(strength.best).full)


@pytest.mark.parametrize(("cards", "words", "five"), HANDS)
def test_a_hand_is_named_by_the_five_cards_that_play(cards, words, five):
    found = strength(cards)
    assert (named(found), set(found.best)) == (words, set(read_cards(five)))


def test_hands_rank_in_the_usual_order():
    scores = [strength(cards).score for cards, _, _ in HANDS]
    assert scores == sorted(set(scores), reverse=True)


def test_under_both_each_hole_card_must_play():
    assert named(strength("As 2d 3s 7s 9s Js 4d")) == "Flush, ace high"
    assert named(strength("As 2d 3s 7s 9s Js 4d", hole_cards="both")) == "Ace high, jack kicker"


def test_the_chart_is_in_order_and_names_its_examples_rightly():
    found = [best_five(example.pieces, (), {}) for example in CHART]
    assert [hand.score for hand in found] == sorted({hand.score for hand in found}, reverse=True)
    for example, hand in zip(CHART, found, strict=True):
        assert named(hand).startswith(str(example.name).replace("High card", "Ace high"))


@pytest.mark.parametrize(
    ("cards", "short", "shortest"),
    [
        ("Ks Kh 9d 9c Ad 2c 2d", "Two pair, kings and nines", "Two pair"),
        ("Ts Th 9d 7c 4d 3c 2d", "Pair of tens", "Pair of tens"),
        ("7s 5s 4s 3s 2s Kd Kc", "Flush, seven high", "Flush"),
    ],
)
def test_a_name_has_shorter_forms_for_where_it_does_not_fit(cards, short, shortest):
    name = name_hand(strength(cards).best)
    assert (str(name.short), str(name.shortest)) == (short, shortest)
