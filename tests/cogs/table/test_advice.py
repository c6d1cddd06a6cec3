"""A refusal offers a button only if it would work for that member now."""

from tests.cogs.steps.club import WHY
from tests.cogs.steps.poker import DRY
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said


async def test_a_suspended_member_is_not_told_to_join_or_to_open_a_table(room):
    bob, other = room.bob, room.guild.create_text_channel("other")
    await room.seat(room.ann)
    await room.admin.slash(room.channel, "club suspend", member=bob, **WHY)
    answers = [await room.do(bob, "table sitout"), await room.do(bob, "table join", other)]
    assert [one for one in answers if one.controls] == []


async def test_a_suspended_entrant_is_not_told_to_come_back(room):
    await begin_tournament(room, room.ann, room.bob, room.cy)
    await room.do(room.bob, "table sitout")
    await room.admin.slash(room.channel, "club suspend", member=room.bob, **WHY)
    assert "suspended" in await room.do(room.bob, "table back")
    assert not (await room.do(room.bob, "call")).controls


async def test_nobody_is_told_to_join_a_closing_table(room):
    await room.start(room.ann, room.bob)
    await room.do(room.ann, "table close")
    assert "seats nobody new" in await room.do(room.cy, "table join")
    assert not (await room.do(room.cy, "call")).controls


async def test_the_host_of_three_tables_is_not_told_to_open_another(room):
    ann, other = room.ann, room.guild.create_text_channel("other")
    for thread in (False, True, True):
        await room.do(ann, "table open", game="holdem", thread=thread)
    answers = [
        await room.do(ann, "table join", other),
        await room.do(ann, "table open", game="holdem"),
        await room.do(ann, "table addbot"),
    ]
    assert [one for one in answers if one.controls or "Open yours" in one] == []


async def test_the_host_of_three_running_tournaments_is_not_told_to_close_one(room):
    ann = room.ann
    for name in ("a", "b", "c"):
        channel = room.guild.create_text_channel(name)
        await room.do(ann, "tournament open", channel, seats=2)
        for member in (room.bob, room.cy):
            await room.do(member, "tournament register", channel)
    assert "closes when it is won" in await room.do(ann, "table close", channel)
    assert "Close one" not in await room.do(ann, "table open", game="holdem")


async def test_a_member_at_their_limit_is_not_told_to_top_up(room):
    await room.do(room.bob, "account limit", amount="1000")
    await room.seat(room.ann, room.bob)
    assert "put in nothing" in await room.do(room.bob, "table topup", amount="1")
    assert not (await room.do(room.bob, "table join")).controls


async def test_a_member_who_has_lost_their_limit_is_offered_no_rebuy(room):
    await room.until_midnight()
    await room.do(room.bob, "account limit", amount="1000")
    await room.start(room.ann, room.bob, holes=("As Ah", "Ks Kh"), board=DRY)
    await room.all_in(room.bob, room.ann)
    assert "put in nothing" in said(await room.click(room.bob, "Rebuy"))
    await room.click(room.bob, "My cards")
    assert not {"Rebuy", "Leave with my chips"} & {*buttons(room.private(room.bob)[-1])}


async def test_a_member_who_sits_out_for_a_limit_is_told_that_the_seat_will_go(room):
    await room.until_midnight()
    await room.start(room.ann, room.bob)
    await room.do(room.bob, "account limit", amount="5")
    await room.play((room.bob, "fold"))
    assert "Your seat is kept for 20 minutes." in await room.do(room.bob, "table back")
    await room.wait(19 * 60)
    assert await room.chips(room.bob) == [(9000, 995)]
    await room.wait(2 * 60)
    assert await room.chips(room.bob) == [(9995, 0)]


async def test_an_entrant_who_is_out_is_not_told_to_offer_a_deal(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await begin_tournament(room, ann, bob, cy, holes=("Ks Kh", "Qs Qh", "As Ah"))
    await room.play((cy, "allin"), (ann, "call"), (bob, "fold"))
    assert "Only someone who is still in" in await room.do(ann, "tournament chop")
    await room.do(ann, "tournament cancel")
    await room.click(ann, "Yes, cancel it", room.private(ann)[-1])
    assert "must agree" in room.answer(ann) and not room.answer(ann).controls


async def test_nobody_is_promised_that_they_can_start_a_running_game(room):
    await room.do(room.ann, "table open", game="holdem")
    for member in (room.bob, room.cy):
        await room.do(member, "table join")
    await room.do(room.ann, "table start")
    assert "do it yourself" not in await room.do(room.bob, "table start")


async def test_the_host_of_a_closing_table_is_not_told_to_close_it(room):
    await room.do(room.ann, "table open", game="holdem")
    for member in (room.bob, room.cy):
        await room.do(member, "table join")
    for command in ("table start", "table close"):
        await room.do(room.ann, command)
    assert "already closing" in await room.do(room.ann, "table close")
    assert not (await room.do(room.ann, "account delete")).controls


async def test_a_bystander_at_a_match_is_told_of_no_command_that_needs_a_seat_or_the_host(room):
    await room.seat(room.ann, game="goat")
    assert (await room.do(room.bob, "table leave", at_big_blind=True)).refusal == "not seated"
    assert (await room.do(room.bob, "table topup", amount="5")).refusal == "not seated"
    assert (await room.do(room.bob, "table close", hands=3)).refusal == "not the host"
