"""What players see, and the places that they can play from."""

import re

from tests.cogs.steps.poker import DRY, play_by_dm
from tests.room import buttons, said


async def test_each_hand_brings_one_silent_dm_with_picture_text_and_link(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Th 9h", "As Ah"))
    (dm,) = room.dms(ann)
    assert room.read(dm).own == "10♥ 9♥" and dm.flags.silent
    assert room.read(dm).alt == "The table from your seat. Your cards: 10♥ 9♥. bob has 995."
    assert buttons(dm)["Go to the table"].url == room.table.jump_url
    await room.play((bob, "call"), (ann, "check"), (ann, "bet", 10), (bob, "fold"))
    assert len(room.dms(ann)) == 2 and room.read(room.dms(ann)[0]) == room.read(dm)


async def test_a_hand_played_by_the_tables_buttons_costs_one_message_and_a_dm_each(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    start = len(room.env.http_requests)
    await room.click(bob, "Call 5")
    for member in (ann, ann, bob, ann, bob, ann, bob):
        await room.click(member, "Check")
    counted = [r.method for r in room.env.http_requests[start:] if r.path.startswith("/channels")]
    assert counted == ["POST"] * 3


async def test_a_member_can_play_from_the_dm_in_this_hand_and_the_next(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Ks Kh", "Qs Qh"), board=DRY)
    await play_by_dm(room, ann, bob)
    await room.click(bob, "Call 5", room.dm(bob))
    await room.click(ann, "Check", room.dm(ann))
    assert room.read(room.dm(bob)).board == "2♣ 7♦ 9♥"
    await room.click(ann, "Pot 20", room.dm(ann))
    await room.click(bob, "Fold", room.dm(bob))
    assert "ann" in dict(room.read(room.dms(bob)[0]).winners)
    await room.restart()
    assert said(await ann.user.slash("call")).move == "call 5"
    await room.click(bob, "Check", room.dm(bob))
    assert room.read(room.hand(2)).street == "flop" and len(room.dms(bob)) == 2


async def test_the_private_panel_stays_current_and_follows_the_table_down(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.click(ann, "My cards")
    await room.click(bob, "Raise to 20")
    await room.click(ann, "Fold", room.panel(ann))
    (panel,) = room.panels(ann)
    assert room.read(panel).hand == 2 and panel.id > room.table.id
    await room.click(ann, "Call 5", panel)
    assert room.read(room.panel(ann)).to_act == "bob"


async def test_the_panel_outlives_a_token_for_as_long_as_it_is_played_from(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(bob, "cards")
    for _ in range(13):
        await room.wait(40)
        await room.click(bob, "Fold", room.panel(bob))
        await room.wait(40)
        await room.play((ann, "fold"))
    assert [room.read(panel).hand for panel in room.panels(bob)] == [27]


async def test_closed_dms_are_tried_once_and_the_cards_come_to_the_channel(room):
    ann, bob = room.ann, room.bob
    room.close_dms(ann)
    await room.start(ann, bob, holes=("Th 9h", "As Ah"))
    assert room.read(room.panel(ann)).own == "10♥ 9♥"
    await room.play((bob, "fold"), (ann, "fold"))
    tries = [r for r in room.env.http_requests if str(ann.user.dm_channel.id) in r.path]
    assert len(tries) == 1
    assert "refused my last DM" in await room.do(ann, "account settings")


async def test_dms_can_be_turned_off_and_on(room):
    ann, bob = room.ann, room.bob
    await room.do(ann, "account settings", dms=False)
    await room.start(ann, bob)
    assert room.dms(ann) == []
    settings = (await ann.slash(room.channel, "account settings")).response.message
    await room.click(ann, "Turn DMs on", settings)
    await room.play((bob, "fold"))
    assert room.read(room.dm(ann)).hand == 2


async def test_a_typed_raise_is_taken_even_after_a_restart(room):
    await room.start(room.ann, room.bob)
    modal = await room.click(room.bob, "Raise…")
    await room.restart()
    await room.bob.submit_modal(modal, {"text": "7.5bb"})
    assert "Call 65" in buttons(room.table)
    assert said(await room.click(room.bob, "Raise…")).refusal == "out of turn"
    modal = await room.click(room.ann, "Raise…")
    assert "too little" in said(await room.ann.submit_modal(modal, {"text": "80"}))


async def test_buttons_keep_their_places(room):
    def places():
        return [
            [re.sub(r" (to )?\d.*", "", b.label) for b in row.children]
            for row in room.table.components
        ]

    await room.start(room.ann, room.bob)
    facing_a_bet = places()
    await room.play((room.bob, "call"))
    assert str(places()) == str(facing_a_bet).replace("Call", "Check")
    assert "Fold" not in buttons(room.table)


async def test_a_buried_table_moves_to_the_bottom(room):
    await room.start(room.ann, room.bob)
    for _ in range(8):
        await room.cy.send(room.channel, "chat")
    assert room.channel.last_message.id == room.hand(1).id
    first = room.table.id
    await room.do(room.cy, "table show")
    assert room.hand(1).id > first
    await room.click(room.bob, "Call 5")
    assert room.read(room.hand(1)).to_act == "ann"


async def test_a_split_pot_gives_its_reason_and_its_odd_chip(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, holes=("4c 5d", "2c 3c", "2d 3d"), board="As Ks Qs Js Ts")
    await room.play(
        (cy, "call"), (ann, "fold"), (bob, "check"), *[(bob, "check"), (cy, "check")] * 3
    )
    assert (
        "**bob** and **cy** split the pot of **25**: Royal flush. The board plays for each:"
        " `A♠ K♠ Q♠ J♠ 10♠`. 12 each, and an odd chip to **bob**"
    ) in room.read(room.hand(1))


async def test_cards_are_revealed_only_by_their_owner_and_only_after_the_hand(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Th 9h", "7s 2d"))
    assert (await room.do(bob, "reveal")).refusal == "hand not over"
    await room.play((bob, "raise", 50), (ann, "fold"))
    assert "didn't hold `10♥`" in await room.do(bob, "reveal", cards="10h")
    assert said(await room.click(room.cy, "Show everyone", room.hand(1))).refusal == "not dealt in"
    await room.do(bob, "reveal", cards="2♦")
    assert "bob shows `2♦` from hand 1." in room.read()
    await room.play((ann, "call"))
    assert (await room.do(ann, "reveal")).refusal == "hand not over"
    await room.restart()
    question = (await room.click(bob, "Show everyone", room.hand(1))).followups[0].message
    assert "7s" not in room.read().pieces
    await room.click(bob, "Yes, show them", question)
    assert "bob shows `7♠` from hand 1." in room.read()


async def test_after_a_restart_or_a_long_break_one_tap_brings_the_panel_back(room):
    ann, bob = room.ann, room.bob
    room.close_dms(ann)
    await room.start(ann, bob)
    await room.do(ann, "cards")
    await room.restart()
    await room.play((bob, "raise", 30))
    await room.click(ann, "My cards")
    assert "Call 20" in buttons(room.panel(ann))
    for _ in range(2):
        await room.do(ann, "table pause")
        await room.wait(8 * 60)
        await room.do(ann, "table resume")
    await room.play((ann, "call"))
    assert "Check" in buttons(room.panel(ann))


async def test_a_second_tap_as_the_hand_ends_shows_no_card(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(ann, "table pause")
    await room.do(bob, "cards")
    await room.click(bob, "Fold", room.panel(bob))
    assert list(buttons(room.panel(bob))) == ["Show everyone", "More…"]
    before = room.read()
    await room.click(bob, "Show everyone", room.panel(bob))
    assert next(iter(buttons(room.last_private(bob)))) == "No" and room.read() == before


async def test_a_waiting_table_moves_below_the_chat_only_now_and_then(room):
    await room.seat(room.ann)
    first = room.table.id
    for _ in range(12):
        await room.cy.send(room.channel, "chat")
    assert room.table.id == first
    await room.wait(181)
    await room.cy.send(room.channel, "chat")
    assert room.posts == [room.channel.last_message]


async def test_when_hands_have_one_name_the_deciding_card_is_named(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("Ks 7d", "7c Jc"), board="4c 4s As 3c 4d")
    await room.play((bob, "allin"), (ann, "call"))
    assert "fours, ace kicker. The `K♠` decides it." in room.read(room.hand(1))
