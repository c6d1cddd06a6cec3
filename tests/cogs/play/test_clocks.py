"""The time bank that starts by itself, and a practice table's lack of a clock."""

import sqlite3
from contextlib import closing

import pytest

from tests.cogs.steps.club import delete
from tests.cogs.steps.poker import DRY, crowd
from tests.room import buttons

HOUR = 3600


async def spend_bobs_bank(room):
    """He is left to act on the flop, with ten seconds of it gone."""
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, board=DRY)
    await room.play((bob, "call"), (ann, "check"), (ann, "bet", 20))
    await room.wait(55)
    return ann, bob


async def has_bank(room, member):
    """On their turn, once it is late enough for the ping that offers it."""
    assert room.to_act == member.name
    await room.wait(16)
    return "More time" in buttons(room.posts[-1])


async def test_it_starts_by_itself_once_for_a_player_who_has_chosen_to_play(room):
    _, bob = await spend_bobs_bank(room)
    assert "bob's time bank starts" in room.read() and room.to_act == "bob"
    await room.click(bob, "Play here", room.dm(bob))
    assert "using your time bank" in room.read(room.dm(bob))
    await room.wait(34)
    assert not room.read().timed_out
    await room.wait(2)
    assert room.read(room.hand(1)).timed_out == {"bob"}


async def test_a_blind_alone_does_not_start_it_and_nor_does_the_turn_after_a_timeout(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, board=DRY)
    await room.play((bob, "call"))
    await room.wait(46)
    assert room.read().timed_out == {"ann"} and room.read().street == "flop"
    await room.wait(45)
    assert "ann ran out of time twice" in room.read() and "time bank" not in room.read()


async def test_it_is_not_refilled_by_a_restart_or_by_rejoining(room):
    ann, bob = await spend_bobs_bank(room)
    await room.do(bob, "table leave")
    await room.restart()
    await room.do(bob, "table join")
    if room.to_act == "ann":
        await room.play((ann, "call"))
    assert not await has_bank(room, bob)


async def test_it_is_not_refilled_by_a_split_even_from_the_waiting_list(room):
    ann, bob = await spend_bobs_bank(room)
    await room.do(ann, "table pause")
    await room.do(bob, "table leave")
    await room.do(ann, "table game", game="domino-poker")
    members = [*crowd(room, 4), bob]
    for member in members[1:]:
        await room.do(member, "table join")
    await room.do(ann, "table split", game="domino-poker")
    assert room.time_bank(bob) < room.time_bank(members[1])


async def test_a_deletion_leaves_no_trace_of_a_spent_bank(room):
    _, bob = await spend_bobs_bank(room)
    await room.do(bob, "table leave")
    assert stored_banks(room) == 1
    await delete(room, bob)
    assert stored_banks(room) == 0
    await room.do(room.cy, "table join")
    assert stored_banks(room) == 0


def stored_banks(room):
    with closing(sqlite3.connect(room.settings.database)) as database:
        query = "SELECT count(*) FROM tables, json_each(state, '$.spent_banks')"
        return database.execute(query).fetchone()[0]


async def practise(room, clock=None, **options):
    """It is ann's turn, against a computer."""
    await room.seat(room.ann, practice=True, **options)
    await room.do(room.ann, "table addbot", level="easy")
    if clock:
        await room.set_rules(room.ann, Clock=clock)
    room.rng.coming.append({0: "As"})
    await room.do(room.ann, "table start")
    assert room.to_act == "ann"


async def test_a_lone_player_has_no_clock_and_the_table_still_closes_when_idle(room):
    await practise(room)
    await room.wait(2 * HOUR - 60)
    assert (room.read().hand, room.to_act, room.read().deadline) == (1, "ann", None)
    assert len(room.posts) == 1, "Nobody is pinged."
    await room.wait(61)
    assert room.read().closed


@pytest.mark.parametrize(
    ("seats", "clock", "seconds"), [(6, None, 45), (2, None, 45), (6, "12 hours", 12 * HOUR)]
)
async def test_a_second_person_seated_or_waiting_starts_a_whole_clock(room, seats, clock, seconds):
    await practise(room, clock, seats=seats)
    await room.wait(HOUR)
    await room.do(room.bob, "table join")
    assert room.read().deadline
    await room.wait(seconds - 1)
    assert not room.read().timed_out
    await room.wait(2)
    assert "ann" in room.read(room.hand(1)).timed_out


async def test_the_clock_stops_again_when_the_second_person_leaves(room):
    await practise(room)
    await room.do(room.bob, "table join")
    await room.wait(30)
    await room.do(room.bob, "table leave")
    await room.wait(600)
    assert (room.read().hand, room.to_act, len(room.posts)) == (1, "ann", 1)


async def test_a_lone_player_who_sits_out_keeps_their_seat(room):
    await practise(room)
    await room.do(room.ann, "table sitout")
    await room.play((room.ann, "fold"))
    await room.wait(HOUR)
    assert "Welcome back" in await room.do(room.ann, "table back")


async def test_a_practice_tournaments_blinds_wait_for_a_lone_player(room):
    ann = room.ann
    await room.do(ann, "tournament open", practice=True, seats=2)
    await room.do(ann, "tournament register")
    room.rng.coming.append({0: "As"})
    await room.do(ann, "table addbot", level="easy")
    await room.wait(3 * HOUR)
    await room.play((ann, "fold"))
    assert room.read().hand > 1 and room.read().level == 1
