"""One seed's night: members play, things go wrong, and every promise is checked at each step."""

import asyncio
import logging
import sqlite3
import traceback
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.simulation import admins, imports, loop, mishaps, nights, privacy
from tests.simulation import standings as tallies
from tests.simulation.books import Books
from tests.simulation.crowd import Crowd
from tests.simulation.disk import Disk
from tests.simulation.fairness import Fairness
from tests.simulation.fault import require
from tests.simulation.groups import Groups
from tests.simulation.liveness import check_alive
from tests.simulation.members import PLAYERS, SERVERS
from tests.simulation.memory import Memory, check_restored, on_disk, standings
from tests.simulation.onlooker import Onlooker
from tests.simulation.process import Process

_AUDIT_EVERY = 500
_RESTS = (0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4)
"""Seconds between a table's sends, by its id. Views are most of a night's work, so most rest."""
_IN_MEMORY = Path("/dev/shm")


class Outcome(NamedTuple):
    tally: Counter
    ledger: list


def simulate(seed, moves, large=False):
    """Play until finished hands hold so many players' moves. Raises `Fault`.

    A `large` night has only games of several tables, and its clock runs faster."""
    with TemporaryDirectory(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as folder:
        return loop.run(_simulate(Path(folder) / "club.db", seed, moves, large))


async def _simulate(path, seed, moves, large):
    night = Night(path, seed, large)
    with night.disk.fitted(), _errors_into(night.faults):
        try:
            return await night.run(moves)
        finally:
            await night.process.kill()


class Night:
    def __init__(self, path, seed, large=False):
        self.path, self.rng = path, Random(seed)
        self.tally, self.faults = Counter(), []
        self.left_out = Counter()
        """The winnings that seasons' final tables have left out, by server and user."""
        self.deleted = set()
        """The tables whose channel or thread has been deleted."""
        self.clock = loop.FakeClock()
        self.disk = Disk(self.rng, self.tally)
        self.display = Onlooker(self.clock, self.tally, self.faults, rests=_RESTS)
        self.crowd = Crowd(self.rng, self.tally, self.faults, large)
        self._pauses = (0, 0, 0.2, 1, 2, 5) if large else (0, 0, 0, 0, 0.1, 0.2, 0.7)
        self._groups = Groups(self.tally)
        self._pace = self.rng.choice((0.05, 0.1, 0.25, 1))
        self._members = [(server, player.id) for server in SERVERS for player in PLAYERS]

    @property
    def registry(self):
        return self.process.registry

    async def run(self, moves):
        await self.start()
        for server, user in self._members:
            await self.process.club.members.admit(server, user, 0)
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as sqlite:
            self._sqlite = sqlite
            self._books = Books(sqlite, self._members, self.tally)
            self._memory = Memory(sqlite, lambda: self.process.journal.database.key)
            self._fairness = Fairness(self.crowd, self.tally, self.faults)
            self.disk.between_transactions = self._fairness.check
            while self.tally["move"] < moves:
                await self._step()
                require(self.tally["step"] < 2000 + 5 * moves, "Play is stuck everywhere.")
            await self._go_home()
            return Outcome(+self.tally, self._books.ledger())

    async def start(self):
        self.process = Process(self.path, self.disk, self.display, self.clock, self.rng, self._pace)
        await self.process.start()
        self.crowd.registry, self.crowd.club = self.registry, self.process.club
        self.crowd.clock = self.clock

    def excuse_open_hands(self):
        """They may now be void. Returns how many there are."""
        rows = self._sqlite.execute("SELECT server, number FROM hands WHERE status = 'open'")
        self._fairness.excused.update(hands := rows.fetchall())
        return len(hands)

    async def check(self, after=0):
        """Let so many seconds pass, and check every promise."""
        await self.clock.advance(after)
        require(not self.faults, "\n".join(self.faults[:1]))
        require(not self.crowd.unanswered, "A request is stuck without an answer.")
        sessions = self.registry.tables()
        self._groups.check(sessions)
        self._books.check(sessions, self._memory.check(sessions))
        for session in sessions:
            check_alive(session, self.clock)
            self.crowd.disputes.check_table(session, self.clock)

    def stir(self):
        self.crowd.play()
        while self.rng.random() < 0.35:
            self.crowd.meddle()

    async def _step(self):
        self.tally["step"] += 1
        if mishap := mishaps.draw(self.rng):
            await mishap(self)
        else:
            self.stir()
            await self.check(self.rng.choice(self._pauses))
        if self.tally["step"] % _AUDIT_EVERY == 0:
            await self._audit()

    async def _audit(self):
        check_restored(standings(self.registry), await on_disk(self.process.journal))
        for part in (admins, imports, tallies, nights, privacy):
            await part.check(self, self._sqlite)
        self.crowd.disputes.check(self._sqlite, self.clock)
        return await self._books.audit(self.path)

    async def _go_home(self):
        """Left alone, every table plays on, closes and pays everyone out."""
        self.disk.mend()
        self.display.unreachable.clear()
        await self.check(3 * 24 * 3600)
        require(not self.registry.tables(), "A table is stuck open.", standings(self.registry))
        report = await self._audit()
        require(not any(m.at_tables for m in report.members), "Chips are stranded at a table.")
        # No new thread is made for a table that has closed meanwhile.
        threadless = {
            at for (at,) in self._sqlite.execute("SELECT id FROM tables WHERE NOT channel")
        }
        lost = self.display.lost | (self.deleted & threadless)
        owed = {hand for hand, at in self._books.finished.items() if at not in lost}
        require(
            owed <= self.display.results, "A result was never shown.", owed - self.display.results
        )


@contextmanager
def _errors_into(faults):
    """Whatever the engine logs as an error or leaves uncaught, but for the disk's own failures."""

    def uncaught(_, context):
        error = context.get("exception")
        faults.append("".join((context["message"], "\n", *traceback.format_exception(error))))

    def logged(record):
        text = record.getMessage()
        grave = record.levelno >= logging.ERROR or "cannot be restored" in text
        if grave and "could not be shown: StoreError" not in text:
            faults.append(text)

    asyncio.get_running_loop().set_exception_handler(uncaught)
    log, handler = logging.getLogger("bot"), logging.Handler()
    handler.emit = logged
    log.addHandler(handler)
    log.propagate = False
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.propagate = True
