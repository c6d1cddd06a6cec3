"""A member who has been removed from the server does not play on by DM."""

import pytest

from tests.room import buttons, said

MINUTE, HOUR = 60, 3600


def asked_about(room):
    start = f"/guilds/{room.guild.id}/members/"
    paths = (request.path for request in room.env.http_requests if request.method == "GET")
    return [int(path.removeprefix(start)) for path in paths if path.startswith(start)]


async def slow_hand(room):
    await room.start(room.ann, room.bob, rules={"Clock": "12 hours"})


@pytest.mark.parametrize("restart", [False, True])
async def test_a_removed_member_finishes_the_hand_by_dm_and_is_then_paid_out(room, restart):
    await slow_hand(room)
    room.guild.remove_member(room.bob)
    if restart:
        await room.restart()
    await room.wait(11 * MINUTE)

    await room.click(room.bob, "Call 5", room.dm(room.bob))
    await room.play((room.ann, "raise", 30))
    await room.click(room.bob, "Fold", room.dm(room.bob))
    assert await room.chips(room.ann, room.bob) == [(9000, 1010), (9990, 0)]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50001), (404, 10004)])
async def test_no_other_failure_unseats_anybody(room, status, code):
    room.env.inject_error("GET", "/guilds/*/members/*", status=status, code=code, times=None)
    await room.seat(room.ann, room.bob)
    await room.wait(11 * MINUTE)
    assert room.bob.id in asked_about(room)
    assert await room.chips(room.bob) == [(9000, 1000)]


async def test_only_seated_people_who_are_not_seen_in_the_server_are_asked_about(room):
    await slow_hand(room)
    await room.do(room.cy, "bankroll")
    for _ in range(4):
        await room.wait(4 * MINUTE)
        await room.do(room.ann, "bankroll")
    assert set(asked_about(room)) == {room.bob.id}


async def test_someone_who_does_nothing_is_asked_about_hourly(room):
    await slow_hand(room)
    await room.wait(2 * HOUR)
    before = asked_about(room).count(room.bob.id)
    await room.wait(6 * HOUR)
    assert 5 <= asked_about(room).count(room.bob.id) - before <= 6


async def busted(room, opening, **options):
    """Bob loses everything, playing from his DM."""
    await room.do(room.ann, f"{opening} open", game="holdem", **options)
    for member in (room.ann, room.cy, room.bob):
        await room.do(member, "table join")
    room.rng.coming.append({2: "As"})
    room.stack("As Ah", "8c 4d", "7s 2h", board="Kd 9c 5h 3s Jd")
    await room.do(room.ann, f"{opening} start")
    await room.click(room.bob, "Play here", room.dm(room.bob))
    await room.all_in(room.bob, room.ann)
    await room.play((room.cy, "fold"))


@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize(
    ("opening", "options", "label"),
    [("table", {}, "Rebuy"), ("tournament", {"reentries": 1}, "Re-enter for 1,000")],
)
async def test_only_a_member_can_buy_in_again_from_a_dm(room, removed, opening, options, label):
    await busted(room, opening, **options)
    if removed:
        room.guild.remove_member(room.bob)
    offer = next(dm for dm in reversed(room.dms(room.bob)) if label in buttons(dm))
    answer = said(await room.click(room.bob, label, offer))

    assert (answer.refusal == "left the server") == removed
    ((bankroll, _),) = await room.chips(room.bob)
    assert bankroll == (9000 if removed else 8000)


async def test_a_removed_member_cannot_come_back_to_a_tournament(room):
    await room.do(room.ann, "tournament open", seats=2)
    for member in (room.ann, room.bob):
        await room.do(member, "tournament register")
    await room.click(room.bob, "Play here", room.dm(room.bob))
    await room.do(room.ann, "table pause")
    await room.do(room.bob, "table sitout")
    room.guild.remove_member(room.bob)

    answer = said(await room.click(room.bob, "I'm back", room.dm(room.bob)))
    assert answer.refusal == "left the server"
    assert "I'm back" in buttons(room.dms(room.bob)[0])
