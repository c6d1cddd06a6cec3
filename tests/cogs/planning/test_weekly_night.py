"""A night from its card to its table, and round again."""

from icalendar import Calendar

from tests.cogs.steps.planning import (
    DAY,
    FRIDAY,
    HOUR,
    MINUTE,
    answer,
    calendar_file,
    card,
    cards,
    events,
    now,
    now_reads,
    offline_until,
    pings,
    plan,
    public,
    replies,
    time_of,
    told,
    until,
    utc,
)
from tests.room import said


async def test_a_weekly_night_is_answered_reminded_and_opened_across_a_restart_and_summer_time(
    room,
):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.do(room.admin, "club settings", time_zone="Europe/London")
    await room.sleep(utc(2026, 3, 23) - now(room))
    players = room.guild.create_role("players", mentionable=True)
    first = await plan(room, name="Friday poker", repeat="weekly", role=players)
    for friday in (utc(2026, 3, 27, 20), utc(2026, 4, 3, 19)):
        assert time_of(card(room)) == friday and "every week" in card(room)
        assert replies(card(room)) == {}
        for member, label in ((ann, "In"), (bob, "Maybe"), (cy, "In"), (cy, "Out")):
            await answer(room, member, label)
        assert replies(card(room)) == {"In": "ann", "Maybe": "bob", "Out": "cy"}
        assert await room.chips(cy) == [(10_000, 0)]

        await until(room, friday - DAY - 2)
        assert pings(room, f"<t:{friday}:") == []
        await room.wait(2)
        await room.restart()
        assert pings(room, f"<t:{friday}:") == [{ann.id, bob.id}]
        await room.restart()
        await until(room, friday - 15 * MINUTE)
        await room.restart()
        assert pings(room, f"<t:{friday}:") == [{ann.id, bob.id}] * 2
        assert room.views() == []

        await until(room, friday)
        await room.restart()
        assert len(room.views()) == 1 and cards(room) == []
        opening = [one for one in public(room) if "take a seat" in room.read(one)][-1]
        for member in (ann, bob):
            await room.click(member, "Join", opening)
        await room.wait(5)
        assert room.view().hand and room.view().host.id == ann.id
        await room.do(ann, "table close")
        for _ in range(3):
            await room.wait(MINUTE)
        assert room.views() == []
    assert pings(room, "take a seat") == [{ann.id, bob.id}] * 2
    assert pings(room, kind="roles") == [{players.id}] * 3
    assert "has opened" in now_reads(room, first)


async def test_the_card_has_a_calendar_file_that_follows_a_change(room):
    async def entry():
        (event,) = Calendar.from_ical(await calendar_file(room)).walk("VEVENT")
        return event

    await plan(room, name="Cards; chips, and more")
    before = await entry()
    assert before["summary"] == "Cards; chips, and more"
    assert before.decoded("dtstart").timestamp() == FRIDAY
    await room.do(room.ann, "night change", when="sat 8pm")
    after = await entry()
    assert after.decoded("dtstart").timestamp() == FRIDAY + DAY
    assert after["uid"] == before["uid"] and after["sequence"] > before["sequence"]


async def test_a_night_that_is_less_than_a_day_off_has_one_reminder(room):
    await plan(room, when="today 8pm")
    assert "15 minutes before" in await answer(room, room.bob, "In")
    await until(room, FRIDAY - DAY - 15 * MINUTE)
    assert pings(room) == [{room.bob.id}]


async def test_two_reminders_that_fell_due_while_the_bot_was_off_go_as_one(room):
    await plan(room)
    await answer(room, room.bob, "In")
    await offline_until(room, FRIDAY - 5 * MINUTE)
    assert pings(room) == [{room.bob.id}] and told(room, "Nearly time")


async def test_it_opens_late_within_the_hour_without_its_reminders(room):
    await plan(room)
    await answer(room, room.bob, "In")
    await offline_until(room, FRIDAY + 59 * MINUTE)
    assert room.view() and pings(room) == pings(room, "take a seat") == [{room.bob.id}]


async def test_later_than_that_it_is_missed_once_and_a_repeat_goes_on(room):
    first = await plan(room, repeat="weekly")
    await answer(room, room.bob, "In")
    await offline_until(room, FRIDAY + 28 * DAY + 61 * MINUTE)
    assert room.views() == [] and pings(room) == []
    assert len(told(room, "I'm sorry")) == 1 and "was missed" in now_reads(room, first)
    assert time_of(card(room)) == FRIDAY + 35 * DAY


async def test_three_nights_in_a_row_that_nobody_came_to_end_a_repeat(room):
    await plan(room, repeat="weekly")
    for week, came in enumerate((False, False, True, False, False, False)):
        assert time_of(card(room)) == FRIDAY + week * 7 * DAY
        await until(room, FRIDAY + week * 7 * DAY)
        if came:
            await room.do(room.bob, "table join")
        await room.do(room.admin, "table close")
        await room.wait(MINUTE)
    assert cards(room) == [] and told(room, "Nobody came to")
    assert "No night is planned" in await room.do(room.ann, "night list")


async def test_setting_the_clock_repeats_no_reminder_and_delays_no_opening(room):
    await plan(room)
    await answer(room, room.bob, "In")
    await until(room, FRIDAY - DAY)
    await room.set_clock(-2 * HOUR)
    await until(room, FRIDAY - DAY + MINUTE)
    assert len(pings(room)) == 1
    await room.set_clock(FRIDAY - now(room))
    await room.wait(MINUTE)
    assert room.view()


async def test_nothing_opens_while_the_bot_is_disconnected(room):
    await plan(room)
    await room.gateway("shard_disconnect")
    await until(room, FRIDAY)
    assert room.views() == []
    await room.gateway("shard_resumed")
    assert room.view()


async def test_a_tournament_registers_at_the_time_and_starts_ten_minutes_later(room):
    await plan(room, kind="tournament", name="The Cup")
    assert f"10 minutes later, at <t:{FRIDAY + 10 * MINUTE}:t>" in card(room)
    await answer(room, room.bob, "In")
    await until(room, FRIDAY)
    terms = room.view().tournament.terms
    assert (terms.name, round(terms.starts_at)) == ("The Cup", FRIDAY + 10 * MINUTE)
    (opening,) = [one for one in public(room) if room.read(one).startswith("Registration for")]
    for member in (room.ann, room.bob):
        assert said(await room.click(member, "Register", opening)).registered
    await room.wait(9 * MINUTE)
    assert not room.view().tournament.started
    await room.wait(MINUTE + 1)
    assert room.view().tournament.started and len(events(room)) == 1
