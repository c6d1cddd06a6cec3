"""No button or form puts in a whole stack without asking once."""

import pytest

from tests.cogs.steps.poker import plan, play_by_dm
from tests.room import buttons, said, tapped


def question(result):
    """A panel or a DM asks in place."""
    assert "all-in" in said(result)
    return (result.followups[0] if result.followups else tapped(result)).message


async def showing(room, member, place):
    if place == "panel":
        await room.do(member, "cards")
        return room.panel(member)
    if place == "dm":
        await play_by_dm(room, member)
        return room.dm(member)
    return room.table


async def three_with_ann_short(room):
    """Cy is to act, and then Ann, who has 400 and has posted 5 of it."""
    await room.start(room.ann, room.bob, room.cy, buyins=(400, 1000, 1000))
    return room.ann, room.bob, room.cy


@pytest.mark.parametrize("place", ["table", "panel", "dm"])
async def test_a_call_for_the_whole_stack_asks_once_even_across_a_restart(room, place):
    ann, _, cy = await three_with_ann_short(room)
    await room.play((cy, "raise", 500))
    asked = question(await room.click(ann, "Call 395 (all-in)", await showing(room, ann, place)))
    assert room.to_act == "ann"
    await room.restart()
    if place == "dm":
        # A restart shows a DM afresh, which takes its question back.
        assert room.to_act == "ann"
        asked = question(await room.click(ann, "Call 395 (all-in)", room.dm(ann)))
    await room.click(ann, "Yes, all-in 395", asked)
    assert not any("No" in buttons(one) for one in (*room.private(ann), *room.dms(ann)))
    assert room.to_act == "bob" and not room.read().folded


@pytest.mark.parametrize("typed", ["all", "400", "0.4k", "40bb", "Max"])
async def test_the_form_asks_however_the_whole_stack_is_spelled(room, typed):
    ann, bob, cy = await three_with_ann_short(room)
    await room.play((cy, "call"))
    asked = question(await ann.submit_modal(await room.click(ann, "Raise…"), {"text": typed}))
    assert room.to_act == "ann"
    await room.click(ann, "Yes, all-in 400", asked)
    assert (await room.do(bob, "call")).move == "call 390"


async def test_the_form_asks_when_a_pot_sized_raise_is_the_whole_stack(room):
    ann, _, cy = await three_with_ann_short(room)
    await room.play((cy, "raise", 150))
    form = await room.click(ann, "Raise…", await showing(room, ann, "dm"))
    assert "all-in for **400**" in said(await ann.user.submit_modal(form, {"text": "pot"}))
    assert room.to_act == "ann"


async def test_an_all_in_past_the_pot_limit_is_refused_and_not_asked_about(room):
    await room.start(room.ann, room.bob, room.cy, limit="pot-limit")
    form = await room.click(room.cy, "Raise…")
    assert "largest raise is to 35" in said(await room.cy.submit_modal(form, {"text": "all"}))


async def test_a_yes_is_refused_once_its_decision_has_gone(room):
    ann, bob, cy = await three_with_ann_short(room)
    await room.play((cy, "call"))
    asked = question(await ann.submit_modal(await room.click(ann, "Raise…"), {"text": "all"}))
    yes = buttons(asked)["Yes, all-in 400"]
    await room.play((ann, "call"), (bob, "check"))
    assert asked.id not in [message.id for message in room.private(ann)]
    assert said(await room.press(ann, yes)).refusal == "stale turn"
    assert room.to_act == "ann"


@pytest.mark.parametrize("label", ["Will call 995", "Call any"])
async def test_a_call_in_advance_for_the_whole_stack_asks_once(room, label):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, dee, buyins=(1000, 2000, 2000, 2000))
    await room.play((cy, "raise", 1000))
    asked = question(await plan(room, ann, label))
    assert list(buttons(room.panel(ann))) == ["No", "Yes, all-in 995"]
    assert "you'll call" not in room.read(room.panel(ann))
    await room.restart()
    await room.click(ann, "Yes, all-in 995", asked)
    assert "you'll call all-in" in await room.do(ann, "cards")
    await room.play((dee, "call"))
    assert room.to_act == "bob" and not room.read().folded


async def test_a_yes_to_a_call_in_advance_is_refused_once_the_price_has_changed(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, dee, buyins=(400, 2000, 2000, 2000))
    await room.play((cy, "raise", 400))
    asked = question(await plan(room, ann, "Will call 395"))
    yes = buttons(asked)["Yes, all-in 395"]
    await room.play((dee, "raise", 900))
    assert said(await room.press(ann, yes)).refusal == "stale price"
    assert room.to_act == "ann"


async def test_call_any_stops_short_of_the_whole_stack_and_says_so(room):
    ann, _, cy = await three_with_ann_short(room)
    await play_by_dm(room, ann)
    await room.click(ann, "Call any", room.dm(ann))
    assert "unless it takes all your chips" in room.read(room.dm(ann))
    await room.restart()
    await room.play((cy, "raise", 400))
    assert room.to_act == "ann"
    assert "Calling takes all your chips, so you will be asked" in room.read(room.dm(ann))
    assert (await room.do(ann, "call")).move == "call 395"


async def test_call_any_still_calls_all_but_the_last_chip(room):
    ann, _, cy = await three_with_ann_short(room)
    await plan(room, ann, "Call any")
    await room.play((cy, "raise", 399))
    assert room.to_act == "bob"
