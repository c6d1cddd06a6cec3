"""`/rules`: its pages fit a phone, speak of this table, and agree with the rules' own code."""

import re
from textwrap import wrap

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Sheet
from bot.games.dominoes.charges import score
from bot.games.dominoes.facts import Laid
from bot.games.dominoes.line import Line
from bot.games.house_rules import in_force
from bot.games.pieces import read_cards
from bot.games.poker import ranking, tile_ranking
from bot.games.tiles import read_tiles
from tests.cogs.steps.limits import check_message
from tests.games.dealing import hand
from tests.room import buttons, said

PHONE_COLUMNS, PHONE_LINES = 38, 24
GOAT = in_force(GAMES["goat"].house_rules, {})


async def pages(room, member=None, **options):
    """By label. All of them come in the one message."""
    member = member or room.cy
    found = {"Basics": await room.do(member, "rules", **options)}
    first = room.last_private(member)
    for label in buttons(first):
        if label != "Other games":
            result = await room.click(member, label, room.last_private(member))
            assert result.followups == [] and room.last_private(member).id == first.id
            check_message(room, room.last_private(member))
            found[label] = said(result)
    return found


def examples(page):
    return [line for line in page.splitlines() if line.startswith("> ")]


def pieces(example, read=read_tiles):
    return [read(run) for run in re.findall("`(.+?)`", example)]


def numbers(example):
    return [int(number) for number in re.findall(r"\d+", re.sub("`.+?`", "", example))]


def charges(hands, last, rules, led="1-1", sheet=None):
    """The first seat has laid the last tile."""
    blank = (0,) * len(hands)
    return score(hands, led, Laid(0, last, 0), sheet or Sheet(blank, blank), rules)


@pytest.mark.parametrize("game", GAMES)
async def test_each_page_fits_a_phone_and_each_term_is_explained(room, game):
    book = await pages(room, game=game)
    for label, page in book.items():
        shown = re.sub(r"\*\*|`|-# ", "", page).splitlines()
        assert sum(len(wrap(line, PHONE_COLUMNS)) for line in shown) <= PHONE_LINES, label
    explained = set(re.findall(r"\*\*(.+?):?\*\*", " ".join(book.values()).lower()))
    betting = {"pot", "check", "call", "raise", "fold", "all-in", "side pot"}
    wanted = {
        "goat": {"the ends must match", "pips", "double", "knock", "in a fish", "boneyard", "lead"}
        | {"the rule of 13", "goat"},
        "domino-poker": betting | {"ante", "double", "any double beats any other tile."},
    }
    blinds, stud = (
        betting | {"small blind", "big blind"},
        betting | {"ante", "bring-in", "complete"},
    )
    tiles = {"the ends must match", "pips", "double", "knock", "in a block", "lead"}
    wanted |= {
        "partner-dominoes": tiles | {"sides"},
        "draw-dominoes": tiles | {"boneyard"},
        "all-fives": tiles | {"boneyard", "spinner", "arms"},
        "omaha-hi-lo": blinds | {"kicker", "low", "eight or lower"},
        "stud": stud | {"kicker"},
        "stud-hi-lo": stud | {"kicker", "low", "eight or lower"},
        "razz": stud | {"lowest"},
        "five-card-draw": blinds | {"kicker", "stand pat"},
        "single-draw": blinds | {"worst", "stand pat"},
        "triple-draw": blinds | {"worst", "stand pat"},
        "badugi": blinds | {"badugi", "stand pat"},
    }
    assert wanted.get(game, blinds | {"kicker"}) <= explained


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_house_rule_fits_a_form_in_whole_sentences(game):
    for rule in game.house_rules:
        assert len(str(rule.title)) <= 45
        for meaning in map(str, filter(None, (*rule.choices.values(), rule.chips))):
            assert len(meaning) <= 100 and meaning.endswith("."), meaning


async def test_the_card_games_examples_come_out_as_they_say(room):
    book = await pages(room)
    (kicker,) = examples(book["Who wins"])
    better, worse = (ranking.best_five(five, (), {}) for five in pieces(kicker, read_cards))
    assert better.score > worse.score
    assert {str(ranking.name_hand(one.best).short) for one in (better, worse)} == {"Pair of kings"}
    listed = re.findall(r"^\d+\. \*\*(.+?)\*\*", book["Hands"], re.MULTILINE)
    assert listed == [str(example.name) for example in ranking.CHART]

    short, deep, main, side = numbers(*examples(book["All-in"]))
    played = hand((short, deep, deep), "As Ah", "Ks Kh", "Qs Qh", board="2c 7d 9h Js 3d").shove()
    assert [award.shares for award in played.view().awards] == [((0, main),), ((1, side),)]


async def test_domino_pokers_examples_come_out_as_they_say(room):
    book = await pages(room, game="domino-poker")
    heaviest, pairs = map(pieces, examples(book["Who wins"]))
    light = ("2-1", "3-1", "3-2", "4-1")
    scores = [tile_ranking.rank(tile + light, (), {}).score for tile in heaviest]
    assert scores == sorted(set(scores), reverse=True) and len(scores) == 4
    better, worse = (tile_ranking.rank(five, (), {}) for five in pairs)
    assert better.score > worse.score
    assert {str(tile_ranking.name_hand(one.best).shortest) for one in (better, worse)} == {"Pair"}
    listed = re.findall(r"^\d+\. \*\*(.+?)\*\*", book["Hands"], re.MULTILINE)
    assert listed == [str(example.name) for example in tile_ranking.CHART]


