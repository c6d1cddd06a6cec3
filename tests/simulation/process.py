"""The engine as one process runs it, from start-up to a clean stop or a crash."""

import asyncio

from bot.club.club import Club
from bot.engine.registry import Registry
from bot.engine.services import Services
from bot.journal.commit import Journal
from bot.store.database import Database, snapshot


async def _at_once(work, *args):
    """The fake event loop has no threads."""
    await asyncio.sleep(0)
    return work(*args)


async def _in_this_loop(_, path, read, args, named):
    """A long read, which would have a process and an event loop of its own."""
    async with snapshot(path) as sql:
        return await read(sql, *args, **named)


class Process:
    def __init__(self, path, disk, display, clock, rng, pace):
        self._disk, self._stage = disk, display
        self._database = Database(path)
        self.club = Club(self._database, _in_this_loop)
        self.journal = Journal(self._database, clock)
        self.registry = Registry(
            Services(self.journal, display, clock, rng, pace, _at_once, _at_once)
        )

    async def start(self):
        """The tables are back, and not yet awake."""
        await self._database.open()
        await self.registry.restore()
        self._stage.registry = self.registry

    def wake(self):
        for session in self.registry.tables():
            session.set_awake(True)

    async def stop(self):
        await self.registry.stop()
        await self._database.close()
        await self.kill()

    async def kill(self):
        """The disk goes first, so that no task can tidy up as it is cancelled."""
        self._disk.drop()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.sleep(0)
