"""Planted colluders are flagged, honest pairs are not, and no flag gives away a hidden card."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bot.club.collusion.blocks import BLOCK, LEAST_OCCASIONS, VOLUME, by_pair, in_blocks
from bot.club.collusion.flagging import judge
from bot.club.collusion.hand_strength import drawing, strength
from bot.club.collusion.hand_summary import HandSummary, SeatedHand, read
from bot.club.collusion.hidden_evidence import Occasion
from bot.club.collusion.public_actions import PublicAction
from bot.games.contract import Setup
from bot.games.facts import Received, Shown
from bot.games.pieces import CARDS, read_cards
from bot.games.poker.facts import Opened
from bot.games.tiles import read_tiles
from tests.collusion.clubs import PLANTED, Club, dealt, flags, play
from tests.games.dealing import hand

DUMPING = Club(1, "dumping", "holdem", 3, 300, ("tight", "strong", "loose"))
SOFT = Club(2, "soft play", "holdem", 3, 200, ("strong", "loose", "weak"))
SQUEEZING = Club(3, "squeezing", "holdem", 4, 200, ("tight", "strong", "weak", "loose"))


@cache
def played(club):
    return list(play(club))


@cache
def was_read(club):
    return dealt(played(club))


def with_other_hidden_cards(hands, rng):
    """Everything that the table saw stays as it was."""
    for users, facts in hands:
        seen = {card for fact in facts if isinstance(fact, Opened | Shown) for card in fact.pieces}
        shown = {fact.seat for fact in facts if isinstance(fact, Shown)}
        pack = rng.sample([card for card in CARDS if card not in seen], 2 * len(users))
        hidden = [isinstance(fact, Received) and fact.seat not in shown for fact in facts]
        yield (
            users,
            tuple(
                Received(fact.seat, (pack.pop(), pack.pop())) if swap else fact
                for fact, swap in zip(facts, hidden, strict=True)
            ),
        )


@pytest.mark.parametrize(
    ("club", "kind"),
    [
        (DUMPING, "dumping"),
        (SOFT, "soft play"),
        (SQUEEZING, "squeezing"),
        (Club(4, "handing over", "omaha", 2, 20), "dumping"),
        (Club(5, "squeezing", "domino-poker", 4, 300), "squeezing"),
        (Club(6, "soft play", "irish", 3, 100, ("strong", "maniac", "loose")), "soft play"),
    ],
)
def test_only_the_planted_pair_is_flagged(club, kind):
    assert [(flag.kind, flag.users) for flag in flags(was_read(club))] == [(kind, PLANTED)]


def test_weak_players_who_lose_to_a_strong_one_are_not_flagged():
    hands = was_read(Club(7, None, "pineapple", 4, 200, ("strong", "station", "timid", "weak")))
    won = sum(
        action.chips * ((hand.users[action.rival] == 1) - (user == 1))
        for hand in hands
        for user, actions in zip(hand.users, hand.summary.actions, strict=True)
        for action in actions
        if action.act == "paid"
    )
    assert won > 1000 and flags(hands) == []


@pytest.mark.parametrize("club", [DUMPING, SOFT, SQUEEZING])
def test_hidden_cards_never_change_the_citations_or_the_exact_totals(club):
    real = was_read(club)
    other = dealt(with_other_hidden_cards(played(club), Random(0)))
    assert [h.summary.actions for h in other] == [h.summary.actions for h in real]
    assert [h.summary.chances for h in other] != [h.summary.chances for h in real]

    (flag,) = flags(real)
    assert len(flag.cited) == 5 and flag.at_least in (0, 5, 10, 20, 50, 100)
    (same,) = flags([other[h.number - 1] if h.number in flag.cited else h for h in real])
    assert replace(same, at_least=flag.at_least) == flag


def test_asking_before_and_after_a_hand_tells_nothing_of_its_hidden_cards():
    real = was_read(SQUEEZING)
    other = dealt(with_other_hidden_cards(played(SQUEEZING), Random(1)))
    start = 3 * BLOCK
    (before,) = judge(PLANTED, real[:start])
    for end in range(start + 1, start + BLOCK, 6):
        (after,) = judge(PLANTED, real[:end])
        assert after.at_least == before.at_least
        assert judge(PLANTED, real[:start] + other[start:end]) == [after]

    recent = [hand._replace(old_enough=hand.number % BLOCK != 0) for hand in real]
    assert judge(PLANTED, recent) == []


@pytest.mark.parametrize("club", [DUMPING, SOFT, SQUEEZING])
def test_every_odd_play_is_an_occasion_that_the_whole_table_saw(club):
    real = was_read(club)
    other = dealt(with_other_hidden_cards(played(club), Random(0)))
    assert [h.summary.occasions for h in other] == [h.summary.occasions for h in real]
    seen = [
        Occasion(chance.spot.kind, chance.rival) in occasions
        for one in real
        for chances, occasions in zip(one.summary.chances, one.summary.occasions, strict=True)
        for chance in chances
        if chance.odd
    ]
    assert seen and all(seen)


@pytest.mark.parametrize("how_often", [0.04, 1])
def test_a_hand_that_could_be_suspect_never_enters_or_leaves_the_count_alone(how_often):
    rng, hands, suspect = Random(0), [], set()
    for number in range(VOLUME - 900, VOLUME + 900):
        users = tuple(rng.sample(range(4), 3))
        occasions = [[Occasion("soft play", seat) for seat in range(3)] for _ in users]
        if {0, 1} < set(users) and rng.random() < how_often:
            occasions[users.index(0)].append(Occasion("dumping", users.index(1)))
            suspect.add(number)
        hands.append(SeatedHand(number, users, HandSummary(10, (), occasions, ()), True))

    def counted(hands):
        shared = by_pair(hands).get((0, 1), [])
        assert in_blocks(shared, (1, 0), "dumping") == []
        return {hand.number for hand in in_blocks(shared, (0, 1), "dumping")}

    states = [counted(hands[:end]) for end in range(0, len(hands) + 1, 30)]
    states.append(counted([hand for hand in hands if hand.number > VOLUME]))
    changes = [old ^ new for old, new in pairwise(states) if old != new]
    assert len(changes) > 3 and states[-1] < states[-2]
    assert all(len(change) % BLOCK == 0 for change in changes)
    assert min(len(change & suspect) for change in changes) >= LEAST_OCCASIONS


def test_public_totals_match_a_hand_worked_out_here():
    # The button raises to 30, the small blind calls, the big blind makes it 120 and the button 450.
    # The small blind gives up 30, and the big blind calls and later folds.
    moves = "30 c 120 450 f c c 100 f"
    facts = hand([1000] * 3, "2c7d", "AsAh", "8c3d", board="KsKh4d9cJh").then(moves).facts
    assert read(facts).actions == (
        (PublicAction("paid", 2, 30),),
        (
            PublicAction("paid", 2, 450),
            PublicAction("threw", 2, 450),
            PublicAction("met", 2, 1030),
            PublicAction("squeezed", 2, 30),
        ),
        (),
    )


@pytest.mark.parametrize(("hole", "thrown"), [("3s4h", True), ("QsQh", False)])
def test_a_big_pot_lost_at_the_showdown_is_thrown_only_with_a_poor_hand(hole, thrown):
    lost = hand([1000] * 2, hole, "AsAh", board="2c7d9hJsKd").then("450 c c c c c c 10 c")
    assert (PublicAction("threw", 1, 460) in read(lost.facts).actions[0]) == thrown


def test_strength_follows_each_games_own_ranking():
    board, hole = read_cards("2h5h9hJhKc"), read_cards("Ah3c")
    assert strength(Setup("holdem", ()), hole, board) > 0.95
    assert strength(Setup("holdem", (), {"hole_cards": "both"}), hole, board) < 0.5
    assert strength(Setup("omaha", ()), read_cards("Ah3c7d8s"), board) < 0.2
    assert strength(Setup("domino-poker", ()), read_tiles("6-6,5-5,4-4,2-2,3-1"), ()) > 0.95
    flop = read_cards("2h9hTc")
    draws = [drawing(read_cards(cards), flop) for cards in ("3h4h", "JsQd", "3c4d", "Ah4d")]
    assert draws == [True, True, False, False]