async def test_goats_examples_come_out_as_they_say(room):
    book = await pages(room, game="goat")
    (turn,) = examples(book["A turn"])
    (first, second), *tried = pieces(turn)
    line = Line().with_tile(first, None).with_tile(second, 4)
    assert sorted(line.ends) == sorted(numbers(turn))
    assert [bool(line.fits(tile)) for (tile,) in tried] == [True, True, False]

    out, fish = examples(book["Scoring"])
    assert charges([(), *pieces(out)], ("5-3",), GOAT).sheet.scores == (0, *numbers(out))
    assert charges(pieces(fish), ("5-3",), GOAT).sheet.scores == (0, numbers(fish)[-1])

    (bonus,) = examples(book["Bonuses"])
    (led,), last, *held = pieces(bonus)
    bob, cy = charges([(), *held], last, GOAT, led).charges
    assert [bob.own, bob.lead, bob.finish, bob.points, cy.points] == numbers(bonus)

    *small, still, large, total = numbers(*examples(book["The match"]))
    holding = {5: ("3-2",), 3: ("2-1",), 10: ("6-4",), 15: ("6-4", "3-2")}
    sheets = [None]
    for points in (*small, large):
        sheets.append(charges([(), holding[points]], ("5-3",), GOAT, sheet=sheets[-1]).sheet)
    assert [sheet.scores[1] for sheet in sheets[-2:]] == [still, total]


async def test_goats_pages_teach_this_tables_way_and_no_other(room):
    await room.seat(room.ann, game="goat")
    off = dict.fromkeys(("Bonuses", "Rule of 13", "Fish counts every hand"), "Off")
    await room.set_rules(room.ann, Drawing="On", Target="300", **off)
    await room.set_chips(room.ann, "Wager", "1500")
    book = await pages(room)
    assert "Bonuses" not in book and "13" not in book["The match"]
    assert "more than 300" in book["The match"] and "1,500" in book["The match"]
    assert "you draw from the boneyard" in book["A turn"]
    _, fish = examples(book["Scoring"])
    scored = charges(pieces(fish), ("5-3",), GOAT | {"full_fish": False})
    assert scored.sheet.scores == (0, *numbers(fish))


async def test_domino_pokers_amounts_are_this_tables_in_chips(room):
    await room.do(room.admin, "stakes set", name="big", small_blind="25", big_blind="50")
    await room.seat(room.ann, game="domino-poker", stakes="big")
    await room.set_chips(room.ann, "Largest bet", "120")
    book = await pages(room)
    assert "**ante** of 25" in book["Basics"] and "50 to 120" in book["Betting"]
    assert "pays 25" in book["House rules"] and "at most 120" in book["House rules"]
    assert not any(re.search("blind|usual", page) for page in book.values())


@pytest.mark.parametrize("rules", [{}, {"Pot-limit formula": "Before-call"}])
async def test_the_largest_first_raise_is_the_one_that_the_table_offers(room, rules):
    await room.do(room.admin, "stakes set", name="odd", small_blind="20", big_blind="60")
    await room.start(room.ann, room.bob, room.cy, game="omaha", stakes="odd", rules=rules)
    most = re.search(r"can be to (\d+)", (await pages(room))["Betting"])[1]
    assert room.read().legal.endswith(f"–{most}")


async def test_an_open_hand_keeps_its_rules_and_the_pages_outlast_the_table(room):
    ann, bob = room.ann, room.bob
    await room.do(room.admin, "stakes set", name="big", small_blind="25", big_blind="50")
    await room.start(ann, bob)
    await room.do(ann, "table stakes", name="big")
    blinds = (await pages(room))["Blinds"]
    assert "**big blind** 10" in blinds and "next hand has others" in blinds
    await room.play((bob, "fold"))
    blinds = (await pages(room))["Blinds"]
    assert "**big blind** 50" in blinds and "next hand" not in blinds
    assert "Texas Hold'em" in (first := said(await bob.user.slash("rules")))
    assert "new table" not in first

    open_page = room.last_private(room.cy)
    await room.do(ann, "table close")
    await room.play((ann, "fold"))
    await room.restart()
    assert "new table" in said(await room.click(room.cy, "Blinds", open_page))


async def test_dealers_choice_leads_to_each_game_with_the_house_rules_that_carry_over(room):
    ann, cy = room.ann, room.cy
    await room.seat(ann, room.bob, game="dealers-choice")
    await room.set_rules(ann, Straddles="Live")
    await room.click(ann, "Domino Poker")
    assert "orbit" in await room.do(cy, "rules")
    for label in ("Omaha", "House rules"):
        page = said(await room.click(cy, label, room.last_private(cy)))
    assert "Pot-limit Omaha" in page and "It costs 20 here" in page
    assert "orbit" in said(await room.click(cy, "Other games", room.last_private(cy)))


async def test_draw_pokers_page_does_not_share_its_title_with_the_domino_rule(room):
    book = await pages(room, game="five-card-draw")
    assert "stand pat" in book["The draw"] and "Drawing" not in book
