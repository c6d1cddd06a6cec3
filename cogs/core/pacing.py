"""Keeps the bot's requests under Discord's limit of 50 a second, which discord.py does not.

Answers to interactions take another route, and do not count.
"""

import asyncio
from math import inf
from typing import Any

from discord.http import HTTPClient

from cogs.core.tokens import monotonic

_A_SECOND = 38
_AT_ONCE = 10


def pace_requests(http: HTTPClient, pace: float) -> None:
    request, gap, free_at = http.request, pace / _A_SECOND, -inf
    # Each takes its time from when the last really went, so a hold-up sets off no burst.
    in_turn = asyncio.Lock()

    async def paced(*route: Any, **details: Any) -> Any:
        nonlocal free_at
        async with in_turn:
            now = monotonic()
            free_at = max(free_at, now - _AT_ONCE * gap) + gap
            if free_at > now:
                await asyncio.sleep(free_at - now)
        return await request(*route, **details)

    setattr(http, "request", paced)  # noqa: B010
