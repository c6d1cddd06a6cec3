"""Messages over an hour old, and a wall clock that is wrong about their age."""

from datetime import timedelta

import discord
import pytest

from tests.room import buttons

HOUR = 3600


def edits_since(room, mark, messages):
    paths = {f"/channels/{message.channel.id}/messages/{message.id}" for message in messages}
    requests = list(room.env.http_requests)[mark:]
    return [r.path for r in requests if r.method == "PATCH" and r.path in paths]


async def slow_hand(room):
    await room.start(room.ann, room.bob, holes=("Ks Kh", "As Ah"), rules={"Clock": "12 hours"})
    return room.table, room.dm(room.ann), room.dm(room.bob)


@pytest.mark.parametrize("restart", [False, True])
async def test_messages_over_an_hour_old_are_posted_again_and_not_edited(room, restart):
    old = await slow_hand(room)
    await room.wait(HOUR + 1)
    mark = len(room.env.http_requests)
    if restart:
        await room.restart()
    await room.play((room.bob, "raise", 40))

    assert edits_since(room, mark, old) == []
    assert room.hand(1).id != old[0].id and "Call 30" in buttons(room.hand(1))
    (own,) = room.dms(room.bob)
    assert own.id != old[2].id and own.flags.silent and room.read(own).own == "A♠ A♥"


async def test_a_younger_message_is_still_edited(room):
    table, _, own = await slow_hand(room)
    await room.wait(HOUR - 300)
    await room.play((room.bob, "raise", 40))
    assert (room.hand(1).id, room.dm(room.bob).id) == (table.id, own.id)


async def test_an_old_hand_that_is_voided_is_replaced_by_a_notice(room):
    old = await slow_hand(room)
    await room.wait(HOUR + 1)
    mark = len(room.env.http_requests)
    await room.do(room.admin, "club void", reason="Misdeal")

    assert edits_since(room, mark, old) == []
    assert "void" in room.read(room.hand(1)) and not buttons(room.hand(1))
    assert old[1].id not in [dm.id for dm in room.dms(room.ann)]


async def test_a_dm_that_discord_finds_too_old_is_posted_again(room):
    *_, own = await slow_hand(room)
    path = f"/channels/{own.channel.id}/messages/{own.id}"
    room.env.inject_error("PATCH", path, status=429, code=30046, times=None)
    await room.play((room.bob, "raise", 40))
    (new,) = room.dms(room.bob)
    assert new.id != own.id


def set_clock(patch, hours):
    """The host's clock only. Discord's stays right."""
    right = discord.utils.utcnow
    patch.setattr(discord.utils, "utcnow", lambda: right() + timedelta(hours=hours))


@pytest.mark.parametrize("hours", [-2, 2])
async def test_a_step_of_the_clock_neither_hides_nor_moves_the_table(room, monkeypatch, hours):
    await room.seat(room.ann)
    table = room.table.id
    with monkeypatch.context() as patch:
        set_clock(patch, hours)
        await room.do(room.bob, "table join")
        assert "bob" in room.read() and room.table.id == table


async def test_a_clock_set_forward_does_not_end_a_tokens_life(room, monkeypatch):
    await room.seat(room.ann)
    with monkeypatch.context() as patch:
        set_clock(patch, 2)
        mark = len(room.env.http_requests)
        await room.click(room.bob, "Join")
        assert "bob" in room.read() and edits_since(room, mark, [room.table]) == []
