from random import Random

import pytest

from tests.cogs.steps.club import board
from tests.cogs.steps.limits import check_message
from tests.cogs.steps.poker import DRY
from tests.cogs.steps.tournament import begin_tournament
from tests.room import buttons, said


@pytest.mark.long
async def test_nine_with_a_late_entry_a_reentry_and_a_restart_at_every_level(room):
    room.drawing.one_in = 10
    rng, players = Random(1), [room.member(f"p{number}") for number in range(9)]
    named, (host, *_, late) = {player.name: player for player in players}, players
    for player in players:
        await room.do(player, "account settings", dms=False)
    await room.do(host, "tournament open", length="30m", seats=9, reentries=1, bounty=True)
    for player in players[:8]:
        await room.click(player, "Register for 1,000")
    room.rng.coming.append({7: "As"})
    room.stack("Ah Ad", "8c 4d", *(f"{rank}h {rank}s" for rank in "34568T"), board=DRY)
    await room.do(host, "tournament start")
    await room.do(late, "tournament register")
    await room.play(*((player, "fold") for player in players[2:8]))
    await room.all_in(*players[:2])
    assert "p1 is knocked out by p0, for a bounty of 250" in room.read(room.hand(1))
    assert said(await room.click(players[1], "Re-enter for 1,000")).registered

    levels = [1]
    while table := room.view():
        event = table.tournament
        assert sum(seat.stack for seat in table.seats) == 10 * event.stack
        if event.moment.number != levels[-1]:
            levels.append(event.moment.number)
            await room.restart()
            assert room.view().tournament.moment.number == levels[-1]
        if table.playing:
            await room.do(named[room.to_act], "allin" if rng.random() < 0.22 else "fold")
        await room.wait(14)
    assert levels == list(range(1, len(levels) + 1)) and len(levels) > 3

    closing = room.read()
    check_message(room, room.table)
    assert closing.count("🏆 **") == 1 and (closing.bought_in, closing.cashed_out, closing.net) == (
        10_000,
        10_000,
        0,
    )
    chips = await room.chips(*players)
    assert sum(bankroll for bankroll, _ in chips) == 90_000 and not any(held for _, held in chips)
    best = max(bankroll for bankroll, _ in chips) - 10_000
    assert (await board(room, by="season"))[0].endswith(f"+{best:,}")
    assert "Tournaments: **1**" in await room.do(late, "stats")
    assert "tournament" in await room.do(host, "hand", number=1)
    assert (await room.do(host, "verify", number=1)).verified
    assert "Export PHH" in await room.do(host, "history", export="stars")


async def test_of_those_knocked_out_together_the_larger_stack_is_higher_and_equals_share(room):
    players = [room.member(f"p{number}") for number in range(5)]
    await begin_tournament(room, *players)
    room.stack("Kh Kd", "Qh Qd", "5h 4d", "5s 4c", "Ah Ad", board=DRY)
    await room.play((players[2], "raise", 500), *((players[n], "fold") for n in (3, 4, 0, 1)))
    await room.all_in(*(players[n] for n in (3, 4, 0, 1, 2)))
    # p0 began with less than p3 and p4, and p1 with less still; p2 had the most, and survives.
    assert [e.place for e in room.view().tournament.entrants] == [1, 2, 3, 3, 5]
    status = await room.do(players[0], "tournament status")
    assert (
        "`3.` **p3** · out" in status and "`3.` **p4** · out" in status and "`5.` **p1**" in status
    )
    assert "3,250 and 1,750" in status
    assert "no re-entry" in await room.do(players[1], "tournament register")


async def test_equal_stacks_share_the_prizes_of_their_places(room):
    players = [room.member(f"p{number}") for number in range(5)]
    await begin_tournament(
        room, *players, holes=("Ah Ad", "Kh Kd", "Qh Qd", "5h 4d", "5s 4c"), buyin="401"
    )
    await room.all_in(*players[2:], *players[:2])
    nets = [bankroll - 10_000 + 401 for bankroll, _ in await room.chips(*players)]
    assert sum(nets) == 2005 and nets[0] > 1200 and max(nets[1:]) - min(nets[1:]) <= 1
    assert room.read().before_the_league.count("`2.`") == 4
    await room.click(players[1], "Same again")
    assert "Register for 401" in buttons(room.table)


