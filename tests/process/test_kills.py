"""A few of the kills that `python -m tests.process.kills 200` makes, and one at a chosen moment."""

import asyncio
import signal
import sys
from contextlib import asynccontextmanager

import pytest

from tests.process import screen
from tests.process.kills import TABLES, survive
from tests.process.limits import Limit
from tests.process.move_kills import AFTER, CALLED, INSIDE, survive_a_move
from tests.process.table import Table
from tests.standin import StandIn, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@asynccontextmanager
async def heads_up(folder):
    async with StandIn().serving() as standin:
        standin.rest.limits.per_channel = Limit(5, 0.2)
        table = Table(standin, "holdem", 2)
        bot = await standin.launch(folder)
        await bot.says("Connected as")
        yield standin, table, bot


async def test_a_bot_killed_in_play_loses_no_acknowledged_move_and_no_owed_message(tmp_path):
    tally = await survive(kills=4, seed=1, folder=tmp_path)

    assert {f"hands finished: {game}" for game, _, _ in TABLES} <= tally.keys()
    assert tally["kills in a group commit"] and tally["kills in a backup"]
    assert tally["moves acknowledged: tapped"] and tally["moves acknowledged: typed"]
    assert tally["hands open at a kill"] and tally["My cards the same after a restart"]
    assert tally["duplicate DMs"] == tally["duplicate table messages"] == 0


async def test_a_player_moved_across_kills_has_one_seat_their_stack_and_one_call(tmp_path):
    tally = await survive_a_move(INSIDE[0], tmp_path)

    assert [tally[f"kills {moment}"] for moment in (INSIDE[0], AFTER, CALLED)] == [1, 1, 1]
    assert tally["moved players who were called once, and played on"] == 1


async def test_a_kill_between_a_post_and_its_answer_leaves_one_message_up_to_date(tmp_path):
    async with heads_up(tmp_path) as (standin, table, bot):
        await table.open()
        first, post = table.board, f"/channels/{table.channel}/messages"
        standin.intercept("POST", post, asyncio.Event().wait, carried_out=True)
        await table.to_move.type(table.channel, "fold").answered()
        await until(lambda: table.board is not first)
        second, mover = table.board, table.to_move
        await mover.type(table.channel, "call").answered()
        await bot.stop(signal.SIGKILL)

        await standin.launch(tmp_path)
        await until(lambda: table.to_move is not mover)

        assert table.boards_of(screen.hand_number(second)) == [second]


async def test_a_kill_before_a_replaced_message_is_deleted_leaves_no_copy(tmp_path):
    async with heads_up(tmp_path) as (standin, table, bot):
        await table.seat(clock="1h")
        await until(lambda: table.board)
        lobby, held = table.board, []

        async def hold():
            held.append(True)
            await asyncio.Event().wait()

        async def kill_and_start_again(bot):
            await until(lambda: held)
            await bot.stop(signal.SIGKILL)
            held.clear()
            return await standin.launch(tmp_path)

        standin.intercept("DELETE", f"/channels/{table.channel}/messages/*", hold)
        await table.deal()
        bot = await kill_and_start_again(bot)
        await until(lambda: lobby.id not in table.messages)

        (other,) = (member for member in table.members.values() if member is not table.to_move)
        await until(lambda: other.dms)
        (first,) = other.dms.values()
        standin.intercept("DELETE", f"/channels/{first.channel_id}/messages/*", hold)
        await table.to_move.type(table.channel, "call").answered()
        await kill_and_start_again(bot)
        await until(lambda: first.id not in other.dms)

        (told,) = other.dms.values()
        assert "**Your turn**" in told.content
