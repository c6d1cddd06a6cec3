import json
import re

import pytest

from tests.cogs.steps.files import attached, check_with_the_docs, replay
from tests.cogs.steps.goat import (
    HANDS,
    begin_match,
    one_tap,
    play_on,
    plays,
    two_for_a_wager,
    vote_to_abandon,
)
from tests.room import buttons, said


@pytest.fixture
async def four(room):
    members = [room.ann, room.bob, room.cy, room.member("dee")]
    await room.seat(*members, game="goat")
    return members


async def test_a_whole_match_for_a_wager_with_a_restart_in_the_middle(room, four, tmp_path):
    ann, bob, cy, dee = four
    room.drawing.one_in = 10
    assert "largest buy-in, 2,000" in await room.set_chips(ann, "Wager", "2001")
    await room.set_chips(ann, "Wager", "500")
    choice = (await room.click(ann, "Partners…")).followups[0].message
    await room.click(ann, "With bob", choice)
    assert room.read().sides == {("ann", "bob"), ("cy", "dee")}
    await begin_match(room, four)
    assert await room.chips(*four) == [(9500, 500)] * 4
    assert (await room.do(dee, "bankroll")).at_tables == 500

    await play_on(room, four, lambda table: table.hand == 2)
    for _ in range(5):
        await one_tap(room, four)
    before = room.read(), [room.read(room.dm(member)) for member in four]
    await room.restart()
    assert (room.read(), [room.read(room.dm(member)) for member in four]) == before
    await play_on(room, four, lambda table: table.match_over)

    result = room.read()
    scores = [int(n) for n in re.search(r"Score .*? (\d+).* · .*? (\d+)", result).groups()]
    goats = (ann, bob) if scores[0] > scores[1] else (cy, dee)
    assert max(scores) > 100 and f"**{goats[0].name}** & **{goats[1].name}** are the goat" in result
    assert await room.chips(*four) == [(9500 if m in goats else 10500, 0) for m in four]
    assert "takes 1,000" in result and "Ready, for 500" in buttons(room.table)

    name, text = attached(room, await cy.slash(room.channel, "history", export="phh"))
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert replay(tmp_path / name, "scores")[-1] == scores
    assert "charged" in await room.do(cy, "history")
    assert (await room.do(cy, "hand", number=1)).step == 1
    await room.do(cy, "hand", number=1, public=True)
    assert "leads `1-1`" in room.read(room.posts[-1])


async def test_tiles_are_typed_as_people_type_them_and_a_bad_one_keeps_the_turn(room, four):
    ann, bob, cy, dee = four
    await begin_match(room, four, HANDS)
    assert not any(tile in room.read() for tile in HANDS[0].split())
    assert "first lead is forced" in await room.do(ann, "tile", tile="4-4")
    assert "waiting for ann" in await room.do(bob, "tile", tile="2-1")
    assert "no betting in this game" in await room.do(ann, "check")
    assert (await room.do(ann, "tile", tile="11")).move == "lay 1-1"
    for typed, cause in [
        ("6-6", "don't hold 6-6"),
        ("6:2", "fits neither end"),
        ("7-1", "don't hold 7-1"),
        ("10-1", "can't read"),
    ]:
        answer = await room.do(bob, "tile", tile=typed)
        assert cause in answer and answer.legal == "play 3-1 or 2-1"
    await room.do(bob, "tile", tile="[1/2]")
    await room.do(cy, "tile", tile="1 0")

    assert plays(room.dm(dee)) == ["6-0", "2-0 on 2", "2-0 on 0"]
    assert "Open ends" in room.read(room.dm(dee))
    offered = await dee.autocomplete(room.channel, "tile", "tile", "2")
    assert [choice["value"] for choice in offered] == ["2-0 on 2", "2-0 on 0"]
    assert "Say which it joins: 2 or 0" in await room.do(dee, "tile", tile="0|2")
    assert "can't join a 5" in await room.do(dee, "tile", tile="2-0", end="5")
    await room.do(dee, "tile", tile=offered[1]["value"])
    assert "Open ends: **2** and **2**" in room.read()
    assert "2-0" not in room.read(room.dm(dee)).own


async def test_the_panel_appears_by_itself_and_is_one_tap_a_play_deal_after_deal(room, tmp_path):
    two = [room.ann, room.bob]
    for member in two:
        await room.do(member, "account settings", dms=False)
    await room.seat(*two, game="goat")
    await room.set_rules(room.ann, Drawing="On", Target="500")
    await begin_match(room, two)
    await play_on(room, two, lambda table: table.hand == 3, room.panel)
    assert [len(room.panels(member)) for member in two] == [1, 1]
    assert " = " in room.read(room.hand(1)) and "Score (low is good):" in room.read(room.hand(1))

    result = await room.admin.slash(room.channel, "verify", number=1)
    proof = json.loads(attached(room, result)[1])
    assert said(result).verified and len(proof["opened"]) == 14 + len(proof["draws"]) > 14
    assert check_with_the_docs(tmp_path, proof, proof["seal"]).returncode == 0


