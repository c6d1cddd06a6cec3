"""Weeks of planned nights from one seed, with crashes, failed commits and lost posts.

Each reminder and each opening happens exactly once, unless the machine slept for all of its time.
"""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.club.club import StoreError
from bot.engine.services import Unreachable
from bot.planning.changes import Changes, Wishes
from bot.planning.night import LATEST_OPENING, REMINDERS, Posts
from bot.planning.plans import Plans
from bot.planning.scheduler import Scheduler
from bot.table.commands import Abandon
from bot.table.player import Asker, Player
from bot.text.phrases import Refusal
from tests.simulation import loop
from tests.simulation.disk import Disk
from tests.simulation.process import Process

SERVER, CHANNELS, HOST = 1, (10, 11), Asker(Player(100, "host"), admin=True)
HOUR, DAY = 3600, 86400
IN_MEMORY = Path("/dev/shm")
CALM = 200
"""Seconds without trouble, in which the scheduler tries everything again."""


class Display:
    """Nobody looks at the tables."""

    def rest(self, table_id):
        return 0

    async def show_table(self, view): ...

    async def hears(self, server):
        return True

    def forget(self, table_id): ...


class NightDisplay:
    """Like Discord's, it looks for an earlier post only if the night says that one was tried."""

    def __init__(self, world):
        self._world, self.failures, self._threads = world, 0, 1000
        self.told, self.cards = Counter(), Counter()

    def reaches(self, server):
        return True

    async def show(self, plan, answers):
        night, key = plan.night, (plan.id, plan.night.number)
        known = night.posts.card or (night.card_tried is not None and self.cards[key])
        await self._request(lambda: self.cards.update([] if known else [key]))
        return Posts(card=1)

    async def tell(self, plan, users):
        night = plan.night
        key = plan.id, night.number, night.reminded if night.notice == "reminder" else night.notice
        known = night.notice_tried is not None and self.told[key]
        await self._request(lambda: self.told.update([] if known else [key]))

    async def interested(self, plan):
        return {HOST.player.id: None}

    async def is_member(self, server, user):
        return True

    def require_channel(self, plan): ...

    async def new_thread(self, plan):
        self._threads += 1
        await self._request(lambda: None)
        return self._threads

    async def _request(self, effect):
        """One that fails may have arrived all the same."""
        rng, fails = self._world.rng, self.failures > 0
        self.failures -= fails
        await loop.dawdle(rng.randrange(4))
        if not fails or rng.random() < 0.5:
            effect()
        await loop.dawdle(rng.randrange(4))
        if fails:
            self._world.tally["failed post"] += 1
            raise Unreachable


class World:
    def __init__(self, path, seed):
        self.path, self.rng, self.tally = path, Random(seed), Counter()
        self.clock, self.disk = loop.FakeClock(), Disk(self.rng, self.tally)
        self.clock.step(1_800_000_000)
        self.display, self.owed, self.times = NightDisplay(self), set(), {}

    async def start(self):
        self.disk.mend()
        self.process = process = Process(self.path, self.disk, Display(), self.clock, self.rng, 0)
        await process.start()
        process.wake()
        self.plans = Plans(process.journal.database)
        self.scheduler = Scheduler(
            self.plans, process.club, process.registry, self.display, self.clock
        )

    async def run(self):
        await self.start()
        await self.process.club.members.admit(SERVER, HOST.player.id, 0)
        changes = Changes(self.plans, self.process.club, self.scheduler, self.clock)
        for _ in range(6):
            # So few times and channels that nights often open together, in one place.
            when, kind = (
                self.rng.choice(("in 30h", "in 50h")),
                self.rng.choice(("cash", "tournament")),
            )
            wishes = Wishes(when, kind=kind, repeat=self.rng.choice(("", "weekly", "weekly")))
            await changes.plan(SERVER, self.rng.choice(CHANNELS), HOST, wishes, 0)
        while plans := await self.plans.of_server(SERVER):
            self.times |= {(plan.id, plan.night.number): plan.night.at for plan in plans}
            await self._go_to(min(plan.night.due for plan in plans))
            for _ in range(self.rng.randrange(5)):
                await self._trouble()
            await self._calm()
            assert self.clock.steady() < DAY, "A night is stuck."

    async def _go_to(self, due):
        """Sometimes the machine is asleep at the time, and wakes late."""
        late = self.rng.choice((0, 0, 0, 0, 0, 60, 1800, 2 * HOUR))
        self.clock.step(max(0, due - self.clock.now()) + late)

    async def _trouble(self):
        rng = self.rng
        if rng.random() < 0.5:
            failure = rng.choice(("statement", "commit", "landed commit"))
            self.disk.fail(failure, rng.randrange(12 if failure == "statement" else 6))
        self.display.failures = rng.choice((0, 0, 1, 2))
        self.scheduler.wake()
        await loop.dawdle(rng.randrange(150))
        if rng.random() < 0.7:
            await self.process.kill()
            self.tally["crash"] += 1
            await self.start()
            for plan in await self.plans.of_server(SERVER):
                self.tally["crash with a table unclaimed"] += (
                    plan.night.stage == "opening" and bool(await self.plans.opened_table(plan))
                )

    async def _calm(self):
        """Whatever is due all through a calm is owed."""
        self.disk.mend()
        self.display.failures, began = 0, self.clock.now()
        self.scheduler.wake()
        await self.clock.advance(CALM)
        for night, at in self.times.items():
            marks = (*(at - ahead for ahead in REMINDERS), at, at + LATEST_OPENING)
            for what, since, until in zip((1, 2, "open"), marks, marks[1:], strict=False):
                if since <= began and began + CALM < until:
                    self.owed.add((*night, what))
        for table in self.process.registry.open_in(SERVER):
            with suppress(Refusal, StoreError):
                await table.submit(Abandon("fault"))
        await self.clock.advance(CALM)


async def _simulate(path, seed):
    world = World(path, seed)
    with world.disk.fitted():
        try:
            await world.run()
        finally:
            await world.process.kill()
    return world


def _check(world):
    told = world.display.told
    assert set(told.values()) == set(world.display.cards.values()) == {1}
    assert world.owed <= told.keys()
    for night in world.times:
        assert told[(*night, "open")] + told[(*night, "missed")] == 1
    with closing(sqlite3.connect(world.path)) as sqlite:
        (tables,) = sqlite.execute("SELECT count(*) FROM tables").fetchone()
    assert tables == sum(what == "open" for *_, what in told)


def simulate_plans(seed):
    """Returns what happened. A broken promise raises `AssertionError`."""
    with TemporaryDirectory(dir=IN_MEMORY if IN_MEMORY.is_dir() else None) as folder:
        world = loop.run(_simulate(Path(folder) / "club.db", seed))
        _check(world)
    return world.tally + Counter(what for *_, what in world.display.told)
