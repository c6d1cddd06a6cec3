"""A table's own moves: one alarm, for whichever of its deadlines comes next."""

import logging
from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

from bot.engine.computer_turns import ComputerTurns
from bot.engine.publisher import retry_pause
from bot.engine.services import Services
from bot.frozen import replace
from bot.journal.change import Change, State
from bot.runtime.alarm import Alarm
from bot.runtime.tracebacks import safe_traceback
from bot.runtime.uptime import Uptime
from bot.store.database import StoreError
from bot.table import wait_lengths
from bot.table.commands import Abandon, Command, Due, Internal, Ticket
from bot.table.deadlines import Deadlines
from bot.table.step import Request
from bot.tournament import deadlines as tournament_deadlines
from bot.tournament.ending import NeedsIcm
from bot.views.table import TableView

if TYPE_CHECKING:
    from bot.engine.session import Session

log = logging.getLogger(__name__)

_SLACK = 0.001
_WHILE_SENDING = 60
_COSTS_A_MEMBER = ("timeout", "unseat", "lapse", "finish", "no rebuy")


class Timer:
    def __init__(self, services: Services, session: "Session") -> None:
        self._services, self._session = services, session
        self._uptime = Uptime(services.clock)
        table, _, tournament = session.state
        elapsed = tournament.elapsed if tournament else table.elapsed
        self.deadlines = Deadlines(services.pace, self._uptime.to_wall, elapsed)
        self.computers = ComputerTurns(services)
        self.alarm = Alarm(services.clock, self._ring)
        self.awake = self.stopped = False
        self.unsaved = False
        """The last write failed, so no clock runs until one succeeds."""
        self._failed_writes, self._retry_at = 0, -inf
        self._attended = 0.0
        self.follow()

    def awake_for(self) -> float:
        """The seconds in which clicks could arrive."""
        return self.deadlines.awake.reading(self._uptime.now())

    def attend(self) -> None:
        self._attended = self.awake_for()

    def restart_turns(self) -> None:
        self.deadlines.restart_turns(self._uptime.now())

    def shown(self, view: TableView) -> None:
        if hand := view.hand:
            turns = [Ticket(hand.number, turn.seat, turn.id) for turn in hand.turns]
            self.deadlines.seen(turns, self._uptime.now())
        if self._session.broadcast.unreachable:
            # The clocks stood still for this view, so it has no deadlines.
            self._session.refresh()

    def game_time(self) -> float:
        return self.deadlines.game.reading(self._uptime.now())

    def timed(self, command: Command, request: Request, others: Sequence[State]) -> Change:
        """The command's change, with the clocks' readings."""
        now, session = self._uptime.now(), self._session
        change = session.state.apply(command, request, session.home.timer.game_time(), others)
        step = change.step
        table = self.deadlines.stamp(step.table, change.before.hand, step.hand, now)
        return change if table is step.table else replace(change, step=replace(step, table=table))

    def write_failed(self) -> None:
        self._failed_writes += 1
        self._retry_at = self._uptime.now() + retry_pause(self._failed_writes, self._services.pace)
        known, self.unsaved = self.unsaved, True
        if known:
            self.reconsider()
        else:
            self._session.refresh()

    def committed(self, command: Command, before: State) -> None:
        table, hand, _ = self._session.state
        if self.unsaved:
            self.unsaved, self._retry_at = False, -inf
            self.restart_turns()
        what = command.what if isinstance(command, Due) else None
        # What failed may fail again where a tick did not.
        if what != "tick":
            self._failed_writes = 0
        # A tournament's starting time is as good as a visit, however long ago the last one was.
        if what in ("close", "start", "postpone") or not isinstance(command, Internal):
            self.attend()
        if hand is before.hand or table.version != before.table.version:
            self.deadlines.saved = self.awake_for()
        self.follow()

    def reconsider(self) -> None:
        """What the table should do next may have changed."""
        now, playable = self._uptime.now(), not (self._stalled or self.unsaved)
        (table, _, tournament), game = self._session.state, self.deadlines.game
        ran = game.running
        self.deadlines.run(table, self.awake, playable, now)
        if table.lobby:
            game.run(self.awake and self._session.group.clock_runs, now)
        elif tournament and ran != game.running and self._session.home is not self._session:
            self._session.home.timer.reconsider()
        due = self._next_due(now)
        wait = due.at - now if due else None
        if wait and self._start() is not None:
            # A start goes by the wall clock, which may be set meanwhile.
            wait = min(wait, max(60, wait / 16))
        if wait and self._session.broadcast.sending:
            # The next deal has no deadline yet, and only a late alarm shows that the machine slept.
            wait = min(wait, _WHILE_SENDING)
        self._uptime.expect(None if wait is None else now + wait)
        self.alarm.ring_in(wait)

    @property
    def _stalled(self) -> bool:
        return self._session.frozen or self._session.broadcast.unreachable

    def _waits(self) -> dict[wait_lengths.Wait, int]:
        table, hand, tournament = self._session.state
        tables = self._session.group.tables
        own = tournament_deadlines.waits(tournament, table, tables) if tournament else ()
        return dict([*wait_lengths.waits(table, hand), *own])

    def follow(self) -> None:
        table, hand, _ = self._session.state
        self.deadlines.follow(table, hand, self._waits(), self._uptime.now())

    def _start(self) -> float | None:
        """Of a tournament that waits for its time."""
        tournament = self._session.state.tournament
        at = tournament.terms.starts_at if tournament and not tournament.structure else None
        return self._uptime.from_wall(at) if at else None

    def _next_due(self, now: float) -> Due | None:
        session, (table, hand, tournament) = self._session, self._session.state
        attended, start = self.deadlines.awake.when(self._attended), self._start()
        if self.stopped or session.closed or attended is None:
            return None
        idle = max(attended, start or -inf) + wait_lengths.idle_wait(table, self._stalled)
        # A lobby closes with the last of its tables.
        tables = session.group.tables
        dues = [] if table.lobby and tables else [Due(idle, "close")]
        if not session.frozen:
            dues += self.deadlines.dues(table, hand, session.broadcast.deal_delay)
            heard = not session.broadcast.unreachable or (table.lobby and tables)
            if tournament and heard and not table.number:
                game = self.deadlines.game
                dues += tournament_deadlines.dues(tournament, tables, game, start, now)
            if self.unsaved:
                dues.append(Due(self._retry_at, "tick"))
        due = min(dues, key=lambda due: due.at, default=None)
        return due if due is None or due.at >= self._retry_at else replace(due, at=self._retry_at)

    async def _ring(self) -> None:
        session, now = self._session, self._uptime.now()
        first = self._next_due(now)
        self._uptime.expect(None)
        if first is None or first.at > now + _SLACK:
            self.reconsider()
            return
        # A connection can die without a word, so silence counts against nobody until it is tried.
        heard = first.what in _COSTS_A_MEMBER and await self._services.display.hears(session.server)
        if first.what == "computer" and first.decision and session.state.hand:
            await self.computers.about(session.state.hand, first.decision)
        need = None
        async with session.lock:
            now = self._uptime.now()
            due = self._next_due(now)
            try:
                if due and due.what in _COSTS_A_MEMBER and not heard:
                    if due == first:
                        self.restart_turns()
                        self.deadlines.extend_waits(self._waits(), now)
                        session.refresh()
                elif due and due.at <= now + _SLACK:
                    await self._carry_out(due)
            except NeedsIcm as unknown:
                need = unknown
            except StoreError as error:
                log.warning("Table %d will try again. %s", session.id, error)
            except Exception as error:
                if not session.frozen:
                    session.freeze(safe_traceback(error))
                self.attend()
        if need:
            await session.group.work_out(need)
        self.reconsider()

    async def _carry_out(self, due: Due) -> None:
        session, (table, hand, _) = self._session, self._session.state
        # A match for a wager that everyone has left is first played out where they can watch it.
        plays_on = table.wagered and table.phase != "closing" and not self._stalled
        if due.what == "ping" and hand and due.decision:
            self.deadlines.pinged.add(hand.ticket(due.decision))
            session.refresh()
        elif due.what == "computer" and hand and due.decision:
            if move := self.computers.move(hand, due.decision):
                await session.apply(replace(due, move=move))
        elif due.what == "linger" and hand and due.decision:
            self.deadlines.lingering.add(hand.ticket(due.decision))
            session.refresh()
        elif hand and due.decision:
            marked = session.picks.get(hand.deal.players[due.decision.seat].id, ())
            await session.apply(replace(due, marked=marked))
        elif due.what == "close" and not plays_on:
            await session.apply(Abandon("idle"))
        else:
            await session.apply(due)
