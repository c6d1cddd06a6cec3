"""`/leaderboard` and `/club season`."""

from datetime import UTC, datetime, timedelta

import discord

from tests.cogs.steps.club import board, places
from tests.cogs.steps.limits import check_message
from tests.room import buttons, said


async def steal(room, loser, winner, chips, **options):
    """A table of one hand, in which so many chips change hands."""
    await room.start(winner, loser, **options)
    await room.do(winner, "table close")
    await room.play((loser, "raise", chips), (winner, "allin"), (loser, "fold"))


async def ask_to_end(room, admin, **options):
    answer = await room.do(admin, "club season", reason="*Spring* is here", **options)
    return answer, room.last_private(admin)


async def test_bankrolls_count_chips_at_tables_share_ranks_and_turn_pages(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    for number in range(9):
        await room.do(room.member(f"_{number}_ @everyone"), "bankroll")
    await room.start(ann, bob)
    await room.play((bob, "fold"))

    text = await room.do(bob, "leaderboard")
    assert places(text)[:2] == ["1. ann 10,005", r"2. \_0\_ @everyone 10,000"]
    assert [line[:2] for line in places(text)[1:]] == ["2."] * 9
    assert "page 1 of 2" in text and "Your place: **11** of 11, with **9,995**." in text
    check_message(room, page := room.last_private(bob))
    assert room.read(page).alt.endswith("11, bob, 9,995.")
    assert "Previous" not in buttons(page)

    await room.restart()
    await room.click(bob, "My place", page)
    check_message(room, page := room.last_private(bob))
    assert places(room.read(page)) == ["11. bob 9,995"] and "Next" not in buttons(page)
    await room.click(bob, "Ever", page)
    assert places(room.answer(bob)) == ["1. ann +5", "2. bob -5"]
    assert "Your place: **2** (shared) of 12" in await room.do(cy, "leaderboard")

    for options, cause in [
        ({"by": "bankroll", "game": "goat"}, "One bankroll serves every game"),
        ({"by": "week", "season": 1}, "its own winnings, or by bankroll"),
        ({"season": 2}, "no season 2. The club is in season 1"),
    ]:
        assert cause in await room.do(bob, "leaderboard", **options)
    elsewhere = room.env.create_guild()
    abroad = elsewhere.add_member(bob.user), elsewhere.create_text_channel("poker")
    assert places(await room.do(abroad[0], "leaderboard", abroad[1])) == ["1. bob 10,000"]
    assert "Nobody is on it yet" in await room.do(abroad[0], "leaderboard", abroad[1], by="ever")


async def test_a_week_begins_on_the_clubs_monday_and_only_real_play_is_winnings(room):
    ann, bob, cy, admin = room.ann, room.bob, room.cy, room.admin
    now = room.env.now()
    monday = datetime.combine(now + timedelta(14 - now.weekday()), datetime.min.time(), UTC)

    async def at(**after):
        await room.wait((monday + timedelta(**after) - room.env.now()).total_seconds())

    # Kathmandu's Monday begins at 18:15 on Sunday, UTC.
    await at(hours=-5, minutes=-46)
    await steal(room, bob, ann, 100)
    await at(hours=-5, minutes=-45)
    await steal(room, ann, cy, 20, game="omaha", limit="no-limit")
    await at(hours=1)
    await steal(room, bob, cy, 40)
    await steal(room, cy, bob, 500, practice=True)
    await room.do(admin, "club grant", amount="5000", member=bob, reason="A birthday")

    assert await board(room, by="week") == ["1. cy +40", "2. bob -40"]
    await room.do(admin, "club settings", time_zone="Asia/Kathmandu")
    assert await board(room, by="week") == ["1. cy +60", "2. ann -20", "3. bob -40"]
    assert await board(room, by="ever") == ["1. ann +80", "2. cy +60", "3. bob -140"]
    assert await board(room, game="omaha") == ["1. cy +20 in 1 hand", "2. ann -20 in 1 hand"]
    assert (await board(room))[0] == "1. bob 14,860"
    await at(days=6, hours=18, minutes=14)
    assert len(await board(room, by="week")) == 3
    await at(days=6, hours=18, minutes=15)
    assert await board(room, by="week") == []


async def test_a_season_ends_once_and_its_tables_are_kept(room):
    ann, bob, cy, admin = room.ann, room.bob, room.cy, room.admin
    await steal(room, bob, ann, 100)
    await steal(room, bob, cy, 100)
    await room.do(admin, "club grant", amount="5000", member=bob, reason="A birthday")
    assert (await room.do(ann, "club season", reason="I am ahead")).refusal == "not an admin"

    _, withdrawn = await ask_to_end(room, admin)
    await room.click(admin, "Not yet", withdrawn)
    assert room.answer(admin) == "Season 1 goes on."
    _, overtaken = await ask_to_end(room, admin, fresh_bankrolls=True)
    answer, question = await ask_to_end(room, admin)
    assert "**ann** and **cy** share it, with **+100** each" in answer
    assert said(await room.click(admin, "End season 1", overtaken)).refusal == "stale question"

    await room.restart()
    await room.click(admin, "End season 1", question)
    check_message(room, news := room.posts[-1])
    assert places(room.read(news)) == ["1. ann +100", "1. cy +100", "3. bob -200"]
    assert "Bankrolls carry over" in room.read(news) and r"\*Spring\* is here" in room.read(news)
    assert "has already ended" in said(await room.click(admin, "End season 1", overtaken))
    assert "Spring" in await room.do(admin, "club log")
    assert await room.chips(ann, bob) == [(10100, 0), (14800, 0)]

    await steal(room, ann, bob, 30)
    assert await board(room, by="season") == ["1. bob +30", "2. ann -30"]
    assert await board(room, by="ever") == ["1. cy +100", "2. ann +70", "3. bob -170"]
    assert await board(room, season=1) == places(room.read(news))
    assert places(said(await room.click(bob, "Full standings", news))) == places(room.read(news))
    assert (await board(room, season=1, by="bankroll"))[0] == "1. bob 14,800"
    assert (await board(room, season=1, game="holdem"))[-1] == "3. bob -200 in 2 hands"
    assert "**+70** ever, **\N{MINUS SIGN}30** this season" in await room.do(ann, "stats")


async def test_fresh_bankrolls_wait_for_every_chip_to_be_home_and_for_an_admin(room):
    ann, bob, admin = room.ann, room.bob, room.admin
    await steal(room, bob, ann, 100)
    await room.do(admin, "club settings", starting_bankroll="10050")
    _, question = await ask_to_end(room, admin, fresh_bankrolls=True)
    await room.seat(ann)
    where = f"/table close in <#{room.channel.id}>"
    assert where in said(await room.click(admin, "End season 1", question))
    assert where in (await ask_to_end(room, admin, fresh_bankrolls=True))[0]
    await room.do(ann, "table close")
    await room.seat(ann, practice=True)

    await room.click(admin, "End season 1", question)
    assert "**ann** wins it, with **+100**" in room.read(room.posts[-1])
    assert await room.chips(ann, bob, admin) == [(10050, 0)] * 3
    assert await board(room, by="ever") == ["1. ann +100", "2. bob -100"]
    assert await board(room, by="season") == []

    managers = room.guild.create_role("managers", permissions=discord.Permissions.none())
    dee = room.member("dee", roles=[managers])
    await room.do(admin, "club settings", manager_role=managers)
    answer, question = await ask_to_end(room, dee)
    assert "there is no winner" in answer
    await room.wait(601)
    assert said(await room.click(dee, "End season 2", question)).refusal == "stale question"
    _, question = await ask_to_end(room, dee)
    await room.do(admin, "club settings", manager_role=room.guild.create_role("others"))
    for label in ("End season 2", "Not yet"):
        assert said(await room.click(dee, label, question)).refusal == "not an admin"
    assert "Season 2's winnings** · All games · so far" in await room.do(
        dee, "leaderboard", by="season"
    )


async def test_a_deleted_member_leaves_every_table_and_nobody_inherits_their_crown(room):
    ann, bob, cy, admin = room.ann, room.bob, room.cy, room.admin
    await steal(room, bob, cy, 100)
    await steal(room, bob, ann, 20)
    await room.do(admin, "club season")
    await room.click(admin, "End season 1", room.last_private(admin))
    await room.do(cy, "account delete")
    await room.click(cy, "Delete my data", room.last_private(cy))

    assert await board(room) == ["1. ann 10,020", "2. admin 10,000", "3. bob 9,880"]
    assert await board(room, by="ever") == ["1. ann +20", "2. bob -120"]
    assert await board(room, by="week") == ["1. ann +20", "2. bob -120"]
    assert "cy hasn't played" in await room.do(cy, "stats")
    assert await board(room, season=1) == ["2. ann +20", "3. bob -120"]
