"""Partner dominoes, draw dominoes and All Fives: what the recorded cases leave out."""

from collections import Counter
from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Move, Setup, Sheet
from bot.games.dominoes.facts import Gain, Laid
from bot.games.dominoes.typed_plays import typed_play
from bot.games.dominoes.variants import VARIANTS
from bot.games.options import move_for
from bot.games.tiles import halves, is_double
from bot.text.phrases import Refusal
from tests.games.dealing import random_deal, random_move, random_setup, tile_hand
from tests.games.dominoes_package import compare
from tests.games.twin_deals import twins

NEW = [key for key in VARIANTS if key != "goat"]
FIVES = ("5-5 5-3 6-5 3-3 1-1 2-2 4-4", "5-0 5-2 5-1 3-0 6-6 6-1 4-1")


def deal(game, hands, plays="", sheet=None, **rules):
    setup = Setup(game, (0,) * len(hands), rules, sheet=sheet or Sheet(leader=0))
    played = tile_hand(setup, *hands)
    for text in filter(None, plays.split(", ")):
        played.play(typed_play(text, None, played.decision, played.view()))
    return played


def offered(played):
    options = played.decision.options
    return [(*one.pieces, one.against, one.points) for one in options if one.offered]


def test_the_dominoes_package_agrees_on_every_turn_and_result():
    met = sum(map(compare, range(400)), Counter())
    assert met["out"] and met["fish"] and met["tie"]


def test_the_count_of_the_worked_example():
    played = deal("all-fives", FIVES, "5-5, 5-0, 5-3, 5-2")
    assert [one.points for one in played.view().course] == [10, 10, 0, 5]
    assert played.view().sheet_now.scores == (10, 15)


def test_the_arms_open_only_when_both_sides_are_covered():
    assert deal("all-fives", FIVES, "5-5, 5-0").state.line.ends == (5, 0)
    assert deal("all-fives", FIVES, "5-5, 5-0, 5-3").state.line.ends == (3, 0, 5, 5)


def test_ends_that_show_one_number_are_a_choice_only_where_they_differ():
    hands = ("3-3 3-1 3-0 6-3 0-0 1-1 5-5", "3-2 2-1 4-3 6-6 6-5 6-4 5-4")
    played = deal("all-fives", hands, "3-3, 3-2, 3-0, 2-1, 3-1 on 1")
    assert [way for way in offered(played) if way[0] == "4-3"] == [
        ("4-3", "3-3", 0),
        ("4-3", "3-1", 0),
    ]
    with pytest.raises(Refusal, match=r"more than one end\. Say which it joins: 3-3 or 3-1"):
        typed_play("4-3 on 3", None, played.decision, played.view())
    for text, end in (("4-3 on 1-3", None), ("43", "the 3:1"), ("4-3 on 3-1 (+5)", None)):
        assert typed_play(text, end, played.decision, played.view()).against == "3-1"
    with pytest.raises(Refusal, match="4-3 can't be laid against 3-2"):
        played.play(typed_play("4-3 on 3-2", None, played.decision, played.view()))


def table_of(course):
    """By tile, the numbers of it that are covered. It knows nothing of lines or arms."""
    covered = {}
    for laid in (one for one in course if isinstance(one, Laid)):
        covered[laid.tiles[0]] = [laid.end] if laid.against else []
        if laid.against:
            covered[laid.against].append(laid.end)
    return covered


def count_and_places(covered):
    spinner, count, places = next(filter(is_double, covered), None), 0, set()
    for piece, used in covered.items():
        free = list(halves(piece)) * (2 if piece == spinner and len(used) > 1 else 1)
        for number in used:
            free.remove(number)
        places |= {(number, piece) for number in free}
        count += sum(halves(piece)) * (len(used) < 2) if is_double(piece) else sum(free)
    return count, places


def test_all_fives_allows_and_scores_what_a_table_of_loose_tiles_does():
    met = Counter()
    for seed in range(150):
        rng = Random(seed)
        played = random_deal(rng, random_setup(rng, "all-fives"))
        played.play(random_move(rng, played.decision))
        while not played.over:
            course, decision = played.view().course, played.decision
            _, places = count_and_places(table_of(course))
            hand, ways = played.state.hands[decision.seat], {}
            legal = {(t, n, at) for t in hand for n, at in places if n in halves(t)}
            assert {(*one.pieces, one.least, one.against) for one in decision.options} == legal
            for one in decision.options:
                laid = Laid(decision.seat, one.pieces, one.least, one.against)
                count, _ = count_and_places(table_of((*course, laid)))
                assert one.points == (0 if count % 5 else count)
                after = played.game.play(played.state, move_for(decision, one))[0].line
                effect = sorted((e.number, e.counts, e.is_spinners_side) for e in after.open_ends)
                ways.setdefault((one.pieces, one.least, *effect), []).append(one.offered)
            if len(hand) > 1:
                assert all(sum(way) == 1 for way in ways.values()), seed
            met["alike"] += any(way[1:] for way in ways.values())
            met["choice"] += len({way[:2] for way in ways}) < len(ways)
            played.play(random_move(rng, decision))
        met[played.view().scored.ending] += 1
    assert all(met[case] for case in ("alike", "choice", "out", "fish", "target")), met


