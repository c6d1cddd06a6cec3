"""What reaches the club's log, what a forfeit shows, and turning collusion flags off."""

from tests.cogs.steps.club import WHY, log_channel
from tests.cogs.steps.poker import DRY, FIRST_WINS


async def test_every_change_of_stakes_reaches_the_log_and_its_channel(room):
    admin, log = room.admin, await log_channel(room)
    blinds = {"small_blind": "10", "big_blind": "20"}
    for command, options, told in (
        ("stakes set", {"name": "*big*", **blinds}, r"set the stakes “\*big\*” (10/20, buy-in 800"),
        ("stakes default", {"name": "*big*"}, r"set the default stakes to “\*big\*”"),
        ("stakes remove", {"name": "default"}, "removed the stakes “default” (5/10"),
    ):
        await room.do(admin, command, **options)
        assert f"**admin** {told}" in room.read(log.last_message)
        assert told in await room.do(admin, "club log")
    refusal = await room.do(admin, "stakes remove", name="*big*")
    assert "/stakes set" in refusal and "/stakes default" not in refusal


async def test_a_log_channel_is_told_when_the_log_leaves_it(room):
    old, new = await log_channel(room), await log_channel(room, "new")
    for channel in (old, new):
        assert f"log channel, <#{new.id}>" in room.read(channel.last_message)
    await room.do(room.admin, "club settings", clear="log_channel")
    assert "log channel, none" in room.read(new.last_message)


async def test_a_forfeit_is_announced_with_the_chips_that_left_a_table_at_once(room):
    log = await log_channel(room)
    await room.seat(room.ann, room.bob)
    await room.do(room.admin, "club suspend", member=room.bob, forfeit=True, **WHY)
    assert "**10,000** of their chips went to the house" in room.read(log.last_message)


async def test_a_forfeits_entry_grows_and_its_member_is_never_told_that_they_have_chips(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    await room.do(ann, "account limit", amount="5k")
    await room.start(ann, bob, holes=FIRST_WINS, board=DRY, buyins=(1000, 500))
    await room.play((bob, "allin"))
    await room.do(admin, "club suspend", member=ann, forfeit=True, **WHY)
    assert "**9,000** of their chips" in await room.do(admin, "club log")
    assert "at tables" not in await room.do(ann, "bankroll")
    assert "with **0**" in await room.do(ann, "leaderboard")
    assert "1,000" not in await room.do(ann, "account limit")
    await room.restart()
    await room.play((ann, "call"))
    assert "**10,500** of their chips" in await room.do(admin, "club log")
    assert "won" not in await room.do(ann, "account limit")


async def test_a_forfeit_that_is_all_still_at_a_table_can_be_undone(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    await room.start(ann, bob, holes=FIRST_WINS, board=DRY)
    await room.do(admin, "club take", amount="9k", member=ann, **WHY)
    await room.do(admin, "club suspend", member=ann, forfeit=True, **WHY)
    assert (await room.do(admin, "club undo", entry=2, **WHY)).done
    await room.all_in(bob, ann)
    assert await room.chips(ann) == [(2000, 0)]


async def test_flags_that_are_turned_off_say_so(room):
    admin = room.admin
    await room.seat(room.ann)
    assert "collusion flags, off" in await room.do(admin, "club settings", collusion_flags=False)
    await room.restart()
    assert (await room.do(admin, "club flags")).refusal == "flags off"
    await room.do(admin, "club settings", clear="collusion_flags")
    assert "No flags" in await room.do(admin, "club flags")


async def test_the_log_words_each_change_of_who_may_open_tables(room):
    hosts = room.guild.create_role("hosts")
    for options, told in (
        ({"who_opens": "admins"}, "admins"),
        ({"host_role": hosts}, f"admins and <@&{hosts.id}>"),
        ({"who_opens": "admins"}, "admins"),
        ({"who_opens": "anyone"}, "anyone"),
    ):
        await room.do(room.admin, "club settings", **options)
        newest = (await room.do(room.admin, "club log")).splitlines()[1]
        assert newest.endswith(f"changed the settings: who may open tables, {told}.")


async def test_the_log_says_where_an_admin_started_anothers_game_or_tournament(room):
    admin, here = room.admin, f"<#{room.channel.id}>"
    await room.seat(room.ann, room.bob)
    await room.do(admin, "table start")
    assert f"started the game in {here}." in await room.do(admin, "club log")
    room.channel = room.guild.create_text_channel("event")
    await room.do(room.ann, "tournament open")
    for member in (room.ann, room.cy):
        await room.do(member, "tournament register")
    await room.do(admin, "tournament start")
    assert f"started the tournament in <#{room.channel.id}>." in await room.do(admin, "club log")
