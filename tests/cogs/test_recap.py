import csv
import re
from datetime import UTC, date, datetime

import discord

from bot.club.members import Name
from bot.club.nights import Night, Pot, Sitting, Span, Taking
from cogs.messages.recap import night_recap
from cogs.messages.stacks import night_art
from tests.cogs.test_goat import begin, two_for_a_wager, vote_to_abandon
from tests.cogs.test_limits import check_message
from tests.room import buttons, said

HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
HOUR = 3600


async def recap(room, member, channel=None, **options):
    """The answer's text, and its ledger's rows."""
    result = await member.slash(channel or room.channel, "recap", **options)
    return said(result), ledger(room, result)


def ledger(room, result):
    files = (result.followups or [result.response])[0].attachments
    (sheet,) = [file for file in files if file.filename.endswith(".csv")]
    header, *rows = room.env.backend.cdn.get(sheet.url).decode("utf-8-sig").splitlines()
    assert header == HEADER
    return list(csv.reader(rows))


def sums(rows):
    return [(row[0], *map(int, row[4:])) for row in rows]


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
    assert await recap(room, cy) == before and "**ann** even · in 1,000, has 1,000" in before[0]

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
    assert began.tzinfo == UTC and abs(began - room.private(cy)[-1].created_at).seconds < 5

    await room.do(ann, "table close")
    closing = room.table
    check_message(room, closing)
    assert closing.content.splitlines()[3:8] == [
        "**ann** +900 · in 1,333, out 2,233",
        "**cy** even · in 2,000, out 2,000",
        "**bob** −900 · in 2,900, out 2,000",
        "-# 6,233 bought in · 6,233 cashed out · net 0",
        "Biggest pot: **1,800** to **ann**, in hand 1.",
    ]
    assert "stacks through the night" in closing.attachments[0].description
    assert "ann 1,900 and bob 0" in closing.attachments[0].description

    await room.restart()
    assert "you're its host" in said(await room.click(bob, "Same again", closing))
    for words in ("10/20", "2 minutes a turn", "Host: **bob**", "0 of 6 seats"):
        assert words in room.table.content
    assert "already has a table" in said(await room.click(cy, "Same again", closing))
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

    await begin(room, [ann, bob])
    await room.do(ann, "table close")
    for member in (ann, bob):
        await room.do(member, "table leave")
    (won, _), _ = await room.chips(ann, bob)
    winner, goat = ("ann", "bob") if won == 10500 else ("bob", "ann")
    closing = room.table
    assert (
        f"**{winner}** +500 · in 500, out 1,000\n**{goat}** −500 · in 500, out 0" in closing.content
    )
    assert f"Biggest pot: **1,000** to **{winner}**, in the match" in closing.content
    assert f"{winner} 500 and {goat} -500" in closing.attachments[0].description
    await room.click(bob, "Same again")
    assert "wager 500" in room.table.content and "Drawing: on" in room.table.content


async def test_tonight_is_the_last_run_of_play_in_the_channels_that_the_asker_can_see(room):
    ann, bob, cy, poker = room.ann, room.bob, room.cy, room.channel
    assert "Nobody has played" in await room.do(ann, "recap", of="tonight")
    assert "no books for a table in this channel" in await room.do(ann, "recap")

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
    assert "keeps no books" in await room.do(bob, "recap")

    text, rows = await recap(room, cy, of="tonight")
    assert f"2 tables in <#{poker.id}> and <#{back.id}>" in text
    assert "**ann** +10 · in 2,000, out 2,010" in text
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
    assert "practice" in room.table.content


async def test_no_nickname_comes_alive_and_a_table_left_idle_posts_its_recap(room):
    nicks = ["=1+1", "+1", "-1", "@everyone", "\u200b\t=A1", "＝A1", 'a;=A1,"@b', "Zoë, 山"]
    members = [room.member(f"m{place}", nick=nick) for place, nick in enumerate(nicks)]
    await room.seat(*members)
    await room.wait(2 * HOUR + 60)
    check_message(room, room.table)
    assert "nobody is playing" in room.table.content and "@everyone" not in room.table.content
    assert "8,000 bought in · 8,000 cashed out · net 0" in room.table.content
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


def test_a_crowds_books_fit_a_message_and_still_sum_to_zero():
    nets = [(user - 45) * 10**10 for user in range(1, 90)]
    sittings = [Sitting(1, u, 0, 9, 10**12, 10**12 + net, 0) for u, net in enumerate(nets, 1)]
    takings = [Taking(1, s.user, "holdem", s.buy_out, s.net, max(s.net, 0)) for s in sittings[::11]]
    names = {sitting.user: Name("*" * 32, "star") for sitting in sittings}
    night = Night(date(2026, 1, 2), tuple(sittings), (Pot(1, "holdem", tuple(takings)),), names)
    message = night_recap([Span(n, 10**18 + n, 0, 9) for n in range(50)], night)
    told = re.findall(r"(?:\*|others) ([+−][\d,]+)", message.text)
    assert len(told) == 40 and "49 others even" in message.text and len(message.text) < 7000
    assert sum(int(net.replace("−", "-").replace(",", "")) for net in told) == 0
    assert len(message.file.text.splitlines()) == 90


def test_a_stacks_line_steps_up_at_a_rebuy_and_breaks_while_its_owner_is_gone():
    hands = [(0, -100), (150, 50), None, (140, -10), None, (320, 20)]
    pots = tuple(
        Pot(n, "holdem", (Taking(n, 1 if own else 2, "holdem", *own or (9, 0), 9),))
        for n, own in enumerate(hands, 1)
    )
    names = {1: Name("ann", "ann"), 2: Name("bob", "bob")}
    night = Night(None, tuple(Sitting(1, user, 0, 9, 1, 1, 0) for user in names), pots, names)
    line = night_art(night).subject.lines[0]
    assert line.points == (
        (0, 100),
        (1, 0),
        (1, 100),
        (2, 150),
        (3, 150),
        (4, 140),
        (5, 300),
        (6, 320),
    )
    assert line.breaks == (6,)
