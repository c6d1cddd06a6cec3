"""A real bot under the faults that simcord cannot show. The tests share one, a channel each."""

import asyncio
import re
import sys
import time

import pytest
import pytest_asyncio

from tests.process import screen
from tests.process.limits import GLOBAL, Limit, too_many
from tests.process.table import Table
from tests.standin import TOKEN, StandIn, answer, until

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals"),
    pytest.mark.asyncio(loop_scope="module"),
]

WAIT = 0.3


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    async with StandIn().serving() as standin:
        # Opening a table uses up a channel's five requests, and nobody need wait for more.
        standin.rest.limits.per_channel = Limit(5, 0.2)
        bot = await standin.launch(tmp_path_factory.mktemp("bot"), HOMEGAME_LOG_LEVEL="debug")
        await bot.says("Connected as")
        yield standin, bot


@pytest.fixture
def standin(running):
    standin, bot = running
    earlier = len(bot.lines)
    yield standin
    standin.rest.mend()
    standin.rest.limits.overall = GLOBAL
    standin.gateway.restore()
    assert [line for line in bot.lines[earlier:] if " ERROR " in line or "Traceback" in line] == []


async def dealt(standin, **house_rules):
    table = Table(standin, "holdem", 2)
    await table.open(**house_rules)
    await until(lambda: all(member.dms for member in table.members.values()))
    return table


def tap(table, action):
    (button,) = screen.buttons(table.board, action)
    return table.to_move.tap(table.board, button.press.id)


async def types(table, member, command):
    return (await member.type(table.channel, command).answered()).content


def calls(standin, method, prefix):
    return [c for c in standin.rest.calls if c.method == method and c.path.startswith(prefix)]


def deadline(table):
    return int(re.search(r"<t:(\d+):R>", table.board.content)[1])


def failing(status):
    async def fail():
        return answer({"code": 0, "message": "Discord is having trouble"}, status)

    return fail


async def limited():
    headers, body = too_many(WAIT)
    return answer(body, 429, headers)


async def next_hand(table, number):
    """Until it is on the table and in everyone's DMs."""

    def shown(message):
        return (screen.hand_number(message) or 0) > number

    await until(lambda: shown(table.board))
    await until(lambda: all(any(map(shown, m.dms.values())) for m in table.members.values()))


async def test_an_edit_and_a_post_wait_out_a_429_and_then_go_through(standin):
    table = await dealt(standin)
    number, path = screen.hand_number(table.board), f"/channels/{table.channel}/messages"
    standin.intercept("PATCH", f"{path}/*", limited)
    standin.intercept("POST", path, limited)

    assert await types(table, table.to_move, "fold") == "You fold."
    await next_hand(table, number)

    assert screen.has_result(*table.boards_of(number))
    for method in ("PATCH", "POST"):
        made = calls(standin, method, path)
        place = [call.status for call in made].index(429)
        assert made[place + 1].at - made[place].at >= WAIT


async def test_every_dm_arrives_once_through_the_global_limit(standin):
    table = Table(standin, "holdem", 6)
    await table.seat()
    standin.rest.limits.overall, earlier = Limit(7, 1), len(standin.rest.calls)
    await table.deal()
    await until(lambda: all(member.dms for member in table.members.values()))

    assert 429 in [call.status for call in standin.rest.calls[earlier:]]
    assert [len(member.dms) for member in table.members.values()] == [1] * 6


async def test_a_result_and_the_next_hand_are_shown_after_5xx(standin):
    table = await dealt(standin)
    number, path = screen.hand_number(table.board), f"/channels/{table.channel}/messages"
    standin.intercept("PATCH", f"{path}/*", failing(503), times=2)
    standin.intercept("POST", path, failing(502))

    assert await types(table, table.to_move, "fold") == "You fold."
    await next_hand(table, number)

    assert screen.has_result(*table.boards_of(number))
    statuses = [call.status for call in standin.rest.calls if path in call.path]
    assert [status for status in statuses if status >= 500] == [503, 503, 502]


async def test_a_post_whose_answer_is_lost_is_not_made_twice(standin):
    table = await dealt(standin)
    number, dms = screen.hand_number(table.board), standin.backend.dm_channels[table.host.id]
    paths = [f"/channels/{channel}/messages" for channel in (table.channel, dms)]
    for path in paths:
        standin.intercept("POST", path, failing(503), carried_out=True)

    tap(table, "fold")
    await next_hand(table, number)
    for path in paths:
        await until(lambda path=path: calls(standin, "POST", path)[-1].status == 200)

    assert len(table.boards_of(screen.hand_number(table.board))) == 1
    assert len(table.host.dms) == 2


