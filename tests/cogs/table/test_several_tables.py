"""A cash night at several tables."""

import csv

from tests.cogs.steps.poker import crowd
from tests.cogs.steps.tables import (
    calls_to,
    finish_hand,
    lose_the_channel,
    open_tables,
    read_in,
    seating,
    thread_of,
)
from tests.room import buttons, said


async def two_tables(room, count=8, seats=6, **options):
    """Those past `seats` wait, and buy in once the host has opened the second table."""
    members = crowd(room, count)
    await room.seat(*members[:seats], seats=seats, **options)
    for member in members[seats:]:
        assert (await room.do(member, "table join")).place_in_line
    await room.click(room.ann, "Open a second table")
    for member in members[seats:]:
        await room.do(member, "table topup", thread_of(room, member))
    return members


def stack_of(room, member):
    seats = (seat for _, view in open_tables(room) for seat in view.seats)
    return next(seat.stack for seat in seats if seat.player.id == member.id)


async def close_all(room, members):
    await room.do(room.ann, "table close")
    for thread, _ in open_tables(room):
        await finish_hand(room, thread, members)


async def test_fourteen_play_at_two_tables_with_a_late_arrival_a_move_and_a_merge(room):
    members = crowd(room, 14)
    ann, late, buyins = room.ann, members[13], [400 + 100 * place for place in range(10)]
    await room.start(*members[:10], buyins=buyins)
    assert not room.read().offers("Open a second table")
    for member in members[10:13]:
        await room.do(member, "table join")
    assert said(await room.click(members[1], "Open a second table")).refusal == "not the host"
    (offer,) = [post for post in room.posts if room.read(post).mentions]
    assert room.read(offer).mentions == [f"<@{ann.id}>"]
    await room.click(ann, "Open a second table", offer)
    await finish_hand(room, room.channel, members)

    (first, _), (second, _) = open_tables(room)
    assert [len(names) for names in seating(room)] == [7, 6]
    assert f"<#{first.id}>" in room.read() and f"<#{second.id}>" in room.read()
    assert read_in(room, first).hand and read_in(room, second).hand
    for member in members[:13]:
        thread = thread_of(room, member)
        assert calls_to(room, member) == [thread.id]
        assert member.id in room.env.backend.channels[thread.id].thread_members
    for member in members[10:13]:
        thread = thread_of(room, member)
        call = next(post for post in thread.history() if "Buy in" in buttons(post))
        await room.click(member, "Buy in", call)

    joined = await room.do(late, "table join", buyin="750")
    assert joined.seated_with == 750 and joined.offers("Go to your table")
    assert calls_to(room, late) == [second.id]

    mover = next(one for one in members[1:10] if thread_of(room, one).id == first.id)
    assert "You move to table 2" in await room.do(mover, "table move", first)
    await room.restart()
    assert thread_of(room, mover).id == first.id
    before = sum(map(sum, await room.chips(*members)))
    await finish_hand(room, first, members)
    assert calls_to(room, mover) == [first.id, second.id]
    assert (await room.chips(mover))[0][1] == stack_of(room, mover)
    assert sum(map(sum, await room.chips(*members))) == before

    assert "No two tables would fit" in await room.do(ann, "table merge")
    leavers = [one for one in members[1:10] if one is not mover][:4]
    for member in leavers:
        await room.do(member, "table leave")
    for thread in (first, second):
        await finish_hand(room, thread, members)
    await room.click(ann, "Merge tables")
    await finish_hand(room, min(open_tables(room), key=lambda t: len(t[1].seats))[0], members)
    assert [len(names) for names in seating(room)] == [10]

    await close_all(room, members)
    (recap,) = [room.read(post) for post in room.posts if room.read(post).results]
    bought = dict(zip(members, [*buyins, 1000, 1000, 1000, 750], strict=True))
    assert {name: row[1] for name, row in recap.results.items()} == {
        member.name: chips for member, chips in bought.items()
    }
    held = await room.chips(*members)
    assert held == [(10000 + recap.results[member.name][0], 0) for member in members]
    assert not any(room.read(post).results for t in room.channel.threads for post in t.history())
    for place in (room.channel, first):
        ((_, ledger),) = (await room.do(late, "recap", place)).files
        assert len(list(csv.DictReader(ledger.splitlines()))) == 14


async def test_a_move_to_a_full_table_or_to_none_is_refused_and_takes_no_chips(room):
    await room.seat(room.bob, room.cy)
    assert "only one table" in await room.do(room.bob, "table move")
    await room.do(room.bob, "table close")
    members = await two_tables(room, seats=4)
    other = next(t for t, _ in open_tables(room) if t.id != thread_of(room, room.ann).id)
    before = await room.chips(*members)
    assert "No other table has a free seat" in await room.do(room.ann, "table move")
    assert "Table 2 has no free seat" in await room.do(room.ann, "table move", other)
    assert (await room.do(room.bob, "table move")).refusal == "not seated"
    assert (await room.do(members[1], "table move", member=room.ann)).refusal == "not the host"
    assert await room.chips(*members) == before


