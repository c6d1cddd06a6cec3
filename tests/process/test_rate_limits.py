"""A real bot under Discord's longer waits. Each test has a bot of its own."""

import asyncio
import sys

import pytest

from tests.process import screen
from tests.process.limits import Limit, too_many
from tests.process.table import Table
from tests.standin import StandIn, answer, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.fixture
async def standin():
    async with StandIn().serving() as standin:
        standin.rest.limits.per_channel = Limit(5, 0.2)
        yield standin


@pytest.fixture
async def bot(standin, tmp_path):
    bot = await standin.launch(tmp_path)
    await bot.says("Connected as")
    yield bot
    assert [line for line in bot.lines if " ERROR " in line or "Traceback" in line] == []


def global_429(seconds):
    headers, body = too_many(seconds, everywhere=True)
    return answer(body, 429, headers)


async def test_a_table_that_closes_during_a_global_429_does_not_silence_the_bot(standin, bot):
    table = Table(standin, "holdem", 2)
    dms = f"/channels/{standin.backend.get_dm_channel(table.host.id).id}/messages"
    closed = asyncio.Event()

    async def limited_once_closed():
        await closed.wait()
        # Longer than a closed table waits for its last DMs.
        return global_429(12)

    standin.intercept("POST", dms, limited_once_closed)
    await table.open()
    await until(lambda: ("POST", dms) in standin.requests)
    await table.host.type(table.channel, "table close").answered()
    await table.to_move.type(table.channel, "fold").answered()
    await until(lambda: any("closed" in m.content.lower() for m in public(table)[1:]))
    closed.set()
    await bot.says("Global rate limit")

    other = Table(standin, "holdem", 2)
    await other.seat()
    await until(lambda: other.board)


def public(table):
    return [message for message in table.messages.values() if not message.is_ephemeral]


async def test_the_bot_stops_while_one_send_hangs_and_another_waits_out_a_global_429(standin, bot):
    async def limited():
        return global_429(3600)

    hung, waiting = Table(standin, "holdem", 2), Table(standin, "holdem", 2)
    path = f"/channels/{hung.channel}/messages"
    standin.intercept("POST", path, asyncio.Event().wait)
    standin.intercept("POST", f"/channels/{waiting.channel}/messages", limited)
    await hung.seat()
    await until(lambda: ("POST", path) in standin.requests)
    await waiting.seat()
    await bot.says("Global rate limit")

    assert await bot.stop() == 0


async def test_a_table_keeps_within_the_limit_of_the_token_that_edits_it(standin, bot):
    table = Table(standin, "holdem", 2)
    await table.open()
    first, number = table.to_move, screen.hand_number(table.board)
    (call,) = screen.buttons(table.board, "call")
    token = first.tap(table.board, call.press.id).record.token
    await until(lambda: table.to_move is not first)

    for _ in range(6):
        shown = table.board.content
        await table.to_move.type(table.channel, "check").answered()
        await until(lambda shown=shown: table.board.content != shown)
    await table.to_move.type(table.channel, "check").answered()
    await until(lambda: screen.has_result(*table.boards_of(number)))

    edits = [call.status for call in standin.rest.calls if f"/{token}/messages" in call.path]
    assert len(edits) > standin.rest.limits.per_token.requests and set(edits) == {200}
