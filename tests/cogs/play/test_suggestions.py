"""Enter takes an option's first suggestion, so that must be what was typed."""

import pytest

from tests.cogs.steps.goat import HANDS, begin_match
from tests.cogs.steps.poker import to_the_discards


async def suggested(room, member, command, option, typed, **filled):
    offered = await member.autocomplete(room.channel, command, option, typed, **filled)
    return [choice["value"] for choice in offered]


async def goat(room, *tiles, hands=HANDS, **rules):
    """The tiles are laid in turn. Returns who plays next."""
    four = [room.ann, room.bob, room.cy, room.member("dee")]
    await room.seat(*four, game="goat")
    await room.set_rules(room.ann, **rules)
    await begin_match(room, four, hands)
    for place, tile in enumerate(tiles):
        assert (await room.do(four[place % 4], "tile", tile=tile)).move
    return four[len(tiles) % 4]


async def test_a_tile_typed_with_its_end_is_the_only_suggestion(room):
    dee = await goat(room, "1-1", "2-1", "1-0")
    for typed in ("2-0 on 0", "0|2 ON the blank", "20 on 0."):
        assert await suggested(room, dee, "tile", "tile", typed) == ["2-0 on 0"]
    assert await suggested(room, dee, "tile", "tile", "6-blank on 0") == ["6-0"]
    assert await suggested(room, dee, "tile", "tile", "2-0", end="0") == ["2-0 on 0"]
    assert await suggested(room, dee, "tile", "tile", "2-0 o") == ["2-0 on 2", "2-0 on 0"]


async def test_a_whole_play_that_cannot_be_made_is_not_swapped_for_another(room):
    dee = await goat(room, "1-1", "2-1", "1-0")
    for typed in ("0-0", "2-2", "66", "double 2", "6-0 on 6", "2-0 on 9", "knock"):
        assert await suggested(room, dee, "tile", "tile", typed) == [], typed


async def test_the_ends_suggested_are_those_of_the_tile_typed(room):
    dee = await goat(room, "1-1", "2-1", "1-0")
    assert await suggested(room, dee, "tile", "end", "", tile="2-0") == ["0", "2"]
    assert await suggested(room, dee, "tile", "end", "", tile="2-0 on 2") == ["2"]
    assert await suggested(room, dee, "tile", "end", "", tile="6-0") == ["0"]
    assert await suggested(room, dee, "tile", "end", "the blank", tile="2-0") == ["0"]


async def test_two_different_ends_are_refused_and_the_reply_names_the_end(room):
    dee = await goat(room, "1-1", "2-1", "1-0")
    before = room.read()
    assert "two ends, 0 and 2" in await room.do(dee, "tile", tile="2-0 on 0", end="2")
    assert room.read() == before
    assert await room.do(dee, "tile", tile="2-0 on 0", end="blank") == "You lay 2-0 on the 0."


async def test_a_lead_is_refused_an_end_that_is_not_on_it(room):
    ann = await goat(room)
    assert "1-1 can't join a 5" in await room.do(ann, "tile", tile="1-1", end="5")
    assert await suggested(room, ann, "tile", "tile", "1-1 on 1") == ["1-1"]
    assert (await room.do(ann, "tile", tile="1-1 on 1")).move == "lay 1-1"


async def test_one_double_is_suggested_before_two_and_the_reply_names_both_ends(room):
    hands = (
        "1-1 6-1 5-2 4-3 5-3 4-4 4-0",
        "2-1 3-1 6-2 4-2 3-0 6-0 5-0",
        "5-1 2-0 3-2 3-3 6-4 6-6 1-0",
        "0-0 4-1 2-2 6-3 5-4 5-5 6-5",
    )
    dee = await goat(room, "1-1", "2-1", "1-0", hands=hands, **{"Two doubles": "On"})
    assert await suggested(room, dee, "tile", "tile", "double blank") == ["0-0", "2-2 + 0-0"]
    assert await suggested(room, dee, "tile", "tile", "00 and 22") == ["2-2 + 0-0"]
    assert "can't join a 5" in await room.do(dee, "tile", tile="2-2 0-0", end="5")
    assert await room.do(dee, "tile", tile="2-2 0-0") == "You lay 2-2 on the 2 and 0-0 on the 0."


async def test_only_the_cards_typed_are_suggested_for_a_discard(room):
    ann, _, cy = await to_the_discards(room)
    for typed in ("2c 7d", "7♦ 2♣", "7 of diamonds and 2 of clubs", "7d 2"):
        assert await suggested(room, ann, "discard", "cards", typed) == ["7d 2c"], typed
    assert await suggested(room, ann, "discard", "cards", "7c 2d") == []
    assert await suggested(room, cy, "discard", "cards", "Qc 4h") == []


async def test_the_stakes_named_come_before_those_that_contain_the_name(room):
    admin = room.admin
    for name, small, big in (("Not high", "2", "4"), ("High", "25", "100"), ("Ann's", "50", "200")):
        await room.do(admin, "stakes set", name=name, small_blind=small, big_blind=big)
    assert await suggested(room, admin, "stakes remove", "name", "high") == ["High", "Not high"]
    assert await suggested(room, admin, "stakes remove", "name", "anns") == ["Ann's"]
    assert await suggested(room, admin, "stakes remove", "name", "25 / 100") == ["High"]
    assert await suggested(room, admin, "stakes remove", "name", "5/100") == []


@pytest.mark.parametrize(
    ("typed", "first"),
    [("Istanbul", ["Europe/Istanbul"]), ("Cordoba", ["America/Cordoba"]), ("EST", [])],
)
async def test_the_time_zone_named_is_suggested_first(room, typed, first):
    assert (await suggested(room, room.admin, "club settings", "time_zone", typed))[:1] == first
