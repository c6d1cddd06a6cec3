import asyncio
from contextlib import suppress

from bot.cli import connection


async def test_a_start_that_swallows_its_cancellation_is_still_stopped(monkeypatch):
    async def start():
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(60)
        await asyncio.sleep(60)

    monkeypatch.setattr(connection, "_CANCEL_AGAIN_SECONDS", 0.01)
    running = asyncio.create_task(start())
    await asyncio.sleep(0)
    async with asyncio.timeout(5):
        await connection._cancel(running)
    assert running.cancelled()
