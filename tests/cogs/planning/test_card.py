"""The card, the host's forms, and the night's Discord event."""

import discord
import pytest

from tests.cogs.steps.database import meddle
from tests.cogs.steps.planning import (
    DAY,
    FRIDAY,
    MINUTE,
    answer,
    calendar_file,
    card,
    cards,
    deny,
    events,
    now_reads,
    pings,
    plan,
    replies,
    time_of,
    until,
)
from tests.room import buttons, form_values, said


async def host_form(room, label, host=None):
    host = host or room.ann
    await room.click(host, "Host…", cards(room)[0])
    return await room.click(host, label, room.last_private(host))


async def set_options(room, label, changes):
    return await room.fill(room.ann, await host_form(room, label), changes)


async def test_two_hundred_answers_fit_the_card_can_all_be_read_and_are_all_pinged(room):
    posted = await plan(room)
    crowd = [room.member(f"a_friend_with_a_long_name_{n:03}") for n in range(200)]
    # So many taps would take a quarter of a minute, so all but the last are written in.
    rows = [f"({room.guild.id}, {one.id}, '{one.name}', '{one.name}', 0)" for one in crowd[:-1]]
    meddle(
        room,
        f"INSERT INTO members (server, user, name, username, joined_at) VALUES {','.join(rows)}",
        "INSERT INTO plan_answers SELECT id, server, members.user, 'in', 0 FROM plans"
        " JOIN members USING (server) WHERE username LIKE 'a_friend%'",
    )
    await room.click(crowd[-1], "In", posted)
    assert "In (200)" in card(room) and " more" in card(room)
    assert room.length(cards(room)[0]) < 1000 and not cards(room)[0].embeds
    pages = [said(await room.click(room.bob, "All names", cards(room)[0]))]
    while pages[-1].offers("Next"):
        pages.append(said(await room.click(room.bob, "Next", room.last_private(room.bob))))
    assert all(f"{n:03}" in "".join(pages) for n in range(200))
    await until(room, FRIDAY - DAY)
    assert sorted(user for some in pings(room) for user in some) == [one.id for one in crowd]
    assert max(map(len, pings(room))) <= 100


async def test_a_name_comes_alive_nowhere(room):
    await plan(room, name=f"# @everyone <@{room.bob.id}> **x** [a](http://b.co)")
    await answer(room, room.cy, "In")
    (event,) = events(room)
    summary = (await calendar_file(room)).replace("\r\n ", "").partition("SUMMARY")[2]
    await until(room, FRIDAY - DAY)
    reminder = str(room.read(room.channel.last_message))
    for text in (str(room.read(cards(room)[0])), reminder, event.name, summary.splitlines()[0]):
        for live in ("@everyone", f"<@{room.bob.id}>", "**x**", "[a](", "http://"):
            assert live not in text
    assert pings(room) == [{room.cy.id}]


async def test_the_longest_name_fits_an_event_a_suggestion_and_a_thread(room):
    await plan(room, name="🂡" * 60)
    assert len(events(room)[0].name.encode("utf-16-le")) <= 200
    assert await room.ann.autocomplete(room.channel, "night cancel", "night", "")
    await until(room, FRIDAY - 2 * MINUTE)
    await room.do(room.bob, "table open", game="holdem")
    await until(room, FRIDAY)
    assert len(room.channel.threads) == 1


async def test_the_host_sets_a_tables_options_from_the_card(room):
    await plan(room)
    assert "Saved" in await set_options(room, "Table…", {"Seats at a table": "6", "Clock": "30s"})
    assert "Saved" in await set_options(room, "House rules…", {"Limit": "pot-limit"})
    assert "Pot-limit" in card(room) and "6 seats" in card(room)
    assert form_values(await host_form(room, "Table…"))["Seats at a table"] == "6"
    await until(room, FRIDAY)
    view = room.view()
    assert (view.size, view.clock, view.rules["limit"]) == (6, 30, "pot-limit")


@pytest.mark.parametrize("change", [{"game": "omaha"}, {"kind": "tournament"}])
async def test_another_game_or_kind_keeps_the_options_that_still_fit(room, change):
    await plan(room)
    await set_options(room, "Table…", {"Seats at a table": "6", "Clock": "30s"})
    await set_options(room, "House rules…", {"Limit": "fixed-limit"})
    assert "dropped" not in await room.do(room.ann, "night change", **change)
    await until(room, FRIDAY)
    view = room.view()
    size = view.tournament.terms.table_size if view.tournament else view.size
    assert (size, view.clock, view.rules["limit"]) == (6, 30, "fixed-limit")


async def test_the_host_is_told_which_options_another_game_or_kind_has_dropped(room):
    await plan(room)
    await set_options(room, "Table…", {"Seats at a table": "9", "Clock": "2h"})
    await set_options(room, "House rules…", {"Limit": "pot-limit"})
    await set_options(room, "Favourites…", {"Bomb pots": "5"})
    assert "fits: Clock and Bomb pots." in await room.do(
        room.ann, "night change", kind="tournament"
    )
    changed = await room.do(room.ann, "night change", game="goat", kind="cash")
    assert "fits: Seats at a table and Limit." in changed


async def test_the_host_sets_a_tournaments_options_from_the_card(room):
    await plan(room, kind="tournament")
    await set_options(room, "Entry…", {"Buy-in": "500", "Re-entries": "1", "Most players": "8"})
    await set_options(room, "Pace…", {"Length": "2h"})
    await set_options(room, "Prizes…", {"Prizes in percent": "70 30"})
    assert "buy-in 500" in card(room) and "prizes 70%, 30%" in card(room)
    await until(room, FRIDAY)
    terms = room.view().tournament.terms
    assert (terms.buyin, terms.reentries, terms.seats) == (500, 1, 8)
    assert (terms.seconds, terms.prizes) == (7200, (7000, 3000))