async def test_five_doubles_in_one_hand_mean_a_new_deal(room):
    await room.seat(room.ann, room.bob, game="goat")
    await begin_match(
        room, [room.ann, room.bob], ("0-0 1-1 2-2 3-3 4-4 6-5 6-4", HANDS[1].replace("0-0", "6-1"))
    )
    assert "Five or more doubles" in room.read() and room.hand(1)


async def test_a_change_of_terms_takes_back_every_ready_and_its_wager(room, four):
    ann, bob, _, _ = four
    await room.set_chips(ann, "Wager", "100")
    await room.do(bob, "cards")
    await room.click(bob, "Ready, for 100")
    assert await room.chips(bob) == [(9900, 100)]
    await room.do(room.cy, "cards")
    await room.restart()
    stale = room.last_private(room.cy)
    await room.set_chips(ann, "Wager", "2000")
    assert await room.chips(bob) == [(10000, 0)] and "nobody is ready" in room.read()
    assert said(await room.click(room.cy, "Ready, for 100", stale)).refusal == "stale terms"
    choice = (await room.click(bob, "Partners…")).followups[0].message
    await room.click(bob, "Draw for partners", choice)
    assert "The draw for partners" in room.read()


async def test_a_wager_needs_the_bankroll(room):
    await room.do(room.admin, "stakes set", name="big", small_blind="100", big_blind="200")
    await room.seat(room.ann, room.bob, game="goat", stakes="big")
    await room.set_chips(room.ann, "Wager", "20k")
    assert "your bankroll is 10,000" in said(await room.click(room.bob, "Ready, for 20,000"))


async def test_a_timeout_plays_the_heaviest_tile_that_fits(room, four):
    await begin_match(room, four, HANDS)
    await room.do(four[0], "tile", tile="1-1")
    await room.wait(45)
    assert "bob lays `3-1` on the 1." in room.read()


@pytest.mark.long
async def test_a_substitute_plays_for_whoever_has_left_and_the_wager_stays_theirs(room, four):
    ann, bob, cy, dee = four
    eve, room.drawing.one_in = room.member("eve"), 10
    await room.set_chips(ann, "Wager", "100")
    await begin_match(room, four)
    assert "All 4 seats" in await room.do(eve, "table join")
    assert "may play it to its end" in await room.do(ann, "table kick", member=bob)
    assert "Your wager stays in" in await room.do(bob, "table leave")
    assert "eve plays for bob from the next deal" in said(await room.click(eve, "Substitute"))
    assert room.dms(eve) == []
    await play_on(room, [ann, cy, dee], lambda table: table.hand == 2)
    assert ("eve", "dee") in room.read().sides and len(room.dms(bob)) == 1
    assert await room.chips(bob, eve) == [(9900, 100), (10000, 0)]

    assert "Welcome back" in await room.do(bob, "table join")
    await room.do(ann, "table close")
    await play_on(room, [*four, eve], lambda table: table.hand == 3)
    assert ("bob", "dee") in room.read().sides and "Last match" in room.read()
    await play_on(room, four, lambda table: table.closed)
    assert "takes 200" in room.read()
    assert sorted(await room.chips(*four)) == [(9900, 0)] * 2 + [(10100, 0)] * 2


@pytest.mark.parametrize("for_a_partner", [False, True])
async def test_a_host_can_kick_their_own_sides_substitute_but_not_an_opponents(
    room, four, for_a_partner
):
    ann, bob, cy, _ = four
    eve = room.member("eve")
    await room.set_chips(ann, "Wager", "100")
    await begin_match(room, four)
    await room.do(cy if for_a_partner else bob, "table leave")
    await room.click(eve, "Substitute")
    outcome = "eve is cashed out" if for_a_partner else "may play it to its end"
    assert outcome in await room.do(ann, "table kick", member=eve)


async def test_the_wagers_go_back_only_when_all_agree_to_abandon(room, four):
    await room.set_chips(four[0], "Wager", "100")
    await begin_match(room, four)
    await room.set_rules(four[0], Target="300")
    assert "Goat to 100" in await room.do(four[0], "rules")
    for member in four:
        assert await room.chips(*four) == [(9900, 100)] * 4
        await vote_to_abandon(room, member)
    assert await room.chips(*four) == [(10000, 0)] * 4
    for stale in (room.hand(1), room.dm(four[0])):
        assert room.read(stale).void and not stale.components and not stale.attachments
    assert "Hand 1 is void" in room.read() and "Next match, Goat to 300" in room.read()


