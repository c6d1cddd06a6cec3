"""When Discord or the database lets the table down."""

import sqlite3
from contextlib import closing

import pytest

from tests.cogs.steps.database import meddle
from tests.room import buttons, said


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
    assert room.read(room.hand(1)).winners == [("bob", 20)]
    assert not room.read(room.hand(1)).timed_out and room.hand(2)


async def test_a_deleted_table_message_comes_back(room):
    await room.start(room.ann, room.bob)
    room.env.backend.delete_message(room.channel.id, room.table.id)
    await room.env.settle()
    assert "Call 5" in buttons(room.hand(1))


async def test_a_dm_that_fails_is_sent_again_and_only_to_whoever_missed_it(room):
    path = f"/channels/{room.ann.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=503, times=2)
    await room.start(room.ann, room.bob)
    assert len(room.dms(room.ann)) == len(room.dms(room.bob)) == 1


async def test_if_a_picture_is_refused_the_text_goes_alone(room):
    await room.start(room.ann, room.bob)
    room.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await room.play((room.bob, "call"))
    assert room.to_act == "ann" and room.table.attachments == []


async def test_a_move_that_cannot_be_saved_is_not_played(room, no_logged_errors):
    await room.start(room.ann, room.bob)
    meddle(
        room, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'full'); END"
    )
    assert (await room.do(room.bob, "call")).refusal == "not saved"
    assert "full" in no_logged_errors.pop()
    meddle(room, "DROP TRIGGER full")
    assert (await room.do(room.bob, "call")).move == "call 5"


async def test_a_timeout_whose_commit_failed_is_set_again(room):
    await room.start(room.ann, room.bob)
    meddle(room, "CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'x'); END")
    await room.wait(46)
    assert "Call 5" in buttons(room.hand(1))
    meddle(room, "DROP TRIGGER full")
    await room.wait(45)
    assert "bob" in room.read(room.hand(1)).timed_out


async def test_a_hand_that_cannot_be_rebuilt_is_voided_in_the_open(room):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "raise", 300))
    meddle(room, "UPDATE moves SET move = zeroblob(length(move)) WHERE sequence = 2")
    await room.restart()
    assert any("Hand 1 is void" in room.read(post) for post in room.posts)
    assert room.read(room.hand(2)).pot == 15
    assert await room.chips(room.ann, room.bob) == [(9000, 1000), (9000, 1000)]


async def test_a_broken_invariant_freezes_that_table_and_no_other(room, no_logged_errors):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    meddle(
        room, f"UPDATE accounts SET balance = balance + 1 WHERE kind = 'seat' AND user = {ann.id}"
    )
    assert (await room.do(bob, "fold")).refusal == "frozen"
    assert "Table 1 is frozen" in no_logged_errors.pop()
    assert "Frozen" in room.read()
    meddle(
        room, f"UPDATE accounts SET balance = balance - 1 WHERE kind = 'seat' AND user = {ann.id}"
    )
    assert (await room.do(bob, "fold")).refusal == "frozen"
    other = room.guild.create_text_channel("other")
    await room.do(room.cy, "table open", other, game="holdem")
    assert (await room.do(room.cy, "table join", other)).seated
    await room.do(ann, "table close")
    assert await room.chips(ann, bob) == [(10000, 0), (10000, 0)]


async def test_a_move_is_played_even_if_it_cannot_be_acknowledged(room):
    await room.start(room.ann, room.bob)
    room.env.inject_error("POST", "/interactions/*", status=503)
    assert not (await room.click(room.bob, "Call 5")).acknowledged
    room.env.backend.interactions.popitem()
    assert room.to_act == "ann"


async def test_nobody_is_timed_out_while_the_gateway_is_down(room):
    await room.start(room.ann, room.bob)
    await room.gateway("shard_disconnect")
    await room.wait(600)
    await room.gateway("shard_resumed")
    await room.wait(40)
    assert "Call 5" in buttons(room.hand(1))
    await room.wait(5)
    assert "bob" in room.read(room.hand(1)).timed_out


async def test_a_failing_dm_does_not_repeat_the_closing_message(room):
    ann, bob = room.ann, room.bob
    path = f"/channels/{ann.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=400, code=40003, times=None)
    await room.start(ann, bob)
    await room.do(ann, "table close")
    await room.play((bob, "fold"))
    await room.wait(600)
    assert len(room.posts) == 2 and room.views() == []


