"""Ctrl-C and SIGTERM, turned into one cancellation so that the demo can clear up."""

import asyncio
import signal
from collections.abc import Awaitable


def run(demo: Awaitable[int], if_stopped: int) -> int:
    return asyncio.run(_until_stopped(demo, if_stopped))


async def _until_stopped(demo: Awaitable[int], if_stopped: int) -> int:
    loop, task = asyncio.get_running_loop(), asyncio.ensure_future(demo)

    def cancel_once() -> None:
        if not task.cancelling():
            task.cancel()

    # Windows has no `add_signal_handler`.
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(cancel_once))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        return await task
    except asyncio.CancelledError:
        return if_stopped
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
