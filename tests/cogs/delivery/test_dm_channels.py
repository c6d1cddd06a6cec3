"""Opening DMs at a pace that Discord accepts."""

import pytest
import simcord

OPEN = "/users/@me/channels"
HOLES = ("Ks Kh", "As Ah")


def opened(room):
    return [int(r.json["recipient_id"]) for r in room.env.http_requests if r.path == OPEN]


async def second_table(room, *members):
    """Returns the answers to their joining."""
    side = room.guild.create_text_channel("side")
    await room.do(members[0], "table open", channel=side, game="holdem")
    return [await room.do(member, "table join", channel=side) for member in members]


async def test_a_dm_is_opened_at_join_and_not_again_at_the_deal(room):
    await room.seat(room.ann, room.bob)
    assert opened(room) == [room.ann.id, room.bob.id]
    await room.do(room.ann, "table start")
    assert len(opened(room)) == 2 and room.dms(room.ann) and room.dms(room.bob)


async def test_no_dm_is_opened_for_a_member_who_turned_them_off(room):
    await room.do(room.bob, "account settings", dms=False)
    await room.start(room.ann, room.bob)
    assert opened(room) == [room.ann.id]


async def test_a_dm_that_fails_to_open_at_join_costs_neither_the_seat_nor_the_cards(room):
    room.env.inject_error("POST", OPEN, status=503)
    await room.start(room.ann, room.bob, holes=HOLES)
    assert room.read(room.dm(room.ann)).own == "K♠ K♥"


async def test_opening_too_fast_pauses_it_at_every_table_and_cards_come_by_the_panel(room):
    room.env.inject_error("POST", OPEN, status=400, code=40003)
    await room.start(room.ann, room.bob, holes=HOLES)
    (answer,) = await second_table(room, room.cy)

    assert opened(room) == [room.ann.id]
    assert not answer.promises_dm and "shown here" in answer
    assert room.read(room.panel(room.ann)).own == "K♠ K♥"
    assert room.read(room.panel(room.bob)).own == "A♠ A♥"

    await room.do(room.ann, "table pause")
    await room.wait(601)
    assert (await room.do(room.admin, "table join")).promises_dm
    assert room.admin.id in opened(room)


async def test_a_pause_leaves_open_dms_working(room):
    await room.seat(room.ann)
    room.env.inject_error("POST", OPEN, status=400, code=40003)
    await room.do(room.bob, "table join")
    await room.do(room.ann, "table start")
    assert room.dms(room.ann) and not room.dms(room.bob)


@pytest.mark.parametrize("at", ["the opening", "the first message"])
async def test_a_spam_flag_stops_the_opening_of_dms_and_tells_the_operator_once(
    room, no_logged_errors, at
):
    path = OPEN if at == "the opening" else f"/channels/{room.ann.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=403, code=20026, times=None)
    await room.start(room.ann, room.bob, holes=HOLES)
    assert room.read(room.panel(room.ann)).own == "K♠ K♥"
    await room.play((room.bob, "fold"))
    await room.do(room.ann, "table pause")
    await room.wait(3 * 3600)
    (answer,) = await second_table(room, room.cy)

    assert not answer.promises_dm and room.cy.id not in opened(room)
    assert sum(request.path == path for request in room.env.http_requests) == 1
    assert "flagged this bot as spam" in no_logged_errors.pop()


async def test_a_slow_turn_that_no_dm_can_tell_of_is_pinged(room):
    room.env.inject_error("POST", OPEN, status=400, code=40003)
    await room.start(room.ann, room.bob, rules={"Clock": "12 hours"})
    await room.wait(61)
    assert any(room.read(post).endswith("it's your turn.") for post in room.posts)


async def test_a_dm_channel_that_is_gone_is_opened_again(room):
    backend = room.env.backend
    await room.start(room.ann, room.bob)
    del backend.channels[backend.dm_channels.pop(room.ann.id)]
    room.stack("Qs Qh", "Qd Qc")
    await room.play((room.bob, "fold"))
    await room.wait(1)

    assert opened(room).count(room.ann.id) == 2
    (message,) = backend.messages[backend.dm_channels[room.ann.id]].values()
    dm = room.read(simcord.ResponseMessage(room.env, message))
    assert (dm.hand, dm.own) == (2, "Q♦ Q♣")
