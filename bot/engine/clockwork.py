"""A table's own moves: one alarm, for whatever its timetable says comes next."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.engine import dealer, turns
from bot.engine.alarm import Alarm
from bot.engine.faults import discreet
from bot.engine.hand import Hand
from bot.engine.house import House
from bot.engine.journal import Standing
from bot.engine.table import Table
from bot.engine.thinking import Thinking
from bot.engine.timetable import Audience, Due, Timetable, retry_pause
from bot.engine.tournament import play
from bot.engine.view import TableView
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

    def refresh(self) -> None: ...

    def freeze(self, cause: str) -> None: ...


class Clockwork:
    def __init__(self, house: House, session: Driven) -> None:
        self._house, self._session = house, session
        self.timetable = Timetable(house.pace, house.clock.now(), session.table.elapsed)
        self.thinking = Thinking(house)
        self.alarm = Alarm(house.clock, self._ring)
        self.awake = self.stopped = False
        self._failed_commits = 0
        self._retry_at = 0.0

    def restart_clocks(self) -> None:
        self.timetable.restart(self._session.table, self._session.hand, self._house.clock.now())

    def shown(self, view: TableView) -> None:
        if hand := view.hand:
            turns_shown = [(hand.number, turn.seat, turn.id) for turn in hand.turns]
            self.timetable.seen(turns_shown, self._house.clock.now())

    def reconsider(self) -> None:
        """What the table should do next may have changed."""
        table = self._session.table
        going = table.phase in ("running", "closing") and not (self._stalled or play.is_held(table))
        self.timetable.watch.run(going and self.awake, self._house.clock.now())
        due = self._next_due()
        self.alarm.move_to(due.at if due else None)

    def stamped(self) -> Table:
        session = self._session
        return self.timetable.stamp(session.table, session.hand, self._house.clock.now())

    @property
    def _stalled(self) -> bool:
        return self._session.frozen or self._session.audience.dark

    def _next_due(self) -> Due | None:
        session = self._session
        if self.stopped or session.table.phase == "closed" or not self.awake:
            return None
        dues = [self.timetable.closing(session.table, self._stalled)]
        if not session.frozen:
            dues += self.timetable.dues(session.table, session.hand, session.audience)
        due = min(dues, key=lambda due: due.at)
        return due._replace(at=max(due.at, self._retry_at))

    async def _ring(self) -> None:
        session, first = self._session, self._next_due()
        # A connection can die without a word, so silence counts against nobody until it is tried.
        heard = bool(first and first.blames and await self._house.stage.hears(session.table.server))
        if first and first.what == "computer" and first.decision and session.hand:
            await self.thinking.about(session.hand, first.decision)
        async with session.still():
            due, now = self._next_due(), self._house.clock.now()
            try:
                if due and due.blames and not heard:
                    if due == first:
                        self.restart_clocks()
                        session.refresh()
                elif due and due.at <= now + _TIMER_SLACK:
                    await self._carry_out(due)
                    self._failed_commits = 0
            except StoreError as error:
                self._failed_commits += 1
                self._retry_at = now + retry_pause(self._failed_commits, self._house.pace)
                log.warning("Table %d will try again. %s", session.table.id, error)
            except Exception as error:
                session.freeze(discreet(error))
            self.reconsider()

    async def _carry_out(self, due: Due) -> None:
        session, hand = self._session, self._session.hand
        if due.what == "ping" and hand and due.decision:
            self.timetable.ping(hand, due.decision)
            session.refresh()
        elif due.what == "computer" and hand and due.decision:
            if move := self.thinking.move(hand, due.decision):
                await session.commit(partial(turns.play, self.stamped(), hand, move))
        else:
            step = partial(dealer.step, self.stamped(), hand, due, self._house.rng)
            await session.commit(step, attended=due.what == "close")