async def test_a_table_that_cannot_be_read_is_frozen_until_an_admin_pays_it_out(
    room, no_logged_errors
):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "fold"))
    meddle(room, "UPDATE tables SET state = replace(state, 'stakes', 'steaks')")
    await room.restart()
    assert "cannot be read" in no_logged_errors.pop()
    for command, options in (("table close", {}), ("table open", {"game": "holdem"})):
        assert "can't read it" in await room.do(room.ann, command, **options)
    assert await room.chips(room.ann, room.bob) == [(9000, 1005), (9000, 995)]
    await room.do(room.admin, "table close")
    assert await room.chips(room.ann, room.bob) == [(10005, 0), (9995, 0)]
    assert (await room.do(room.ann, "table open", game="holdem")).opened


async def test_a_locked_database_refuses_the_move_and_says_so(room, no_logged_errors):
    await room.start(room.ann, room.bob)
    with closing(sqlite3.connect(room.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = await room.do(room.bob, "call")
    assert "database is locked. Nothing was changed." in answer and no_logged_errors.pop()
    assert (await room.do(room.bob, "call")).move == "call 5"


async def test_a_full_disk_refuses_the_move_and_says_so(room, no_logged_errors):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "allin"))
    grow = "INSERT INTO meta VALUES (random(), zeroblob(9000))"
    meddle(room, f"CREATE TRIGGER needs_a_page BEFORE INSERT ON moves BEGIN {grow}; END")
    await room.limit_disk(pages=1)
    answer = await room.do(room.ann, "call")
    assert "disk is full. Nothing was changed." in answer and no_logged_errors.pop()
    await room.limit_disk(pages=100_000)
    assert (await room.do(room.ann, "call")).move == "call 990"


async def test_in_an_archived_thread_the_table_is_posted_again(room):
    await room.start(room.ann, room.bob)
    first = room.table.id
    room.env.inject_error("PATCH", "/channels/*", status=400, code=50083)
    await room.play((room.bob, "call"))
    assert room.hand(1).id != first and room.to_act == "ann"


@pytest.mark.parametrize("code", [160005, 50001, 50013])
async def test_a_table_that_stays_out_of_reach_is_tried_rarely_and_keeps_its_chips(room, code):
    await room.start(room.ann, room.bob)
    room.env.inject_error("*", f"/channels/{room.channel.id}/*", status=403, code=code, times=None)
    await room.play((room.bob, "raise", 300))
    await room.wait(600)
    before = len(room.env.http_requests)
    await room.wait(3600)
    since = list(room.env.http_requests)[before:]
    assert len([request for request in since if "/members/" not in request.path]) <= 2 * 12
    assert await room.chips(room.ann) == [(9000, 1000)]


async def test_when_the_bot_is_removed_everyone_is_paid_out(room):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "raise", 300))
    room.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await room.env.settle()
    await room.wait(600)
    assert await room.chips(room.ann, room.bob) == [(10000, 0)] * 2
    assert room.views() == []


async def test_a_member_who_vanishes_is_cashed_out(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    room.guild.remove_member(bob)
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=403, code=50278, times=None)
    await room.wait(45)
    await room.play((ann, "raise", 30))
    await room.wait(45)
    await room.wait(20 * 60)
    assert await room.chips(bob) == [(9985, 0)]


async def test_a_steady_flood_is_turned_away_until_it_lets_up(room):
    await room.start(room.ann, room.bob)
    await room.restart_with_pauses()
    answers = [await room.do(room.bob, "bankroll") for _ in range(32)]
    assert [answer.refusal == "flood" for answer in answers] == [False] * 30 + [True] * 2
    assert (await room.do(room.ann, "bankroll")).refusal != "flood"
    await room.play((room.bob, "call"))
    await room.wait(10)
    assert (await room.do(room.bob, "bankroll")).refusal != "flood"


async def test_a_flood_from_one_member_is_turned_away_but_never_their_move(room):
    await room.start(room.ann, room.bob)
    flood = room.at_once(room.bob, *["rules"] * 40, "call")
    await room.env.settle()
    answers = [said(result) for result in flood]
    assert sum("too many at once" in answer for answer in answers) == 36
    assert answers[-1].move == "call 5" and "Basics" in await room.do(room.bob, "rules")
