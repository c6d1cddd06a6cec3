"""After a match of Goat, its losers can give their seats to those who are waiting."""

import pytest

from tests.cogs.steps.goat import begin_match
from tests.cogs.steps.limits import check_message
from tests.room import buttons, said

FISH = ("1-1", "1-0", "2-0", "2-1 on 2", "3-1", "4-3", "4-1 on 4", "5-1", "6-5", "6-1 on 6")
"""Laid in turn, these block the line with 120 left in the hands, which ends a match to 100."""
_LAID = [" ".join(play[:3] for play in FISH[place::4]) for place in range(4)]
_HEAVY, _LIGHT = (
    ("6-6 6-4 5-4 6-3", "5-5 4-4 6-2 5-3 5-2"),
    ("0-0 3-0 4-0 5-0", "6-0 2-2 3-2 4-2 3-3"),
)
STAY = "Winners stay on"


def hands(goat):
    """In which the side of that place loses."""
    first, second = (_HEAVY, _LIGHT) if goat == 0 else (_LIGHT, _HEAVY)
    rest = first[0], second[0], first[1], second[1]
    return [f"{laid} {kept}" for laid, kept in zip(_LAID, rest, strict=True)]


async def lay_the_fish(room, four):
    for turn, tile in enumerate(FISH):
        assert (await room.do(four[turn % 4], "tile", tile=tile)).move
    assert room.read().match_over


async def play_match(room, four, goat=0):
    await begin_match(room, four, hands(goat))
    await lay_the_fish(room, four)


async def queue(room, *names):
    members = [room.member(name) for name in names]
    for member in members:
        assert "waiting list" in await room.do(member, "table join")
    return members


def seated(room):
    return [seat.player.name for seat in room.view().seats]


def line(room):
    return [player.name for player in room.view().waiting]


def offers(room):
    """By member, the pings that hold a seat."""
    pings = (post for post in room.posts if "a seat is free" in room.read(post))
    return {int(room.read(post).mentions[0][2:-1]): post for post in pings}


@pytest.fixture
async def four(room):
    members = [room.ann, room.bob, room.cy, room.member("dee")]
    await room.seat(*members, game="goat")
    return members


async def test_one_tap_rotates_the_losers_for_the_night_and_a_host_who_loses_stays_host(room, four):
    ann, bob, cy, dee = four
    await room.set_chips(ann, "Wager", "100")
    eve, fay, gus = await queue(room, "eve", "fay", "gus")
    assert STAY not in buttons(room.table)
    await play_match(room, four)
    assert STAY in buttons(room.dm(ann)) and STAY not in buttons(room.dm(bob))
    assert "Only the host" in said(await room.click(bob, STAY))
    await room.click(cy, "Ready, for 100")

    await room.restart()
    assert "the losers of each match give their seats" in said(await room.click(ann, STAY))
    assert (seated(room), line(room)) == (["bob", "dee"], ["eve", "fay", "gus", "ann", "cy"])
    assert await room.chips(*four) == [(9900, 0), (10100, 0)] * 2
    assert "ann goes to the back of the line" in room.read()
    assert "waits for **eve** and **fay** to tap **Join**" in room.read()
    check_message(room, room.table)
    assert set(offers(room)) == {eve.id, fay.id}
    for member in (eve, fay):
        await room.click(member, "Join", offers(room)[member.id])
    assert "**eve** & **fay** against **bob** & **dee**" in room.read()

    await room.restart()
    await play_match(room, [eve, bob, fay, dee], goat=1)
    assert (seated(room), line(room)) == (["eve", "fay"], ["gus", "ann", "cy", "bob", "dee"])
    assert set(offers(room)) == {gus.id, ann.id} and room.view().host.id == ann.id
    assert room.read(room.dm(bob)).match_over and "on the waiting list" in room.read(room.dm(bob))


async def test_with_one_waiting_only_the_partner_who_has_sat_longer_gets_up(room, four):
    ann, bob, cy, dee = four
    await room.more(ann, "Host…", STAY)
    (eve,) = await queue(room, "eve")
    await play_match(room, four)
    assert (seated(room), line(room)) == (["bob", "cy", "dee"], ["eve", "ann"])
    await room.do(eve, "table join")
    await play_match(room, [eve, bob, cy, dee])
    assert (seated(room), line(room)) == (["eve", "bob", "dee"], ["ann", "cy"])


async def test_the_winners_cannot_begin_without_the_next_in_line_until_the_offer_lapses(room, four):
    ann, bob, _, _ = four
    await room.more(ann, "Host…", STAY)
    await queue(room, "eve")
    ready = buttons(room.table)["Ready"]
    await play_match(room, four, goat=1)
    assert "Ready" not in buttons(room.table)
    assert "waits for eve to sit down" in said(await room.press(ann, ready))
    await room.wait(121)
    assert set(offers(room)) == {bob.id}
    await room.do(bob, "table leave")
    assert "Ready" in buttons(room.table)


async def test_nobody_gets_up_once_it_is_off_or_for_someone_who_comes_after_the_match(room, four):
    ann = four[0]
    await room.more(ann, "Host…", STAY)
    await play_match(room, four)
    await queue(room, "eve")
    assert len(seated(room)) == 4 and "Winners stay on, and the losers" in room.read()
    await room.more(ann, "Host…", f"✓ {STAY}")
    await play_match(room, four)
    assert line(room) == ["eve"] and STAY in buttons(room.table)
    await begin_match(room, four)
    assert STAY not in buttons(room.table)


@pytest.mark.parametrize("how", ["leaves", "lapses"])
async def test_a_host_in_the_line_hosts_until_they_drop_out_of_it(room, four, how):
    ann, bob, _, _ = four
    await room.more(ann, "Host…", STAY)
    (eve,) = await queue(room, "eve")
    await play_match(room, four)
    await room.do(eve, "table join")
    await room.wait(11 * 60)
    assert "Only the host, ann" in await room.do(bob, "table close")
    if how == "leaves":
        await room.do(ann, "table leave")
    else:
        await room.do(eve, "table leave")
        await room.wait(121)
    assert line(room) == [] and room.view().host.name in seated(room)


async def test_a_substitute_takes_the_place_and_the_partner_of_the_one_they_played_for(room, four):
    ann, bob, cy, dee = four
    await room.more(ann, "Host…", STAY)
    eve, fay = await queue(room, "eve", "fay")
    await begin_match(room, four)
    await room.do(bob, "table sitout")
    room.stack(*hands(0))
    await room.do(room.admin, "table pause")
    await room.do(room.admin, "club void", reason="So that a substitute is dealt in")
    # The admin's announcement may come before the table's new message, or after it.
    (table,) = (post for post in room.posts if "Substitute" in buttons(post))
    await room.click(eve, "Substitute", table)
    await room.do(room.admin, "table resume")
    await lay_the_fish(room, [ann, eve, cy, dee])
    await room.do(fay, "table join")
    assert "**fay** & **cy** against **eve** & **dee**" in room.read() and line(room) == ["ann"]


async def test_a_practice_table_seats_the_next_in_line_by_itself(room):
    four = [room.ann, room.bob, room.cy, room.member("dee")]
    await room.seat(*four, game="goat", practice=True)
    await queue(room, "eve")
    await play_match(room, four)
    await room.click(room.ann, STAY, room.dm(room.ann))
    assert (seated(room), line(room)) == (["eve", "bob", "cy", "dee"], ["ann"])
