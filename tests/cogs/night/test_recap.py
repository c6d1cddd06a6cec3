import re
from datetime import UTC, datetime

import discord
import pytest

from tests.cogs.steps.club import delete, places
from tests.cogs.steps.files import ledger, recap, sums
from tests.cogs.steps.goat import begin_match, play_on, two_for_a_wager, vote_to_abandon
from tests.cogs.steps.limits import check_message
from tests.room import buttons, said

HOUR = 3600


async def test_a_night_with_a_rebuy_a_return_and_a_restart_is_recapped_and_reopened(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.do(room.admin, "stakes set", name="Friday", small_blind="10", big_blind="20")
    await room.seat(cy, ann, bob, buyins=(800, 1000, 900), stakes="friday", seats=6)
    await room.set_rules(cy, Clock="2 minutes")
    await room.do(cy, "table leave")
    room.rng.coming.append({1: "As"})
    room.stack("Ah Ad", "7c 2d", board="Ks 9h 4d 3c Js")
    await room.do(ann, "table start")

    before = await recap(room, cy)
    await room.do(ann, "table topup", amount="333")
    assert await recap(room, cy) == before and before[0].results["ann"] == (0, 1000, 1000)

    await room.play((bob, "allin"), (ann, "call"))
    await room.restart()
    await room.wait(60)
    await room.do(ann, "table pause")
    await room.click(bob, "Rebuy")
    await room.do(cy, "table join", buyin="1200")
    text, rows = await recap(room, cy)
    assert "6,233 bought in · 800 cashed out · 5,433 in" in text
    assert sums(rows) == [
        ("cy", 800, 800, 0, 0),
        ("ann", 1333, 0, 2233, 900),
        ("bob", 2900, 0, 2000, -900),
        ("cy", 1200, 0, 1200, 0),
    ]
    assert [row[1] for row in rows] == [str(member.id) for member in (cy, ann, bob, cy)]
    assert [bool(row[3]) for row in rows] == [True, False, False, False]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", rows[3][2])
    began = datetime.fromisoformat(rows[3][2])
    assert began.tzinfo == UTC and abs(began - room.last_private(cy).created_at).seconds < 5

    await room.do(ann, "table close")
    closing = room.table
    check_message(room, closing)
    assert room.read(closing).splitlines()[3:8] == [
        "**ann** +900 · in 1,333, out 2,233",
        "**cy** even · in 2,000, out 2,000",
        "**bob** −900 · in 2,900, out 2,000",
        "-# 6,233 bought in · 6,233 cashed out · net 0",
        "Biggest pot: **1,800** to **ann**, in hand 1.",
    ]
    assert "stacks through the night" in room.read(closing).alt
    assert "ann 1,900 and bob 0" in room.read(closing).alt

    await room.restart()
    assert "you're its host" in said(await room.click(bob, "Same again", closing))
    for words in ("10/20", "2 minutes a turn", "Host: **bob**", "0 of 6 seats"):
        assert words in room.read()
    assert said(await room.click(cy, "Same again", closing)).refusal == "channel taken"
    assert "Nobody has sat down" in await room.do(cy, "recap")
    rows = ledger(room, await room.click(cy, "Ledger (CSV)", closing))
    assert all(row[3] for row in rows) and sums(rows)[1] == ("ann", 1333, 2233, 0, 900)

    await room.do(bob, "table close")
    await room.do(room.admin, "stakes set", name="friday", small_blind="25", big_blind="50")
    assert "are now 25/50" in said(await room.click(bob, "Same again", closing))
    await room.do(bob, "table close")
    await room.do(room.admin, "stakes remove", name="friday")
    assert "removed the stakes" in said(await room.click(bob, "Same again", closing))


async def test_a_wager_counts_while_it_is_played_for_and_not_once_it_has_gone_back(room):
    ann, bob = await two_for_a_wager(room)
    assert sums((await recap(room, ann))[1]) == [("ann", 500, 0, 500, 0), ("bob", 500, 0, 500, 0)]
    for member in (ann, bob):
        await vote_to_abandon(room, member)
    assert "**ann** and **bob** won and lost no chips" in await room.do(ann, "recap")

    await begin_match(room, [ann, bob])
    await room.do(ann, "table close")
    for member in (ann, bob):
        await room.do(member, "table leave")
    (won, _), _ = await room.chips(ann, bob)
    winner, goat = ("ann", "bob") if won == 10500 else ("bob", "ann")
    closing = room.table
    assert f"**{winner}** +500 · in 500, out 1,000\n**{goat}** −500 · in 500, out 0" in room.read(
        closing
    )
    assert f"Biggest pot: **1,000** to **{winner}**, in the match" in room.read(closing)
    assert f"{winner} 500 and {goat} -500" in room.read(closing).alt
    await room.click(bob, "Same again")
    assert "wager 500" in room.read() and "Drawing: on" in room.read()


async def test_tonight_is_the_last_run_of_play_in_the_channels_that_the_asker_can_see(room):
    ann, bob, cy, poker = room.ann, room.bob, room.cy, room.channel
    assert "Nobody has played" in await room.do(ann, "recap", of="tonight")
    assert "no results for a table in this channel" in await room.do(ann, "recap")

    async def one_hand(channel, first, second, **options):
        room.channel = channel
        await room.start(first, second, **options)
        await room.do(first, "table close")
        await room.play((second, "fold"))

    await one_hand(poker, cy, bob)
    await room.wait(17 * HOUR)
    await one_hand(poker, ann, bob)
    await room.wait(5 * HOUR)
    bot = room.env.bot.user
    hidden = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    allowed = {one: discord.PermissionOverwrite(view_channel=True) for one in (ann, cy, bot)}
    back = room.guild.create_text_channel("back", overwrites=hidden | allowed)
    await one_hand(back, ann, cy)
    await one_hand(poker, bob, cy, practice=True)
    assert list(buttons(room.table)) == ["Same again"] and not room.table.attachments
    assert "keeps no results" in await room.do(bob, "recap")

    text, rows = await recap(room, cy, of="tonight")
    assert f"2 tables in <#{poker.id}> and <#{back.id}>" in text
    assert text.results["ann"] == (10, 2000, 2010)
    assert [(row[0], row[7]) for row in rows] == [
        ("ann", "5"),
        ("bob", "-5"),
        ("ann", "5"),
        ("cy", "-5"),
    ]
    text, rows = await recap(room, bob, of="tonight")
    assert "1 table in" in text and str(back.id) not in text and "cy" not in text
    assert [row[0] for row in rows] == ["ann", "bob"]

    await room.click(ann, "Same again")
    assert "practice" in room.read()


async def test_no_nickname_comes_alive_and_a_table_left_idle_posts_its_recap(room):
    nicks = ["=1+1", "+1", "-1", "@everyone", "\u200b\t=A1", "＝A1", 'a;=A1,"@b', "Zoë, 山"]
    members = [room.member(f"m{place}", nick=nick) for place, nick in enumerate(nicks)]
    await room.seat(*members)
    await room.wait(2 * HOUR + 60)
    check_message(room, room.table)
    assert "nobody is playing" in room.read() and not room.read().mentions
    assert (room.read().bought_in, room.read().cashed_out, room.read().net) == (8000, 8000, 0)
    _, rows = await recap(room, room.ann)
    inert = [
        "'=1+1",
        "'+1",
        "'-1",
        "'@everyone",
        "'=A1 (m4)",
        "'＝A1 (m5)",
        "a;'=A1,'\"@b",
        "Zoë, 山",
    ]
    assert [row[0] for row in rows] == inert


@pytest.mark.long
async def test_closing_an_evening_with_no_wager_says_who_won_its_matches(room):
    room.drawing.one_in, members = 50, (room.ann, room.bob, room.cy, room.admin)
    await room.seat(*members, game="goat")
    await begin_match(room, members)
    await play_on(room, members, lambda table: table.match_over)
    rated = places(await room.do(room.ann, "leaderboard", by="rating", game="goat"))
    await room.do(room.ann, "table close")
    won, lost = re.findall(r"\*\*(\w+)\*\* and \*\*(\w+)\*\*: won (\d) of 1 match", room.read())
    assert {*won} == {"1", *(line.split()[1] for line in rated[:2])} and lost[-1] == "0"
    assert "chip" not in room.read()


async def test_a_recap_says_who_won_a_match_for_no_wager_also_beside_the_nights_chips(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    room.drawing.one_in = 50
    await room.seat(ann, bob, game="draw-dominoes")
    await room.set_rules(ann, Target="50")
    await begin_match(room, [ann, bob])
    await play_on(room, [ann, bob], lambda table: table.match_over)
    rated = places(await room.do(cy, "leaderboard", by="rating", game="draw-dominoes"))
    winner, loser = (line.split()[1] for line in rated)
    result = f"**{winner}**: won 1 of 1 match\n**{loser}**: won 0 of 1 match"
    await room.restart()
    for of in ("table", "tonight"):
        text = await room.do(cy, "recap", of=of)
        assert result in text and "chip" not in text and "Stacks" not in text

    await room.do(ann, "table close")
    await room.start(ann, cy)
    await room.do(ann, "table close")
    await room.play((cy, "fold"))
    assert "match" not in await room.do(cy, "recap")
    text = await room.do(cy, "recap", of="tonight")
    assert result in text and "**ann** +5" in text and "**cy** −5" in text

    await delete(room, bob)
    text = await room.do(cy, "recap", of="tonight")
    assert result.replace("bob", "Former member") in text and "bob" not in text