async def test_whoever_chooses_to_move_waits_for_the_big_blind_and_one_who_is_moved_does_not(room):
    members = await two_tables(room)
    (first, _), (second, _) = open_tables(room)
    chooser, moved = [one for one in members[1:6] if thread_of(room, one).id == first.id][:2]
    await room.do(chooser, "table move")
    await room.do(room.ann, "table move", member=moved)
    await finish_hand(room, first, members)
    assert read_in(room, second).awaiting_blind >= {chooser.name}
    assert moved.name in read_in(room, second).stacks.keys() - read_in(room, second).awaiting_blind


async def test_the_hosts_changes_and_kicks_hold_at_every_table(room):
    members = await two_tables(room)
    away = next(
        one for one in members[1:] if thread_of(room, one).id != thread_of(room, room.ann).id
    )
    await room.do(room.ann, "table game", thread_of(room, room.ann), game="omaha")
    await room.do(room.ann, "table kick", member=away)
    for thread, _ in open_tables(room):
        await finish_hand(room, thread, members)
    for thread, _ in open_tables(room):
        assert "Omaha" in read_in(room, thread).game
        assert (await room.do(away, "table join", thread)).refusal == "kicked"
    await room.do(room.ann, "table pause")
    assert all(read_in(room, thread).paused for thread, _ in open_tables(room))
    await room.click(room.ann, "Resume")
    assert not any(read_in(room, thread).paused for thread, _ in open_tables(room))


async def test_a_full_night_is_offered_another_table_which_is_evened_up(room):
    members = await two_tables(room, seats=5)
    more = [room.member(f"late{number}") for number in range(4)]
    for member in more:
        await room.do(member, "table join")
    assert [len(names) for names in seating(room)] == [5, 5]
    await room.click(room.ann, "Open another table")
    for thread, _ in open_tables(room)[:2]:
        await finish_hand(room, thread, [*members, *more])
    assert [len(names) for names in seating(room)] == [4, 4, 4]


async def test_a_deleted_thread_is_made_again_and_its_hand_goes_on(room):
    members = await two_tables(room)
    thread, view = open_tables(room)[0]
    await lose_the_channel(room, thread)
    again, now = open_tables(room)[0]
    assert again.id != thread.id and read_in(room, again).hand == view.hand.number
    assert calls_to(room, next(m for m in members if m.id == now.seats[0].player.id)) == [again.id]


async def test_a_deleted_channel_checks_every_hand_down_and_pays_everyone(room):
    members = await two_tables(room)
    hands = [view.hand.number for _, view in open_tables(room)]
    other = room.guild.create_text_channel("other")
    await lose_the_channel(room)
    held = await room.chips(*members)
    assert sum(bankroll for bankroll, _ in held) == 80000 and held != [(10000, 0)] * 8
    for number in hands:
        assert not (await room.do(room.ann, "hand", other, number=number)).void


async def test_a_suspension_or_a_deletion_reaches_a_member_in_any_thread(room):
    members = await two_tables(room)
    gone, thread = members[1], thread_of(room, members[1])
    assert "Leave it first" in await room.do(gone, "account delete")
    await room.do(room.admin, "club suspend", member=gone, reason="rude")
    await finish_hand(room, thread, members)
    assert all(gone.name not in names for names in seating(room))
    await room.do(gone, "account delete")
    await room.click(gone, "Delete my data", room.last_private(gone))
    await close_all(room, members)
    assert "Former member" in room.read().results and gone.name not in room.read().results


async def test_a_player_goes_on_playing_from_their_dms_after_a_move(room):
    members = await two_tables(room)
    first, mover = thread_of(room, members[1]), members[1]
    await room.click(mover, "Play here", room.dm(mover))
    await room.do(room.ann, "table move", member=mover)
    await finish_hand(room, first, members)
    assert "You're at table" in room.read(room.dm(mover))
    for _ in range(2):
        await finish_hand(room, thread_of(room, mover), members)
    assert room.read(room.dm(mover)).offers("More…")


async def test_where_threads_are_not_allowed_the_table_deals_on(room):
    members = crowd(room, 8)
    await room.start(*members[:6], seats=6)
    for member in members[6:]:
        await room.do(member, "table join")
    path = f"/channels/{room.channel.id}/threads"
    room.env.inject_error("POST", path, status=400, code=160006, times=None)
    assert "couldn't make a thread" in said(await room.click(room.ann, "Open a second table"))
    await finish_hand(room, room.channel, members)
    assert room.read().hand == 2
