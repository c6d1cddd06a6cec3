"""A table's own moves: one alarm, for whatever its timetable says comes next."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Protocol

from bot.engine import dealer, turns
from bot.engine.computer_turns import ComputerTurns
from bot.engine.hand import Hand
from bot.engine.journal import Standing
from bot.engine.services import Services
from bot.engine.table import Table
from bot.engine.timetable import Audience, Due, Timetable, retry_pause
from bot.engine.view import TableView
from bot.runtime.alarm import Alarm
from bot.runtime.tracebacks import safe_traceback
from bot.runtime.uptime import Uptime
from bot.store.database import StoreError

log = logging.getLogger(__name__)

_TIMER_SLACK = 0.001


class Driven(Protocol):
    frozen: bool

    @property
    def table(self) -> Table: ...

    @property
    def hand(self) -> Hand | None: ...

    @property
    def audience(self) -> Audience: ...

    def still(self) -> asyncio.Lock: ...

    async def commit(self, step: Callable[[], Standing], attended: bool = False) -> None: ...

    async def wind_up(self, why: str) -> None: ...

    def refresh(self) -> None: ...

    def freeze(self, cause: str) -> None: ...


class Timer:
    def __init__(self, house: Services, session: Driven) -> None:
        self._house, self._session = house, session
        self._uptime = Uptime(house.clock)
        self.now = self._uptime.now
        self.timetable = Timetable(house.pace, self._uptime, session.table)
        self.timetable.follow(session.table, session.hand, self.now())
        self.thinking = ComputerTurns(house)
        self.alarm = Alarm(house.clock, self._ring)
        self.awake = self.stopped = False
        self.unsaved = False
        """The last write failed, so no clock runs until one succeeds."""
        self._failed_writes = 0
        self._retry_at = -inf

    def restart_clocks(self) -> None:
        self.timetable.restart_turns(self._session.table, self._session.hand, self.now())

    def shown(self, view: TableView) -> None:
        if hand := view.hand:
            turns_shown = [(hand.number, turn.seat, turn.id) for turn in hand.turns]
            self.timetable.seen(turns_shown, self.now())
        if self._session.audience.dark:
            # The clocks stood still for this view, so it has no deadlines.
            self._session.refresh()

    def write_failed(self) -> None:
        self._failed_writes += 1
        self._retry_at = self.now() + retry_pause(self._failed_writes, self._house.pace)
        self.unsaved = True
        self._session.refresh()

    def committed(self, attended: bool) -> None:
        session, now = self._session, self.now()
        if self.unsaved:
            self.unsaved, self._retry_at = False, -inf
            self.restart_clocks()
        self.timetable.follow(session.table, session.hand, now)
        if attended:
            self._failed_writes = 0
            self.timetable.attend(now)

    def reconsider(self) -> None:
        """What the table should do next may have changed."""
        now, playable = self.now(), not (self._stalled or self.unsaved)
        self.timetable.run(self._session.table, self.awake, playable, now)
        due = self._next_due(now)
        self._uptime.expect(due.at if due else None)
        self.alarm.ring_in(due.at - now if due else None)

    def stamped(self) -> Table:
        return self.timetable.stamp(self._session.table, self._session.hand, self.now())

    @property
    def _stalled(self) -> bool:
        return self._session.frozen or self._session.audience.dark

    def _next_due(self, now: float) -> Due | None:
        session = self._session
        if self.stopped or session.table.phase == "closed" or not self.awake:
            return None
        dues = [self.timetable.closing(session.table, self._stalled)]
        if not session.frozen:
            dues += self.timetable.dues(session.table, session.hand, session.audience, now)
            if self.unsaved:
                dues.append(Due(self._retry_at, "tick"))
        due = min(dues, key=lambda due: due.at)
        return due._replace(at=max(due.at, self._retry_at))

    async def _ring(self) -> None:
        session, now = self._session, self.now()
        first = self._next_due(now)
        self._uptime.expect(None)
        if first is None or first.at > now + _TIMER_SLACK:
            self.reconsider()
            return
        # A connection can die without a word, so silence counts against nobody until it is tried.
        heard = first.blames and await self._house.stage.hears(session.table.server)
        if first.what == "computer" and first.decision and session.hand:
            await self.thinking.about(session.hand, first.decision)
        async with session.still():
            now = self.now()
            due = self._next_due(now)
            try:
                if due and due.blames and not heard:
                    if due == first:
                        self.restart_clocks()
                        self.timetable.extend_waits(session.table, now)
                        session.refresh()
                elif due and due.at <= now + _TIMER_SLACK:
                    await self._carry_out(due)
                    # What failed may fail again where a tick did not.
                    if due.what not in ("tick", "ping"):
                        self._failed_writes = 0
            except StoreError as error:
                log.warning("Table %d will try again. %s", session.table.id, error)
            except Exception as error:
                session.freeze(safe_traceback(error))
            self.reconsider()

    async def _carry_out(self, due: Due) -> None:
        session, hand = self._session, self._session.hand
        if due.what == "ping" and hand and due.decision:
            self.timetable.ping(hand, due.decision)
            session.refresh()
        elif due.what == "computer" and hand and due.decision:
            if move := self.thinking.move(hand, due.decision):
                await session.commit(partial(turns.play, self.stamped(), hand, move))
        elif due.what == "close" and (self._stalled or not dealer.can_play_on(session.table)):
            await session.wind_up("because nobody is playing")
        else:
            step = partial(dealer.step, self.stamped(), hand, due, self._house.rng)
            await session.commit(step, attended=due.what == "close")