async def test_a_form_with_a_bad_value_names_the_cause_and_changes_nothing(room):
    await plan(room, kind="tournament")
    before = card(room)
    for label, changes, cause in (
        ("Prizes…", {"Prizes in percent": "50 30"}, "add up to 80%"),
        ("Entry…", {"Buy-in": "5", "Rebuys": "1"}, "The buy-in at these stakes"),
        ("Entry…", {"Most players": "lots"}, "Most players: I can't read"),
        ("Entry…", {"Most players": "201"}, "not 201"),
        ("Pace…", {"Clock": "5m"}, "at most 2 minutes"),
    ):
        refusal = await set_options(room, label, changes)
        assert refusal.refusal == "not saved" and cause in refusal
    assert card(room) == before


@pytest.mark.parametrize("game", ["holdem", "irish", "goat", "domino-poker", "dealers-choice"])
async def test_every_form_can_be_sent_as_it_comes_and_the_game_opens(room, game):
    await plan(room, game=game)
    before = card(room).split("\n")
    await room.click(room.ann, "Host…", cards(room)[0])
    for label in [one for one in buttons(room.last_private(room.ann)) if one.endswith("…")]:
        assert "Saved" in await set_options(room, label, {})
    assert card(room).split("\n") == before
    await until(room, FRIDAY)
    assert room.view()


async def test_only_the_host_or_an_admin_has_the_hosts_page(room):
    posted = await plan(room)
    assert said(await room.click(room.bob, "Host…", posted)).refusal == "not the host"
    assert said(await room.click(room.admin, "Host…", posted)).offers("Table…")


async def test_a_night_can_be_planned_from_help(room):
    await room.do(room.ann, "help")
    form = await room.click(room.ann, "Plan a night…", room.last_private(room.ann))
    done = await room.fill(room.ann, form, {"When": "fri 8pm", "Repeat": "weekly"})
    assert "is planned" in done and time_of(card(room)) == FRIDAY and "every week" in card(room)


async def test_a_form_whose_time_is_refused_opens_again_with_its_choices(room):
    await room.do(room.ann, "help")
    form = await room.click(room.ann, "Plan a night…", room.last_private(room.ann))
    choices = {"Game": "horse", "Kind": "tournament", "Repeat": "weekly"}
    assert "Add am or pm" in await room.fill(room.ann, form, {"When": "Friday at 8"} | choices)
    form = await room.click(room.ann, "Plan a night…", room.last_private(room.ann))
    assert choices.items() <= form_values(form).items()
    await room.fill(room.ann, form, {"When": "Friday at 8pm"})
    assert "HORSE tournament" in card(room) and "every week" in card(room)


async def test_whoever_is_interested_in_the_event_is_a_maybe_unless_they_answer(room):
    await plan(room, name="Friday")
    (event,) = events(room)
    assert event.name == "Friday" and event.scheduled_start_time.startswith("2026-01-02T20:00")
    for member in (room.bob, room.cy):
        await member.subscribe_event(event.id)
    await answer(room, room.cy, "Out")
    await until(room, FRIDAY - DAY)
    assert replies(card(room)) == {"Maybe": "bob", "Out": "cy"}
    assert pings(room) == [{room.bob.id}]


async def test_the_event_moves_and_goes_with_its_night(room):
    await plan(room)
    await room.do(room.ann, "night change", when="sat 8pm", name="Saturday")
    (event,) = events(room)
    assert event.name == "Saturday" and event.scheduled_start_time.startswith("2026-01-03T20:00")
    await room.do(room.ann, "night cancel")
    assert events(room) == []


async def test_a_night_has_an_event_only_while_everyone_can_view_its_channel(room):
    everyone, allow = room.guild.default_role, discord.PermissionOverwrite(view_channel=True)
    hidden = {everyone: discord.PermissionOverwrite(view_channel=False)}
    room.channel = room.guild.create_text_channel(
        "back-room", overwrites=hidden | dict.fromkeys((room.ann, room.env.bot.user), allow)
    )
    await plan(room)
    assert events(room) == []
    overwrites = room.env.backend.get_channel(room.channel.id).overwrites
    members = [one for one in overwrites if one.target_id != everyone.id]
    for now, count in ((members, 1), (list(overwrites), 0), (members, 1)):
        room.env.backend.edit_channel(room.channel.id, {}, overwrites=now)
        await room.env.settle()
        await room.do(room.ann, "night change", name="Friday")
        assert len(events(room)) == count


@pytest.mark.parametrize("trouble", ["no permission", "refused", "deleted"])
async def test_all_else_works_without_an_event(room, trouble):
    if trouble == "no permission":
        await deny(room, create_events=True, manage_events=True)
    if trouble == "refused":
        room.env.inject_error("POST", "/guilds/*/scheduled-events", status=400, times=None)
    await plan(room)
    if trouble == "deleted":
        room.env.backend.delete_scheduled_event(room.guild.id, events(room)[0].id)
    await answer(room, room.bob, "In")
    await until(room, FRIDAY - DAY)
    await until(room, FRIDAY)
    assert events(room) == [] and room.view() and pings(room) == [{room.bob.id}] * 3
    tries = [r for r in room.env.http_requests if r.method == "POST" and "events" in r.path]
    assert len(tries) == (trouble != "no permission")


async def test_a_card_changes_language_as_soon_as_its_club_does(room):
    posted = await plan(room)
    await room.do(room.admin, "club settings", language="ru")
    assert "The table opens here" not in now_reads(room, posted)
    await room.do(room.admin, "club settings", clear="language")
    assert "The table opens here" in now_reads(room, posted)