def test_a_timeout_and_a_last_tile_take_the_end_that_scores_most():
    met = 0
    for seed in range(200):
        rng = Random(seed)
        played = random_deal(rng, random_setup(rng, "all-fives"))
        while not played.over:
            decision, state = played.decision, played.state
            ways = [o for o in decision.options if o.pieces == decision.on_timeout.pieces]
            points = played.game.play(state, decision.on_timeout)[1][0].points
            assert points == max(way.points for way in ways)
            if len(state.hands[decision.seat]) == 1:
                assert [way.points for way in ways if way.offered] == [points]
                met += len({way.points for way in ways}) > 1
            played.play(random_move(rng, decision))
    assert met


def endings(game, count, **rules):
    for seed in range(count):
        rng = Random(seed)
        played = random_deal(rng, Setup(game, (0,) * 4, rules, sheet=Sheet(leader=seed % 4)))
        while not played.over:
            before = played.state.line
            played.play(random_move(rng, played.decision))
        yield played, played.view().scored, before


def test_a_capicua_is_a_last_tile_with_both_open_numbers_and_never_a_double():
    met = Counter()
    for played, scored, before in endings("partner-dominoes", 300, capicua=25):
        (last,) = played.state.last.tiles
        both = sorted(halves(last)) == sorted(before.ends)
        due = both and not is_double(last) and scored.ending == "out"
        assert (scored.gain or Gain(0, 0)).capicua == 25 * due
        met[both, is_double(last), scored.ending] += 1
    assert met[True, False, "out"] and met[True, True, "out"] and met[True, False, "fish"]


@pytest.mark.parametrize("block", ["side", "player"])
@pytest.mark.parametrize("lead", ["next", "winner"])
def test_who_wins_a_block_and_who_leads_after_it(block, lead):
    met = Counter()
    for played, scored, _ in endings("partner-dominoes", 300, block=block, lead=lead):
        if scored.ending == "fish":
            a, b, c, d = scored.values
            one, other = (a + c, b + d) if block == "side" else (min(a, c), min(b, d))
            led = played.view().course[0].seat
            winner = led if one == other else 2 * (c < a) if one < other else 1 + 2 * (d < b)
            assert scored.sheet.scores == ((b + d) * (one < other), (a + c) * (other < one))
            assert scored.sheet.leader == ((led + 1) % 4 if lead == "next" else winner)
            met[one == other] += 1
    assert met[True] and met[False]


def test_a_match_opens_with_the_highest_double_or_else_the_heaviest_tile():
    hands = ("6-5 6-4 0-0 2-1 3-1 4-1 5-1", "1-1 6-3 6-2 6-1 6-0 5-0 4-0")
    assert offered(deal("draw-dominoes", hands, sheet=Sheet())) == [("1-1", "", 0)]
    hands = ("5-4 3-2 4-2 2-1 3-1 4-1 5-1", "1-0 6-3 6-2 6-1 6-0 5-0 4-0")
    assert offered(deal("draw-dominoes", hands, sheet=Sheet())) == [("6-3", "", 0)]


@pytest.mark.parametrize("game", ["draw-dominoes", "all-fives"])
def test_seven_doubles_are_no_misdeal(game):
    played = deal(game, ("0-0 1-1 2-2 3-3 4-4 5-5 6-6", "1-0 2-0 3-0 4-0 5-0 6-0 2-1"))
    assert len(offered(played)) == 7


@pytest.mark.parametrize(
    ("game", "stacks", "sheet", "cause"),
    [
        ("partner-dominoes", 3, Sheet(), "Partner Dominoes takes 4 players"),
        ("all-fives", 5, Sheet(), "All Fives takes 2 to 4 players"),
        ("draw-dominoes", 4, Sheet((0, 0)), "With 4 players the sheet has 4 sides"),
        ("all-fives", 2, Sheet((150, 5)), "The match is over"),
    ],
)
def test_a_deal_that_cannot_be_is_refused(game, stacks, sheet, cause):
    with pytest.raises(Refusal, match=cause):
        GAMES[game].begin(Setup(game, (0,) * stacks, sheet=sheet))


def test_a_tile_of_the_larger_set_is_refused_in_the_smaller():
    state, _ = GAMES["draw-dominoes"].begin(Setup("draw-dominoes", (0,) * 3))
    with pytest.raises(Refusal, match="9-1 is not in this game's set"):
        GAMES["draw-dominoes"].play(state, Move(0, "hole", 0, ("9-1", "2-1", "3-1", "4-1", "5-1")))


@pytest.mark.parametrize("game", NEW)
def test_no_view_or_option_depends_on_where_a_hidden_tile_is(game):
    changed = 0
    for seed in range(40):
        played, twin, _ = twins(game, seed)
        assert (played.view(0), played.view()) == (twin.view(0), twin.view())
        assert played.decision.seat or played.decision == twin.decision
        changed += played.state.hands != twin.state.hands
    assert changed > 30
