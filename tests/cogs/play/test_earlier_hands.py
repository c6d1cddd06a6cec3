"""A tap on an earlier hand's message changes that message."""

from tests.cogs.steps.poker import DRY
from tests.room import buttons

RABBIT = "Rabbit hunt: `2♣ 7♦ 9♥ J♠ 3♦` would have come."
HELD = {"As", "Kd", "8c", "4d"}


async def start(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("As Kd", "8c 4d"), board=DRY, rules={"Rabbit hunting": "On"})
    return ann, bob


def again(room, member, message):
    return next(dm for dm in room.dms(member) if dm.id == message.id)


async def test_a_late_rabbit_shows_on_the_tapped_message_with_nothing_private(room, drawn_from):
    ann, _ = await start(room)
    await room.wait(46)
    await room.restart()
    await room.click(ann, "Rabbit hunt", room.hand(1))
    old = room.hand(1)
    assert RABBIT in room.read(old) and "Rabbit hunt" not in buttons(old)
    assert room.read(old).timed_out == {"bob"} and room.read(old).winners == [("ann", 10)]
    assert not room.read(old).pieces & HELD and "'As'" not in repr(drawn_from(old))
    assert room.read().hand == 2 and RABBIT not in room.read()


async def test_cards_shown_late_appear_on_the_tapped_message_and_no_others_do(room):
    ann, bob = await start(room)
    await room.play((bob, "fold"))
    await room.click(ann, "Show everyone", room.hand(1))
    await room.click(ann, "Only K♦", room.last_private(ann))
    assert room.read(room.hand(1)).pieces & HELD == {"Kd"}
    for member in (ann, bob):
        await room.click(member, "Show everyone", room.hand(1))
        await room.click(member, "Yes, show them", room.last_private(member))
    assert room.read(room.hand(1)).pieces >= HELD
    assert "Show everyone" not in buttons(room.hand(1))


async def test_an_earlier_dm_shows_the_rabbit_and_what_was_shown_and_loses_both_buttons(room):
    ann, bob = await start(room)
    await room.click(ann, "Play here", room.dm(ann))
    await room.do(ann, "table pause")
    await room.play((bob, "fold"))
    old = room.dm(ann)
    await room.restart()
    await room.do(ann, "table resume")
    await room.click(bob, "Rabbit hunt", room.hand(1))
    await room.click(ann, "Rabbit hunt", old)
    old = again(room, ann, old)
    assert RABBIT in room.read(old) and "Rabbit hunt" not in buttons(old)

    question = (await room.click(ann, "Show everyone", old)).followups[0].message
    await room.click(ann, "Yes, show them", question)
    old = again(room, ann, old)
    assert "You showed `A♠ K♦`" in room.read(old) and "Show everyone" not in buttons(old)
    assert room.read(old).pieces & HELD == {"As", "Kd"}
