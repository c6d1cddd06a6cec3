"""One group's month in one database, in which each evening builds on those before it."""

import asyncio
from collections import Counter

from bot.cli import main
from tests.cogs.steps.club import confirm, end_season, invite, places
from tests.cogs.steps.goat import plays
from tests.cogs.steps.planning import DAY, MINUTE, answer, card, plan, public, time_of, until, utc
from tests.cogs.steps.poker import DRY, FIRST_WINS
from tests.cogs.steps.tables import finish_hand, open_tables, read_in, seating
from tests.ledgers import ledger, zipped
from tests.room import buttons

BANKROLL, BUY_IN = 10_000, 2000
FIRST_FRIDAY = utc(2026, 1, 3, 1)
"""Eight in the evening in New York."""
OLD_GAMES = {
    "first.csv": ledger(("Ann", "a1", 700), ("Bob", "b1", -300), ("Zelda", "z1", -400)),
    "second.csv": ledger(("ann", "a2", -200), ("Zelda", "z1", 200), week=1),
}
IMPORTED = {"ann": 500, "bob": -300, "Zelda": -200}


async def set_up(room):
    await invite(room)
    assert room.read().offers("Play with friends")
    await room.do(room.admin, "stakes set", name="Friday", small_blind="10", big_blind="20")
    await room.do(room.admin, "stakes default", name="Friday")
    await room.do(room.admin, "club settings", time_zone="new york")
    for member in (room.ann, room.bob):
        await room.do(member, "bankroll")
    preview = await room.do(room.admin, "club import", file=("old.zip", zipped(OLD_GAMES)))
    assert "Import 2 games?" in preview
    assert (await confirm(room, room.admin, "Import")).done
    assert await standings(room, "ever") == IMPORTED


async def arrive(room, members, label):
    """They say that they are in, and tap the message that pings them when the night opens."""
    for member in members:
        await answer(room, member, "In")
    await until(room, time_of(card(room)))
    call = next(post for post in reversed(public(room)) if room.read(post).mentions)
    assert len(room.read(call).mentions) == len(members)
    for member in members:
        await room.click(member, label, call)


async def cash_night(room, members):
    await plan(room, room.admin, game="horse", repeat="weekly")
    assert time_of(card(room)) == FIRST_FRIDAY
    await arrive(room, members, "Join")
    await finish_hand(room, room.channel, members)
    assert [len(names) for names in seating(room)] == [7, 7]
    for thread, _ in open_tables(room):
        while "Omaha Hi/Lo" not in read_in(room, thread).game:
            await finish_hand(room, thread, members)
    await room.do(room.admin, "table close")
    for thread, _ in open_tables(room):
        await finish_hand(room, thread, members)
    recap = last_closing(room)
    assert recap.bought_in == recap.cashed_out == BUY_IN * len(members)
    return {name: net for name, (net, _, _) in recap.results.items()}


async def league_night(room, members):
    await room.do(room.admin, "night change", kind="tournament", game="holdem", name="League")
    assert time_of(card(room)) == FIRST_FRIDAY + 7 * DAY
    await arrive(room, members, "Register")
    await until(room, FIRST_FRIDAY + 7 * DAY + 10 * MINUTE)
    assert [len(names) for names in seating(room)] == [9, 8]
    while playing := [thread for thread, view in open_tables(room) if view.playing]:
        await finish_hand(room, playing[0], members, all_in=members)
    ending = last_closing(room)
    lines = places(ending.before_the_league)
    assert len(lines) == 17 and ending.bought_in == ending.cashed_out == 17 * BUY_IN
    champion = lines[0].split()[2]
    assert f"`1.` **{champion}** 206 points" in ending
    return {line.replace("🏆", "").split()[1]: last_figure(line) for line in lines}


async def goat_evening(room, members):
    await room.do(room.admin, "club settings", language="ru")
    for member in members:
        await room.do(member, "account settings", language="ru")
    await room.do(members[0], "table open", game="goat")
    for label in ("Сесть", "Готово"):
        for member in members:
            await room.click(member, label)
    while "Партия окончена" not in room.read():
        hand = room.view().hand
        member = next(one for one in members if one.id == hand.players[hand.turns[0].seat].id)
        await room.click(member, plays(room.dm(member))[0], room.dm(member))
    await room.do(members[0], "table close")
    await room.do(room.admin, "club settings", clear="language")
    rated = places(await room.do(room.ann, "leaderboard", by="rating", game="goat"))
    assert [line.split()[0] for line in rated] == ["1.", "1.", "3.", "3."]


async def disputed_hand(room):
    """It is undone, and the table plays on."""
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=FIRST_WINS, board=DRY)
    await room.play((bob, "raise", 500), (ann, "call"), *[(ann, "check"), (bob, "check")] * 3)
    await room.do(bob, "table dispute")
    await confirm(room, bob, "The last hand")
    await room.click(ann, "Undo the hand")
    assert "is undone" in await confirm(room, ann)


async def homegame(*words):
    assert await asyncio.to_thread(main, list(map(str, words))) == 0


async def restore_in_a_hand(room, copy):
    """What was lost after the copy comes back, and the hand that was open is dealt afresh."""
    ann, bob, open_hand = room.ann, room.bob, room.read().hand
    before = await room.chips(ann, bob)
    await homegame("backup", copy)
    await room.play((ann, "fold"))
    assert await room.chips(ann, bob) != before
    await room.env.bot.close()
    await homegame("restore", copy)
    await room.restart()
    assert await room.chips(ann, bob) == before
    assert f"Hand {open_hand} is void" in room.read()
    await room.do(ann, "table close")
    await finish_hand(room, room.channel, [ann, bob])
    return {name: net for name, (net, _, _) in last_closing(room).results.items()}


def last_closing(room):
    return next(one for one in map(room.read, reversed(public(room))) if one.closed)


def last_figure(line):
    figure = line.split()[-1]
    return 0 if figure == "even" else int(figure.replace(",", ""))


async def standings(room, by):
    lines = places(await room.do(room.cy, "leaderboard", by=by))
    while "Next" in buttons(page := room.last_private(room.cy)):
        await room.click(room.cy, "Next", page)
        lines += places(room.answer(room.cy))
    return {line.split()[1]: last_figure(line) for line in lines}


async def test_a_months_recaps_add_up_to_its_bankrolls_and_its_standings(
    room, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOMEGAME_DATABASE", str(room.settings.database))
    room.drawing.one_in = 1000
    members = [room.ann, room.bob, room.cy, *(room.member(f"m{number}") for number in range(14))]
    nets = Counter()

    await set_up(room)
    nets.update(await cash_night(room, members[:14]))
    nets.update(await league_night(room, members))
    await goat_evening(room, members[-4:])
    await disputed_hand(room)
    nets.update(await restore_in_a_hand(room, tmp_path / "copy.db"))
    await homegame("audit")

    assert nets.total() == 0
    assert await room.chips(*members) == [(BANKROLL + nets[one.name], 0) for one in members]
    assert await standings(room, "season") == dict(nets)
    await end_season(room)
    assert f"**{max(nets, key=nets.get)}**" in room.read().splitlines()[0]
    nets.update(IMPORTED)
    assert await standings(room, "ever") == dict(nets)
    await until(room, FIRST_FRIDAY + 14 * DAY)
    assert room.view().tournament.terms.name == "League"
