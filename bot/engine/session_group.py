"""The live tables of one night or one tournament. They share a lock, so that one commit can change
several of them. A lone table is a group of one."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from bot.engine.services import Services
from bot.frozen import replace
from bot.journal.change import Change, State
from bot.table.state import Table
from bot.table.step import RecentJoin
from bot.tournament.ending import NeedsIcm
from bot.tournament.prizes import icm
from bot.views.overview import Overview, overview

if TYPE_CHECKING:
    from bot.engine.session import Session


class SessionGroup:
    def __init__(
        self,
        services: Services,
        add: Callable[["SessionGroup", State], "Session"],
        moved: Callable[["Session", int], None],
    ) -> None:
        """`add` makes the session of a new table, and `moved` is told one's old channel."""
        self._services, self._add, self._moved = services, add, moved
        self.sessions: dict[int, Session] = {}
        """By table id, the home first. A closed one stays until its channel has been told."""
        self.lock = asyncio.Lock()
        self.frozen = False
        self.host_seen = 0.0
        """By the home's timer."""
        self.icm: dict[object, tuple[int, ...]] = {}
        self.joins: Mapping[int, RecentJoin] = {}
        self._overview: tuple[list[object], Overview] | None = None

    @property
    def home(self) -> "Session":
        return next(iter(self.sessions.values()))

    @property
    def open(self) -> list["Session"]:
        return [session for session in self.sessions.values() if not session.closed]

    @property
    def tables(self) -> list[Table]:
        """Those that are open, and have seats."""
        return [s.state.table for s in self.open if not s.state.table.lobby]

    @property
    def clock_runs(self) -> bool:
        """A tournament's runs while any of its tables is being played at."""
        timers = [(s.state.table, s.timer.deadlines) for s in self.open if s.state.table.number]
        dealing = [timer for table, timer in timers if table.seats[1:]] or [t for _, t in timers]
        stopped = self.home.state.table.phase == "paused" or any(one.lingering for one in dealing)
        return not stopped and any(timer.game.running for timer in dealing)

    def overview(self) -> Overview:
        """It is the same in every view until a table or an entrant changes."""
        home, _, tournament = self.home.state
        tables = self.tables
        sources: list[object] = [home, *tables, tournament and tournament.entrants]
        known = self._overview[0] if self._overview else []
        same = len(known) == len(sources) and all(
            a is b for a, b in zip(known, sources, strict=True)
        )
        if self._overview is None or not same:
            self._overview = sources, overview(home, tables, tournament)
        return self._overview[1]

    async def work_out(self, need: NeedsIcm) -> None:
        """Not under the lock."""
        self.icm = {need.question: await self._services.in_thread(icm, *need.question)}

    def adopt(self, change: Change, states: Sequence[State]) -> None:
        """Bring memory up to a commit. Every state is in place before any table acts on it."""
        home, awake = self.home, self.home.timer.awake
        before = {session.id: session.state for session in self.sessions.values()}
        for state in states:
            if session := self.sessions.get(state.table.id):
                old, session.state = session.channel, state
                if session.channel != old:
                    self._moved(session, old)
        new = [self._add(self, state) for state in states if state.table.id not in before]
        was, now = change.before.tournament, states[0].tournament
        news = bool(was and now and was != replace(now, elapsed=was.elapsed))
        asking = bool(news and was and now and (was.on_offer or now.on_offer))
        changed = [
            self.sessions[state.table.id]
            for place, state in enumerate(states)
            if (old_state := before.get(state.table.id))
            and (not place or asking or state.table is not old_state.table)
        ]
        shown_at_home = news or new or any(s.state.table is not before[s.id].table for s in changed)
        for session in new:
            session.set_awake(awake)
        for session in dict.fromkeys((*changed, home) if shown_at_home else changed):
            session.committed(change.command, before[session.id])
        if home.id != states[0].table.id and not shown_at_home:
            home.timer.reconsider()
