"""What a table says is so."""

from tests.cogs.steps.club import log_channel
from tests.cogs.steps.tournament import begin_tournament, cancel


def two_sams(room):
    users = (room.env.create_user(name, global_name="Sam") for name in ("sam1", "sam2"))
    return [room.guild.add_member(user) for user in users]


async def test_two_members_of_one_name_are_told_apart_at_a_table(room):
    first, second = two_sams(room)
    await room.start(first, second, room.ann)
    assert "waiting for ann" in await room.do(first, "fold")
    await room.play((room.ann, "fold"))
    assert "waiting for Sam (sam1)" in await room.do(second, "fold")
    await room.play((first, "fold"))
    text = room.read(room.hand(1))
    assert "**Sam (sam2)** wins" in text and "**Sam (sam1)**" in text and "**ann**" in text


async def test_two_members_of_one_name_are_told_apart_in_a_tournament(room):
    await begin_tournament(room, *two_sams(room))
    status = await room.do(room.ann, "tournament status")
    assert "Sam (sam1)" in status and "Sam (sam2)" in status


async def test_an_admins_acts_at_anothers_table_reach_the_log_and_its_channel(room):
    log, admin = await log_channel(room), room.admin
    await room.seat(room.ann, room.bob, room.cy)
    await room.do(room.ann, "table kick", member=room.cy)
    await room.do(admin, "table kick", member=room.bob)
    await room.do(admin, "table settings")
    await room.click(admin, "Save as the server's default", room.last_private(admin))
    await room.do(admin, "table close")
    for text in (await room.do(admin, "club log"), room.read(*log.history())):
        assert "took **bob** off" in text and "**cy**" not in text
        assert "saved the house rules" in text and "closed the table" in text


async def test_a_cancelled_tournament_reaches_the_log_channel(room):
    log = await log_channel(room)
    await begin_tournament(room, room.ann, room.bob)
    await cancel(room, room.admin)
    assert "cancelled a tournament, and **2,000**" in room.read(log.last_message)
    await room.do(room.ann, "tournament open")
    await room.do(room.admin, "tournament cancel")
    assert "before its start" in room.read(log.last_message)


async def forfeit(room, member):
    await room.admin.slash(room.channel, "club suspend", member=member, reason="x", forfeit=True)


async def test_a_member_who_forfeits_is_not_told_that_their_stack_is_theirs(room):
    await room.start(room.ann, room.bob)
    await forfeit(room, room.ann)
    assert "forfeit" in await room.do(room.ann, "cards")
    answer = await room.do(room.ann, "table leave")
    assert "to the house" in answer and "bankroll" not in answer
    await room.play((room.bob, "fold"))
    assert "their 1,005 is forfeit" in room.read(room.hand(1))
    assert await room.chips(room.ann) == [(0, 0)]


async def test_a_member_who_forfeits_is_not_told_that_they_won_a_prize(room):
    await begin_tournament(room, room.ann, room.bob, holes=("As Ah", "5h 4d"))
    await forfeit(room, room.ann)
    await room.all_in(room.bob, room.ann)
    text = room.read()
    assert "**ann** forfeits 2,000" in text and "Every chip is back" not in text


async def test_a_refusal_advises_the_daily_top_up_only_if_it_would_pay(room):
    admin, ann = room.admin, room.ann
    await room.do(admin, "table open", game="holdem")
    await room.do(admin, "club take", amount="9900", member=ann, reason="a test")
    assert (await room.do(ann, "table join")).offers("Get today's free chips")
    await room.do(ann, "daily")
    await room.do(admin, "club take", amount="1900", member=ann, reason="a test")
    assert not (await room.do(ann, "table join")).controls


async def test_a_refusal_advises_opening_a_table_only_to_those_who_may(room):
    await room.do(room.admin, "club settings", who_opens="admins")
    for command in ("table join", "table list", "tournament status"):
        ((label, _, enabled),) = (await room.do(room.admin, command)).controls
        assert label.startswith("Open a ") and enabled
        answer = await room.do(room.ann, command)
        assert not answer.controls and "/" not in answer


async def test_a_refusal_advises_no_top_up_in_a_match(room):
    await room.seat(room.ann, game="goat")
    assert await room.do(room.ann, "table join") == "You're already seated here."


async def test_a_namesakes_acts_as_host_say_which_one_it_was(room):
    first, second = two_sams(room)
    await room.start(first, second)
    await room.do(first, "table pause")
    await room.do(second, "table resume")
    assert "Sam resumes" not in room.read()