async def test_computers_make_up_a_practice_four(room):
    ann = room.ann
    await room.seat(ann, game="goat", practice=True)
    for _ in range(3):
        await room.click(ann, "Add computer")
    await room.do(ann, "table start")
    await play_on(room, [ann], lambda table: table.match_over)
    assert await room.chips(ann) == [(10000, 0)]


async def test_stacks_wait_through_a_match_for_the_next_poker_hand(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(ann, "table game", game="goat")
    await room.play((bob, "fold"))
    await begin_match(room, [ann, bob])
    assert "From the next match" in await room.do(ann, "table game", game="holdem")
    await play_on(room, [ann, bob], lambda table: table.game == "No-limit Texas Hold'em")
    assert await room.chips(ann, bob) == [(9000, 1005), (9000, 995)]


async def test_a_wager_cannot_be_dodged_by_pausing_or_by_leaving(room):
    ann, bob = await two_for_a_wager(room)
    await room.do(ann, "table pause")
    assert "goes on" in await room.do(bob, "table resume")
    await room.do(ann, "table pause")
    for member in (ann, bob):
        await room.do(member, "table leave")
    await room.wait(24 * 3600)
    assert sorted(await room.chips(ann, bob)) == [(9500, 0), (10500, 0)]
    assert "takes 1,000" in room.read() and len(room.dms(bob)) == 1


async def test_a_vote_to_abandon_lapses_when_anyone_plays_on(room):
    ann, bob = await two_for_a_wager(room)
    await vote_to_abandon(room, ann)
    await one_tap(room, [ann, bob])
    assert room.read().hand == 1 and "would abandon" not in room.read()
    await vote_to_abandon(room, bob)
    assert await room.chips(ann, bob) == [(9500, 500)] * 2


async def test_votes_to_abandon_outlast_timeout_moves(room, four):
    await room.set_chips(four[0], "Wager", "100")
    await begin_match(room, four)
    for member in four[:3]:
        await vote_to_abandon(room, member)
    slow = room.to_act
    while room.to_act == slow:
        await room.wait(15)
    await vote_to_abandon(room, four[3])
    assert await room.chips(*four) == [(10000, 0)] * 4


async def test_a_vote_to_abandon_lapses_when_the_deal_is_scored(room):
    ann, bob = await two_for_a_wager(room)
    await vote_to_abandon(room, ann)
    assert "**ann** would abandon" in room.read()
    for member in (ann, bob):
        await room.do(member, "table leave")
    await room.wait(5)
    assert not room.view().playing
    await room.do(bob, "table join")
    await vote_to_abandon(room, bob)
    assert await room.chips(ann, bob) == [(9500, 500)] * 2


async def test_with_no_wager_a_match_is_abandoned_when_the_last_holdout_leaves(room):
    ann, bob = await two_for_a_wager(room, "0")
    assert "play from the next one" in await room.do(room.cy, "table join")
    await vote_to_abandon(room, ann)
    await room.do(bob, "table leave")
    assert "All agree to abandon" in room.read()


async def test_a_typed_start_never_puts_up_a_wager_unseen(room):
    await room.seat(room.ann, room.bob, game="goat")
    await room.set_chips(room.ann, "Wager", "2000")
    assert "Ready puts up **2,000**" in await room.do(room.bob, "table start")
    assert await room.chips(room.bob) == [(10000, 0)]


async def test_a_dm_keeps_up_with_tiles_that_are_drawn(room):
    ann, bob = await two_for_a_wager(room, "0")
    while room.read().hand == 1 and room.to_act:
        for member in (ann, bob):
            (tiles,) = re.findall("Your tiles: .*", await room.do(member, "cards"))
            assert tiles in room.read(room.dm(member))
        member = ann if room.to_act == "ann" else bob
        await room.do(member, "tile", tile=plays(room.dm(member))[0])


async def test_those_who_sat_down_to_goat_are_asked_to_buy_in_for_poker(room):
    await room.seat(room.ann, room.bob, game="goat")
    await room.do(room.ann, "table game", game="holdem")
    await room.wait(600)
    await room.click(room.ann, "Buy in")
    assert await room.chips(room.ann) == [(9000, 1000)]


@pytest.mark.parametrize("wager", ["500", "0"])
async def test_an_admin_cannot_suspend_an_opponent_in_a_match(room, wager):
    admin, bob = room.admin, room.bob
    await room.seat(admin, bob, game="goat")
    await room.set_chips(admin, "Wager", wager)
    await begin_match(room, [admin, bob])
    assert "another admin must" in await room.do(admin, "club suspend", member=bob, reason="x")
    for member in (admin, bob):
        await vote_to_abandon(room, member)
    await admin.slash(room.channel, "club suspend", member=bob, reason="x")
    assert "You're suspended" in await room.do(bob, "daily")
