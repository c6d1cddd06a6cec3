"""House rules, on live tables."""

import pytest

from tests.room import buttons, said


async def test_the_panel_explains_each_rule_and_only_the_host_can_change_one(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(bob, "table settings")
    assert "Straddles: off.** Nobody straddles" in room.answer(bob)
    assert list(buttons(room.last_private(bob))) == ["Back"]

    await room.set_rules(ann, Showdown="Muck", Clock="2 minutes")
    assert "Showdown: muck" in room.answer(ann)
    assert "Save as the server's default" not in buttons(room.last_private(ann))
    assert not room.read().house_rules
    await room.wait(45)
    assert room.read(room.hand(2)).house_rules == {"Showdown": "muck"}
    assert f"<t:{int(room.env.now().timestamp()) + 120}:R>" in room.read(room.hand(2))

    form = await room.click(ann, "Betting…", room.last_private(ann))
    await room.do(ann, "table host", member=bob)
    assert (await room.fill(ann, form, {"Antes": "big-blind"})).refusal == "not the host"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("1h 30m", "90 minutes"),
        ("1:30", "90 seconds"),
        ("5", "10 seconds to 24"),
        ("x", "can't read"),
    ],
)
async def test_a_clock_can_be_typed(room, typed, answer):
    ann = room.ann
    await room.seat(ann)
    await room.set_chips(ann, "Clock", typed)
    assert answer in room.answer(ann)


async def test_an_admin_saves_the_rules_as_the_default_for_that_game_alone(room):
    admin = room.admin
    await room.seat(room.ann, limit="pot-limit")
    await room.set_rules(admin, Newcomers="Free", Clock="30 seconds")
    await room.click(admin, "Save as the server's default", room.last_private(admin))
    await room.do(admin, "table close")
    await room.restart()
    await room.do(room.bob, "rules", game="omaha")
    page = said(await room.click(room.bob, "House rules", room.last_private(room.bob)))
    assert "A newcomer waits" in page and "45 seconds" in page
    await room.do(room.bob, "table open", game="holdem")
    for part in ("Pot-limit", "30 seconds a turn", "Newcomers: free"):
        assert part in room.read()


async def test_straddles_are_offered_for_the_next_deal_and_nobody_waits_for_them(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, dee, rules={"Straddles": "Live"})
    await room.click(dee, "Play here", room.dm(dee))
    assert "Straddle 20 next hand" in buttons(room.dm(dee))
    before = room.read()
    assert "for 20 next hand" in said(await room.click(dee, "Straddle next hand"))
    assert "re-straddle for 40" in said(await room.click(ann, "Straddle next hand"))
    assert said(await room.click(bob, "Straddle next hand")).refusal == "no straddle"
    assert room.read() == before
    await room.restart()
    await room.play((cy, "fold"), (dee, "fold"), (ann, "fold"))
    assert "straddle 20" in room.read() and "straddle 40" in room.read()
    assert "**bob** to act: fold, call 35 or raise to 80" in room.read()
    await room.play((bob, "fold"), (cy, "fold"), (dee, "call"))
    assert "**ann** to act: check or raise" in room.read()
    await room.play((ann, "fold"))
    assert room.read(room.hand(3)).pot == 15


async def test_a_no_option_straddler_is_not_asked_and_an_offer_can_be_taken_back(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, rules={"Straddles": "No-option"})
    answer = (await room.click(ann, "Straddle next hand")).followups[0].message
    await room.click(ann, "Don't straddle", answer)
    await room.play((cy, "fold"), (ann, "fold"))
    assert room.read().pot == 15
    await room.click(bob, "Straddle next hand")
    await room.play((ann, "fold"), (bob, "fold"), (cy, "call"), (ann, "call"))
    assert room.read(room.hand(3)).street == "flop" and room.read(room.hand(3)).pot == 60


async def test_a_big_blind_ante_and_the_before_call_pot_limit(room):
    rules = {"Antes": "Big-blind", "Pot-limit formula": "Before-call"}
    await room.start(room.ann, room.bob, room.cy, limit="pot-limit", rules=rules)
    assert room.read().stacks["bob"] == 980 and "raise to 20–35" in room.read()


async def test_under_free_entry_a_newcomer_is_in_the_next_hand(room):
    ann, bob, cy, dee = room.ann, room.bob, room.cy, room.member("dee")
    await room.start(ann, bob, cy, rules={"Newcomers": "Free"})
    assert "big blind" not in await room.do(dee, "table join")
    await room.play((cy, "fold"), (ann, "fold"))
    assert "**dee** to act: fold, call 10" in room.read()


async def test_both_hole_cards_can_be_made_to_play_and_a_beaten_hand_mucked(room):
    ann, bob = room.ann, room.bob
    rules = {"Hole cards": "Both", "Showdown": "Muck"}
    await room.start(ann, bob, holes=("Kh Kd", "As 2d"), board="3s 7s 9s Js 4d", rules=rules)
    await room.play((bob, "call"), (ann, "check"), *[(ann, "check"), (bob, "check")] * 3)
    result = room.read(room.hand(1))
    assert "ann" in dict(result.winners) and result.mucked and "As" not in result.pieces


async def test_the_game_changes_between_hands_keeping_seats_and_stacks(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, limit="fixed-limit")
    assert list(buttons(room.table))[:4] == ["Fold", "Call 5", "Raise to 20", "My cards"]
    assert (await room.do(bob, "table game", game="omaha")).refusal == "not the host"
    assert "Pot-limit Omaha" in await room.do(ann, "table game", game="omaha")
    assert "already plays" in await room.do(ann, "table game", game="omaha")
    assert room.read().startswith("**Hand 1** · Fixed-limit Texas")
    room.stack("As Kd Qd 2h", "Th Td 6c 5c", board="3s 7s 9s Js 4d")
    await room.play((bob, "fold"))
    assert (
        room.read(room.dm(bob)).own == "A♠ K♦ Q♦ 2♥"
        and room.read().stacks["ann"] == 1000
        and room.read().button == "ann"
    )
    await room.play((ann, "call"), (bob, "check"), *[(bob, "check"), (ann, "check")] * 3)
    assert (
        room.read(room.hand(2)).winners == [("ann", 20)]
        and room.read(room.hand(2)).winning_pieces["ann"] == "7♠ 6♣ 5♣ 4♦ 3♠"
    )


async def test_rules_come_with_a_chart_and_this_tables_house_rules(room):
    await room.seat(room.ann, game="omaha")
    await room.set_rules(room.ann, Straddles="Live")
    assert "exactly two of your cards" in await room.do(room.bob, "rules")
    answer = room.last_private(room.bob)
    assert "gets a turn to raise" in said(await room.click(room.bob, "House rules", answer))
    hands = said(await room.click(room.bob, "Hands", answer))
    assert hands.alt.startswith("Hands, best first: royal flush")