async def test_a_deal_takes_everyone_and_pays_by_icm(room):
    ann, bob, cy = players = room.ann, room.bob, room.cy
    await begin_tournament(room, *players)
    stack = room.read().stacks["cy"]
    assert (await room.do(ann, "tournament chop")).waits_for_hand
    await room.play((cy, "raise", stack // 2), (ann, "allin"), (bob, "fold"), (cy, "fold"))
    assert "**cy** 500" in await room.do(bob, "tournament chop")
    stale = room.last_private(bob)
    await room.click(ann, "Accept the deal")
    await room.click(cy, "Play on")
    assert room.read().hand == 2
    assert "already offered" in await room.do(ann, "tournament chop")

    await room.do(bob, "tournament chop")
    await room.play((ann, "fold"), (bob, "fold"))
    stacks = [room.read(room.hand(2)).stacks[player.name] for player in players]
    await room.restart()
    assert "no longer on offer" in said(await room.click(bob, "Accept the deal", stale))
    for player in players:
        await room.click(player, "Accept the deal", room.hand(2))
    # With one prize, a stack's chance of it is its share of the chips.
    paid = [bankroll - 9000 for bankroll, _ in await room.chips(*players)]
    assert sum(paid) == 3000
    assert all(abs(chips - own * 1000 / stack) < 1 for chips, own in zip(paid, stacks, strict=True))


async def test_buy_ins_are_held_in_escrow_and_go_back_when_it_is_called_off(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    refusals = {
        "15 minutes to 8 hours": {"length": "5"},
        "400 to 2,000": {"buyin": "5k"},
        "as a time. Try 20:30": {"start": "teatime"},
    }
    for cause, options in refusals.items():
        assert cause in await room.do(ann, "tournament open", **options)
    await room.do(ann, "tournament open", game="irish", start="in 3h", buyin="500")
    for member in (ann, bob, cy):
        await room.do(member, "tournament register")
    await room.do(cy, "tournament unregister")
    assert await room.chips(ann, cy) == [(9500, 500), (10_000, 0)]
    await room.wait(3 * 3600 - 5)
    assert room.read().hand != 1
    await room.wait(6)
    assert "Irish Poker" in room.read(room.hand(1))
    assert any(room.read(post).endswith("under way.") for post in room.posts)

    for command, options in (("topup", {"amount": "5"}), ("game", {"game": "omaha"})):
        assert "are fixed" in await room.do(ann, f"table {command}", **options)
    assert "closes when it is won" in await room.do(ann, "table close")
    assert "can't take your buy-in back" in await room.do(bob, "tournament unregister")
    for member in (ann, bob):
        await room.do(member, "tournament cancel")
        await room.click(member, "Yes, cancel it", room.last_private(member))
    assert await room.chips(ann, bob) == [(10_000, 0)] * 2
    assert "Every buy-in goes back" in room.read() and "void" in room.read(room.hand(1))

    await room.do(ann, "tournament open", start="in 10m")
    await room.do(ann, "tournament register")
    await room.wait(601)
    assert "Too few" in room.read() and await room.chips(ann) == [(10_000, 0)]


async def test_an_absent_player_is_blinded_off_and_a_pause_stops_the_level(room):
    ann, bob = room.ann, room.bob
    await begin_tournament(room, ann, bob, length="15m")
    await room.do(ann, "table pause")
    await room.wait(590)
    await room.do(bob, "table resume")
    event = room.view().tournament
    assert event.moment.number == 1
    assert "folded and your blinds posted" in await room.do(bob, "table leave")
    for _ in range(3):
        await room.play((ann, "call"))
    own = {seat.player.name: seat.stack for seat in room.view().seats}
    assert own["bob"] < event.stack - 3 * event.moment.level.big_blind
    await room.click(bob, "I'm back")
    await room.play((ann, "call"))
    assert room.to_act == "bob"
