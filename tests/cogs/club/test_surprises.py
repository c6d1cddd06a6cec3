"""An admin is asked first when an act would do what they may not expect."""

from tests.cogs.steps.club import WHY, beat, confirm, delete


async def test_a_shorter_suspension_asks_before_it_replaces_a_longer_one(room):
    admin, ann = room.admin, room.ann
    for length in ("1 day", "2 weeks"):
        assert (await room.do(admin, "club suspend", member=ann, length=length, **WHY)).done
    question = await room.do(admin, "club suspend", member=ann, length="1h", **WHY)
    assert "already suspended for another 14 days" in question and "in 60 minutes" in question
    assert "another 14 days" in await room.do(ann, "daily")
    await room.wait(120)
    assert (await confirm(room, admin)).done
    assert "suspended **ann** until" in room.read()
    assert "another 60 minutes" in await room.do(ann, "daily")


async def test_a_yes_does_nothing_after_ten_minutes_a_restart_or_a_loss_of_powers(room):
    admin, ann = room.admin, room.ann
    await room.do(admin, "club suspend", member=ann, **WHY)

    async def demote():
        room.env.backend.edit_member(room.guild.id, admin.id, {"role_ids": []})
        await room.env.settle()

    for event, cause in (
        (lambda: room.wait(601), "ask again"),
        (room.restart, "ask again"),
        (demote, "Only an admin"),
    ):
        assert "for good" in await room.do(admin, "club suspend", member=ann, length="1h", **WHY)
        await event()
        assert cause in await confirm(room, admin)
    assert "until an admin reinstates you" in await room.do(ann, "daily")


async def test_an_undo_that_recovers_only_part_asks_and_asks_again_if_the_part_changes(room):
    admin, ann = room.admin, room.ann
    await room.do(admin, "club grant", amount="5k", member=ann, **WHY)
    await room.do(admin, "club take", amount="15k", member=ann, **WHY)
    assert "None of entry 1's 5,000" in await room.do(admin, "club undo", entry=1, **WHY)
    await room.do(ann, "daily")
    assert "Only 2,000 of its 5,000" in await room.do(admin, "club undo", entry=1, **WHY)
    await room.seat(ann, buyins=[500])
    assert "Only 1,500 of its 5,000" in await confirm(room, admin)
    assert await room.chips(ann) == [(1500, 500)]
    await confirm(room, admin)
    assert await room.chips(ann) == [(0, 500)]
    assert "which moved **1,500**" in await room.do(admin, "club log")


async def test_an_undo_for_everyone_names_short_bankrolls_and_members_who_have_gone(room):
    admin, ann, bob = room.admin, room.ann, room.bob
    for member in (ann, bob):
        await room.do(member, "bankroll")
    await room.do(admin, "club grant", amount="1k", everyone=True, **WHY)
    await room.do(admin, "club take", amount="10,600", member=ann, **WHY)
    await delete(room, bob)
    question = await room.do(admin, "club undo", entry=1, **WHY)
    assert "Only 1,400 of its 3,000" in question and "1 bankroll is 600 short" in question
    assert "deleted their data account for 1,000" in question
    await confirm(room, admin)
    assert await room.chips(admin, ann) == [(10_000, 0), (0, 0)]


async def test_stakes_and_a_starting_bankroll_that_do_not_fit_ask_first(room):
    admin, big = room.admin, {"name": "big", "small_blind": "500", "big_blind": "1000"}
    surprise = "is 40,000, which is more than a starting bankroll of 10,000"
    assert surprise in await room.do(admin, "stakes set", **big)
    assert "big" not in await room.do(room.ann, "stakes list")
    assert "Saved" in await confirm(room, admin)
    assert surprise in await room.do(admin, "stakes default", name="big")
    await confirm(room, admin, "No")
    question = await room.do(admin, "club settings", starting_bankroll="300")
    assert "is 400, which is more than a starting bankroll of 300" in question
    assert (await room.do(room.bob, "bankroll")).bankroll == 10_000
    assert "starting bankroll, 300" in await confirm(room, admin)
    assert "Changed" in await room.do(admin, "club settings", time_zone="Dublin")
    assert "least buy-in of 400" in await room.do(admin, "club season", fresh_bankrolls=True)


async def test_a_manager_is_asked_before_giving_up_their_own_powers(room):
    role = room.guild.create_role("managers")
    manager = room.member("max", roles=[role])
    await room.do(room.admin, "club settings", manager_role=role)
    assert "would stop being one" in await room.do(manager, "club settings", clear="manager_role")
    assert "manager role, none" in await confirm(room, manager)


async def test_reinstating_asks_if_it_hands_back_forfeited_chips(room):
    admin, ann = room.admin, room.ann
    await room.start(ann, room.bob)
    await room.do(admin, "club suspend", member=ann, forfeit=True, **WHY)
    assert "They would keep those" in await room.do(admin, "club reinstate", member=ann, **WHY)
    await confirm(room, admin)
    assert (await room.do(ann, "bankroll")).at_tables == 1000


async def test_a_season_names_a_leader_who_is_left_out_even_since_the_question(room):
    admin, ann = room.admin, room.ann
    await beat(room, ann, room.bob)
    assert "left out" not in await room.do(admin, "club season")
    role = room.guild.create_role("managers")
    question = room.last_private(admin)
    await room.do(admin, "club settings", manager_role=role)
    await room.do(room.member("max", roles=[role]), "club suspend", member=ann, **WHY)
    await room.click(admin, "End season 1", question)
    (question,) = [message for message in room.private(admin) if message.id == question.id]
    surprise = "**ann** has **+1,000**, enough to win, but is left out because they are suspended"
    assert surprise in room.read(question)
    await room.click(admin, "End season 1", question)
    assert "Season 1 is over" in room.read()


async def test_a_season_names_a_leader_who_deleted_their_data_and_a_winner_who_forfeited(room):
    admin, ann, bob, cy = room.admin, room.ann, room.bob, room.cy
    await room.do(ann, "bankroll")
    await delete(room, ann)
    await room.do(ann, "daily")
    await beat(room, ann, bob)
    await beat(room, cy, bob, 500)
    await room.do(admin, "club suspend", member=cy, length="1min", forfeit=True, **WHY)
    await room.wait(61)
    question = await room.do(admin, "club season")
    assert "left out because they deleted their data" in question
    assert "**cy** forfeited their chips this season" in question


async def test_fresh_bankrolls_do_not_advise_closing_a_table_that_cannot_be_closed(room):
    ann, bob = room.ann, room.bob
    assert (await room.do(ann, "tournament open")).opened
    for member in (ann, bob):
        assert (await room.do(member, "tournament register")).registered
    assert "/table close" in await room.do(room.admin, "club season", fresh_bankrolls=True)
    await room.do(ann, "tournament start")
    refusal = await room.do(room.admin, "club season", fresh_bankrolls=True)
    assert "Wait for play to end" in refusal and "/table close" not in refusal
