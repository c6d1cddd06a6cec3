"""The draw games, at a table."""

import pytest

from tests.cogs.steps.files import replayed
from tests.cogs.steps.history import step_through
from tests.cogs.steps.poker import crowd
from tests.cogs.steps.tables import lose_the_channel
from tests.cogs.steps.variants import labels, start, stay
from tests.room import said

HOLES = ("Ks 7d 4c 3h 2s", "9d 8c 6h 5s 2d", "Qs Qd Jc 4d 3c")


async def to_the_draw(room, game="single-draw", **options):
    ann, bob, cy = members = room.ann, room.bob, room.cy
    await start(room, members, game, *HOLES, then="5d Ah Ad Ac Th Td", **options)
    await room.play((cy, "call"), (ann, "call"), (bob, "check"))
    return members


async def test_a_draw_by_taps_and_by_command_across_a_restart(room, tmp_path):
    ann, bob, cy = members = await to_the_draw(room)
    assert "**ann** to draw" in room.read() and "Choose your draw" in labels(room.table)
    assert labels(room.dm(ann))[:6] == ["K♠", "7♦", "4♣", "3♥", "2♠", "Stand pat"]
    assert "isn't your turn" in await room.do(bob, "discard", cards="none")
    assert "throw any cards or stand pat" in await room.do(ann, "check")
    assert "You don't hold `9♦`" in await room.do(ann, "discard", cards="9d")
    for label in ("K♠", "2♠", "✕ 2♠", "Throw K♠"):
        await room.click(ann, label, room.dm(ann))
    assert room.read(room.dm(ann)).own == "7♦ 4♣ 3♥ 2♠"
    await room.restart()
    assert await room.do(bob, "discard", cards="Pat") == "You stand pat."
    assert await room.do(cy, "discard", cards="Qs, qd J♣") == "You throw `Q♠ Q♦ J♣`."

    table = room.read()
    assert "Draw: ann draws 1, bob stands pat, cy draws 3." in table and not table.pieces
    assert "You drew `5♦`." in room.read(room.dm(ann)) and "Seven-five low" in room.read(
        room.dm(ann)
    )
    await stay(room, members)
    result = room.read(room.hand(1))
    assert "**ann** wins the pot of **30** with `7♦ 5♦ 4♣ 3♥ 2♠`: Seven-five low." in result
    assert not result.pieces & {"Ks", "Qs", "Qd", "Jc"}
    proof = await room.do(bob, "verify", number=1)
    assert proof.verified and not proof.pieces & {"Ks", "Qs", "Qd", "Jc"}
    assert await replayed(room, bob, tmp_path) == [[1020, 990, 990]]
    assert any("You threw `K♠`" in step for step in await step_through(room, ann, 1))


async def test_a_timeout_stands_pat_whatever_was_marked(room):
    ann, _, _ = await to_the_draw(room)
    await room.click(ann, "K♠", room.dm(ann))
    await room.wait(46)
    await room.wait(46 if "**ann** to draw" in room.read() else 0)
    assert "ann stands pat" in room.read()


async def test_marks_do_not_carry_over_to_the_next_draw_of_an_all_in(room):
    ann, bob = room.ann, room.bob
    await start(room, (ann, bob), "triple-draw", *HOLES[:2], rules={"Limit": "no-limit"})
    await room.all_in(bob, ann)
    await room.click(ann, "7♦", room.dm(ann))
    await room.do(ann, "discard", cards="Ks")
    assert not room.read().pieces
    await room.do(bob, "discard", cards="none")
    assert "Stand pat" in labels(room.dm(ann))


@pytest.mark.parametrize(
    ("typed", "first"), [("", "none"), ("ks", "Ks"), ("2s k", "Ks 2s"), ("all", HOLES[0])]
)
async def test_the_first_suggestion_is_what_was_typed(room, typed, first):
    ann, _, _ = await to_the_draw(room)
    offered = await ann.autocomplete(room.channel, "discard", "cards", typed)
    assert offered[0]["value"] == first and len(offered) <= 25


async def test_closing_the_table_for_want_of_a_channel_stands_everyone_pat(room):
    ann, bob, cy = await to_the_draw(room, "triple-draw")
    await lose_the_channel(room)
    assert [sum(chips) for chips in await room.chips(ann, bob, cy)] == [9990, 10020, 9990]


async def test_a_pack_that_runs_out_is_proved_and_replayed(room, tmp_path):
    members = crowd(room, 8)
    await start(room, members, "badugi")
    await stay(room, members, throw="all")
    proof = await room.do(members[-1], "verify", number=1)
    assert proof.verified and "The pack ran out." in proof
    (stacks,) = await replayed(room, members[-1], tmp_path)
    assert sum(stacks) == 8000 and max(stacks) > 1000


async def test_the_coach_says_what_to_throw(room):
    ann, _, _ = await to_the_draw(room, practice=True)
    assert "**Throw `K♠`.**" in said(await room.click(ann, "Hint"))
