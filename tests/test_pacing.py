import asyncio
import time
from types import SimpleNamespace

from cogs.core.pacing import pace_requests
from tests.process.limits import GLOBAL


async def test_requests_that_fall_due_while_the_bot_is_held_up_do_not_all_go_at_once():
    sent = []

    async def request():
        sent.append(time.monotonic())

    http = SimpleNamespace(request=request)
    pace_requests(http, pace=1)
    asyncio.get_running_loop().call_later(0.1, time.sleep, 0.8)

    await asyncio.gather(*(http.request() for _ in range(80)))

    spans = [last - first for first, last in zip(sent, sent[GLOBAL.requests :], strict=False)]
    assert min(spans) >= GLOBAL.seconds
