"""When Discord or the database lets the table down."""

import sqlite3
from contextlib import closing

from tests.room import buttons


def meddle(room, *statements):
    with closing(sqlite3.connect(room.settings.database)) as connection:
        connection.executescript(";".join(statements))


def break_discord(room):
    for method in ("POST", "PATCH"):
        room.env.inject_error(method, f"/channels/{room.channel.id}/*", status=503, times=None)


async def test_while_the_table_cannot_be_shown_moves_count_but_the_clock_and_deal_wait(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    break_discord(room)
    await room.play((bob, "raise", 30))
    await room.wait(600)
    await room.play((ann, "fold"))
    await room.wait(600)
    assert len(room.dms(ann)) == 1
    room.env.backend.faults.clear()
    await room.wait(300)
    assert "**bob** wins the pot of **20**" in room.hand(1).content
    assert "out of time" not in room.hand(1).content and room.hand(2)


async def test_a_deleted_table_message_comes_back(room):
    await room.start(room.ann, room.bob)
    room.env.backend.delete_message(room.channel.id, room.table.id)
    await room.env.settle()
    assert "Call 5" in buttons(room.hand(1))


async def test_a_deleted_channel_voids_the_hand_and_pays_everyone_out(room):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "raise", 300))
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert await room.chips(room.ann, room.bob) == [(10000, 0), (10000, 0)]


async def test_a_dm_that_fails_is_sent_again_and_only_to_whoever_missed_it(room):
    path = f"/channels/{room.ann.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=503, times=2)
    await room.start(room.ann, room.bob)
    assert len(room.dms(room.ann)) == len(room.dms(room.bob)) == 1


async def test_if_a_picture_is_refused_the_text_goes_alone(room):
    await room.start(room.ann, room.bob)
    room.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await room.play((room.bob, "call"))
    assert "**ann** to act" in room.table.content and room.table.attachments == []


async def test_a_move_that_cannot_be_saved_is_not_played(room, no_logged_errors):
    await room.start(room.ann, room.bob)
    meddle(
        room, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'full'); END"
    )
    assert "Nothing was changed" in await room.do(room.bob, "call")
    assert "full" in no_logged_errors.pop()
    meddle(room, "DROP TRIGGER full")
    assert await room.do(room.bob, "call") == "You call 5."


async def test_a_timeout_whose_commit_failed_is_set_again(room):
    await room.start(room.ann, room.bob)
    meddle(room, "CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'x'); END")
    await room.wait(46)
    assert "Call 5" in buttons(room.hand(1))
    meddle(room, "DROP TRIGGER full")
    await room.wait(30)
    assert "bob ran out of time." in room.hand(1).content


async def test_a_hand_that_cannot_be_rebuilt_is_voided_in_the_open(room):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "raise", 300))
    meddle(room, "UPDATE moves SET move = replace(move, '300', '11')")
    await room.restart()
    assert any("Hand 1 is void" in post.content for post in room.posts)
    assert "Pot **15**" in room.hand(2).content
    assert await room.chips(room.ann, room.bob) == [(9000, 1000), (9000, 1000)]


async def test_a_broken_invariant_freezes_that_table_and_no_other(room, no_logged_errors):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    meddle(
        room, f"UPDATE accounts SET balance = balance + 1 WHERE kind = 'seat' AND user = {ann.id}"
    )
    assert "frozen" in await room.do(bob, "fold")
    assert "Table 1 is frozen" in no_logged_errors.pop()
    assert "Frozen" in room.table.content
    meddle(
        room, f"UPDATE accounts SET balance = balance - 1 WHERE kind = 'seat' AND user = {ann.id}"
    )
    assert "frozen" in await room.do(bob, "fold")
    other = room.guild.create_text_channel("other")
    await room.do(room.cy, "table open", other, game="holdem")
    assert "seated" in await room.do(room.cy, "table join", other)
    await room.do(ann, "table close")
    assert await room.chips(ann, bob) == [(10000, 0), (10000, 0)]


async def test_a_move_is_played_even_if_it_cannot_be_acknowledged(room):
    await room.start(room.ann, room.bob)
    room.env.inject_error("POST", "/interactions/*", status=503)
    assert not (await room.click(room.bob, "Call 5")).acknowledged
    room.env.backend.interactions.popitem()
    assert "**ann** to act" in room.table.content


async def test_nobody_is_timed_out_while_the_gateway_is_down(room):
    await room.start(room.ann, room.bob)
    await room.gateway("shard_disconnect")
    await room.wait(600)
    await room.gateway("shard_resumed")
    await room.wait(40)
    assert "Call 5" in buttons(room.hand(1))
    await room.wait(5)
    assert "bob ran out of time" in room.hand(1).content


async def test_a_failing_dm_does_not_repeat_the_closing_message(room):
    ann, bob = room.ann, room.bob
    path = f"/channels/{ann.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=40003, times=None)
    await room.start(ann, bob)
    await room.do(ann, "table close")
    await room.play((bob, "fold"))
    await room.wait(600)
    assert len(room.posts) == 2 and room.env.bot.desk.lobby.tables() == []


async def test_a_table_that_cannot_be_read_is_paid_out_and_frees_its_channel(
    room, no_logged_errors
):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "fold"))
    meddle(room, "UPDATE tables SET state = replace(state, 'stakes', 'steaks')")
    await room.restart()
    assert "cannot be read" in no_logged_errors.pop()
    assert await room.chips(room.ann, room.bob) == [(10005, 0), (9995, 0)]
    assert "is open" in await room.do(room.ann, "table open", game="holdem")