async def test_moves_are_played_and_answered_while_the_tables_edit_hangs(standin):
    table = await dealt(standin)
    first, path = table.to_move, f"/channels/{table.channel}/messages/{table.board.id}"
    (second,) = (member for member in table.members.values() if member is not first)
    released = asyncio.Event()

    async def hang():
        await released.wait()

    standin.intercept("PATCH", path, hang)
    assert await types(table, first, "call") == "You call 5."
    await until(lambda: calls(standin, "PATCH", path))
    assert await types(table, second, "check") == "You check."
    assert await types(table, second, "check") == "You check."
    assert "Pre-flop" in table.board.content

    released.set()
    await until(lambda: "Flop" in table.board.content and table.to_move is first)
    assert len(calls(standin, "PATCH", path)) == 2


async def test_an_acknowledgement_whose_answer_is_lost_still_leads_to_the_answer(standin):
    table = await dealt(standin)
    standin.intercept("POST", "/interactions/*", failing(503), carried_out=True)
    assert await types(table, table.to_move, "call") == "You call 5."


async def test_a_move_is_played_while_its_acknowledgement_hangs(standin):
    table = await dealt(standin)
    first, released = table.to_move, asyncio.Event()

    async def hang():
        await released.wait()

    standin.intercept("POST", "/interactions/*", hang, carried_out=True)
    tap(table, "call")
    try:
        await until(lambda: table.to_move is not first)
    finally:
        released.set()


async def test_an_expired_token_falls_back_to_the_channel(standin):
    table = await dealt(standin)
    first, path = table.to_move, f"/channels/{table.channel}/messages/{table.board.id}"
    token = tap(table, "call").record.token
    await until(lambda: table.to_move is not first)
    assert not calls(standin, "PATCH", path)

    standin.rest.age_tokens(15 * 60)
    await types(table, table.to_move, "check")
    await until(lambda: "Flop" in table.board.content)
    await types(table, table.to_move, "check")
    await until(lambda: table.to_move is first)

    by_token = calls(standin, "PATCH", f"/webhooks/{standin.backend.application_id}/{token}/")
    assert [call.status for call in by_token] == [200, 401]
    assert len(calls(standin, "PATCH", path)) == 2


async def test_a_dropped_gateway_times_nobody_out_and_a_tap_that_comes_late_is_played(standin):
    other, table = await dealt(standin), await dealt(standin, clock="10s")
    waiting, runs_out, tapper = table.to_move, deadline(table), other.to_move
    number = screen.hand_number(table.board)

    await standin.gateway.drop()
    resumes, late = standin.gateway.resumes, tap(other, "call")
    await until(lambda: time.time() > runs_out + 1.5)
    standin.gateway.restore()
    await until(lambda: deadline(table) > runs_out)

    assert (screen.hand_number(table.board), table.to_move) == (number, waiting)
    assert deadline(table) >= runs_out + 10
    assert (standin.gateway.resumes, len(standin.identifies)) == (resumes + 1, 1)
    await until(lambda: other.to_move is not tapper)
    assert late.missed
    assert await types(table, waiting, "call") == "You call 5."
    await types(table, table.host, "table pause")


async def test_a_gateway_that_dies_in_silence_times_nobody_out_until_it_is_back(standin):
    table = await dealt(standin, clock="10s")
    waiting, runs_out, number = table.to_move, deadline(table), screen.hand_number(table.board)

    standin.gateway.go_silent()
    await until(lambda: screen.hand_number(table.board) > number or deadline(table) > runs_out)
    assert (screen.hand_number(table.board), table.to_move) == (number, waiting)

    await standin.gateway.drop()
    standin.gateway.restore()
    await next_hand(table, number)
    assert "ran out of time" in table.boards_of(number)[-1].content
    await types(table, table.host, "table pause")


async def test_the_log_at_debug_holds_no_token_and_no_hidden_card(standin, running):
    table, (_, bot) = await dealt(standin), running
    member, earlier = table.to_move, len(bot.lines)
    standin.intercept("PATCH", "/webhooks/*", limited)
    await member.type(table.channel, "cards").answered()
    for method, pattern in (("POST", "/interactions/*"), ("PATCH", "/webhooks/*")):
        standin.intercept(method, pattern, failing(400))
        member.type(table.channel, "cards")
    await until(lambda: sum("interaction could not" in line for line in bot.lines[earlier:]) >= 2)
    standin.intercept("POST", f"/channels/{table.channel}/messages", failing(503))
    number = screen.hand_number(table.board)
    tap(table, "fold")
    await next_hand(table, number)
    await until(lambda: "cannot be shown" in "".join(bot.lines[earlier:]))

    assert "INFO    discord.gateway" in bot.log, "discord.py says this much only at DEBUG."
    assert [t for t in (TOKEN, *standin.backend.interaction_tokens) if t in bot.log] == []
    assert re.findall(r"[♣♦♥♠]|\\u266[0356]|\\xe2\\x99|\b[2-9TJQKA][cdhs]\b", bot.log) == []
