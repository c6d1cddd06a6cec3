"""All-in chances, against PokerKit's ranking of every board that can come."""

from itertools import combinations

import pytest
from pokerkit import OmahaHoldemHand, StandardHighHand

from bot.games.facts import Shown
from bot.games.pieces import CARDS
from bot.games.poker.equity import chances, is_exact, percent, shows_chances
from bot.games.poker.facts import Opened
from tests.games.dealing import hand


def views(played, seat=None):
    """Once the hands are up, and after each street."""
    up = max(at for at, fact in enumerate(played.facts) if isinstance(fact, Shown))
    stops = [at for at, f in enumerate(played.facts) if at == up or (at > up and type(f) is Opened)]
    return [played.game.view(played.facts[: at + 1], seat) for at in stops]


def enumerated(view, board, kind):
    holes = {seat: p.shown for seat, p in enumerate(view.players) if p.shown}
    seen = {*view.board, *(view.second or ()), *sum(holes.values(), ())}
    rests = list(combinations([card for card in CARDS if card not in seen], 5 - len(board)))
    shares = dict.fromkeys(holes, 0)
    for rest in rests:
        hands = {s: kind.from_game("".join(h), "".join(board + rest)) for s, h in holes.items()}
        winners = [seat for seat in hands if hands[seat] == max(hands.values())]
        for seat in winners:
            shares[seat] += 1 / len(winners) / len(rests)
    return pytest.approx([shares.get(seat) for seat in range(len(view.players))])


def test_chances_are_exact_from_the_flop_on_with_ties_split_and_folded_cards_unseen():
    played = hand([100] * 3, "Ah Kh", "As Kd", "Qh Jh", board="2h 7h Ks 9c 3d", odds=True)
    before, flop, turn, river = views(played.then("f 100 c"))
    assert [shows_chances(view) for view in (before, flop, turn, river)] == [True] * 3 + [False]
    for view in (flop, turn):
        assert chances(view) == enumerated(view, view.board, StandardHighHand)
    assert chances(turn) == pytest.approx((9 / 44 + 35 / 88, 35 / 88, None))
    assert chances(views(played, 2)[1]) == chances(flop)


@pytest.mark.parametrize(
    ("holes", "options"),
    [
        (("Ah 3h Tc Td", "Kh Qh Jc 9d", "8h 8s 6c 5c"), {"game": "omaha"}),
        (("Ah 3c", "Kh Qh", "8s 6c"), {"hole_cards": "both"}),
    ],
)
def test_exactly_two_hole_cards_play_where_the_game_says_so(holes, options):
    played = hand([20] * 3, *holes, board="2h 7h 9h 7c 3d", odds=True, **options).shove()
    turn = views(played)[2]
    assert chances(turn) == enumerated(turn, turn.board, OmahaHoldemHand)


def test_on_the_second_board_the_first_boards_cards_cannot_come():
    rules = {"odds": True, "run_twice": True}
    played = hand([100] * 2, "Ah Kh", "Qs Qd", board="2h 7h 9c 3h As", second="4d 5d", **rules)
    *_, between, second_turn, end = views(played.then("c c").shove().agree())
    assert shows_chances(between) and shows_chances(second_turn) and not shows_chances(end)
    assert chances(second_turn) == enumerated(second_turn, second_turn.second, StandardHighHand)
    # Eight hearts, two aces and three kings are left, among 42 cards.
    assert chances(second_turn)[0] == pytest.approx(13 / 42)


def test_no_chances_are_shown_until_the_hands_are_up_or_without_the_rule():
    played = hand([100] * 2, game="irish", odds=True, run_twice=True).shove()
    for decision in played.status.decisions:
        assert not shows_chances(played.view(decision.seat))
        played.play(decision.on_timeout)
    assert not shows_chances(played.view(0))
    assert shows_chances(views(played.agree())[0])
    assert not shows_chances(views(hand([100] * 2).shove())[0])


def test_the_estimate_before_the_flop_is_near_the_count_of_every_board():
    """`python -m benchmarks.equity` counts all 1,712,304, for this and other hands."""
    before = views(hand([100] * 2, "As Ah", "Ks Kh", odds=True).shove())[0]
    assert chances(before) == pytest.approx((0.8264, 0.1736), abs=0.01)


def test_only_a_certainty_is_written_as_one():
    written = [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert written == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("game", "holes", "board"),
    [
        ("omaha-hi-lo", ("As 2s Kd Qh", "Jc Jd 9c 9d"), "3c 7h Js Td 4d"),
        ("short-deck", ("As Ah", "Jc Tc"), "9c 8c 6d Kd 7s"),
    ],
)
def test_other_rankings_give_the_share_that_every_river_would_really_pay(game, holes, board):
    def all_in_on_the_turn(river):
        cards = f"{board[:-2]}{river}"
        played = hand((100, 100), *holes, board=cards, game=game, limit="no-limit", odds=True)
        return played.then("c c c c").shove()

    played = all_in_on_the_turn(board[-2:])
    before = max(at for at, fact in enumerate(played.facts) if isinstance(fact, Opened))
    view = played.game.view(played.facts[:before], None)
    rivers = [c for c in played.game.pieces if c not in " ".join((*holes, board[:-2]))]
    paid = [all_in_on_the_turn(river).status.stacks[0] / 200 for river in rivers]
    assert is_exact(view) and 0 < sum(paid) < len(paid)
    assert chances(view)[0] == pytest.approx(sum(paid) / len(paid))
