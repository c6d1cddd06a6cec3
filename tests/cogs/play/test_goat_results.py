"""A deal of Goat explains its charge, and shows nothing that is no part of the game."""

import pytest

from tests.cogs.steps.goat import begin_match


async def deal(room, *hands, **rules):
    members = [room.ann, room.bob, room.cy][: len(hands)]
    await room.seat(*members, game="goat")
    if rules:
        await room.set_rules(room.ann, **rules)
    await begin_match(room, members, hands)
    return members


async def test_a_fish_says_who_loses_and_why(room):
    await deal(room, "1-1 2-0 3-0 2-2 3-2 4-0 4-2", "6-6 6-5 5-5 6-4 5-4 6-3 5-3")
    await room.do(room.ann, "tile", tile="1-1")
    result = room.read(room.hand(1))
    assert "the most points left loses: 69 against 24." in result
    assert "**bob** is charged **93**: 69 for the tiles that they still hold and 24 for" in result


async def test_a_matchs_end_takes_one_row_of_buttons_and_no_room_for_moves(room):
    await deal(room, "1-1 4-4 4-3 3-3 4-2 3-2 2-2", "6-6 6-5 5-5 6-4 5-4 6-3 5-3")
    await room.do(room.ann, "tile", tile="1-1")
    dm = room.dm(room.bob)
    assert room.read(dm).match_over and room.read(dm).recent is None
    assert "-# **bob** is charged **105**" in room.read(dm) and "Waiting for" not in room.read(dm)
    (row,) = dm.components
    assert [button.label for button in row.children] == ["Ready", "More…", "Table"]


@pytest.mark.parametrize(("rules", "told"), [({"Drawing": "On"}, " · 14 left to draw"), ({}, "")])
async def test_the_boneyard_is_told_of_only_where_it_may_be_drawn_from(room, rules, told):
    hands = "1-1 2-0 3-0 2-2 3-2 4-0 4-2", "6-6 6-5 5-5 6-4 5-4 6-3 5-1"
    await deal(room, *hands, **rules)
    await room.do(room.ann, "tile", tile="1-1")
    for message in (room.table, room.dm(room.bob)):
        assert f"Open ends: **1** and **1**{told}" in room.read(message).splitlines()
