"""Requests to Discord that outlive whoever waits for them.

discord.py does not survive a cancelled request. One that is waiting out a global 429 leaves the
whole bot silent for good, and one that is waiting out a token's limit keeps that token locked.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

T = TypeVar("T")

_under_way: set[asyncio.Future[Any]] = set()
"""The event loop keeps only weak references to its tasks."""


async def shielded(request: Awaitable[T]) -> T:
    """If the caller is cancelled it stops waiting, and the request runs to its end."""
    task = asyncio.ensure_future(request)
    _under_way.add(task)
    task.add_done_callback(_ended)
    # Not `asyncio.shield`, which from Python 3.14 logs an abandoned request's error and its token.
    await asyncio.wait([task])
    return task.result()


def _ended(task: asyncio.Future[Any]) -> None:
    _under_way.discard(task)
    if not task.cancelled():
        task.exception()  # Marks it as seen, in case nobody is waiting any more.
