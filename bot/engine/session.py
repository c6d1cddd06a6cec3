"""One live table. Every change takes one path: lock, play, commit, and only then tell anyone."""

import asyncio
import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Concatenate, ParamSpec

from bot.engine import dealer, hosting, turns
from bot.engine.clock import Clock
from bot.engine.hand import Broken, Hand
from bot.engine.journal import Journal, Standing
from bot.engine.publisher import Publisher
from bot.engine.stage import Gone, Stage
from bot.engine.table import Answered, Table
from bot.engine.timetable import Due, Timetable, retry_pause
from bot.engine.view import TableView, table_view
from bot.games.contract import Decision, Move
from bot.games.pieces import Pieces
from bot.games.refusal import Refusal
from bot.store.database import StoreError

log = logging.getLogger(__name__)

P = ParamSpec("P")

_FROZEN = (
    "This table is frozen after an internal fault. Its chips are safe: the host or an admin can"
    " use /table close to void the hand and pay everyone out."
)
_MOST_CLOSING_TRIES = 6
_TIMER_SLACK = 0.001


@dataclass(frozen=True, slots=True)
class House:
    """What all tables share."""

    journal: Journal
    stage: Stage
    clock: Clock
    rng: Random
    pace: float


class Session:
    def __init__(self, house: House, standing: Standing, done: Callable[["Session"], None]) -> None:
        self._house = house
        self._table, self._hand = standing
        self._done = done
        self.id, self.server, self.channel = self._table.id, self._table.server, self._table.channel
        self._lock = asyncio.Lock()
        self._timetable = Timetable(house.pace, house.clock.now())
        self._public = Publisher(self._show_table, self._table_tried, house.clock, house.pace)
        self._private = Publisher(self._show_hands, self._set_alarm, house.clock, house.pace)
        self._alarm: asyncio.Task[None] | None = None
        self._ringing: set[asyncio.Task[None]] = set()
        self._failed_commits = 0
        self._retry_at = 0.0
        self._awake = self._frozen = self._stopped = False

    @property
    def closed(self) -> bool:
        return self._table.phase == "closed"

    def seats(self, user: int) -> bool:
        return self._table.find(user) is not None

    def view(self, user: int | None = None) -> TableView:
        return table_view(self._table, self._hand, self._timetable, self._frozen, user)

    def decision(self, user: int, ticket: turns.Ticket | None = None) -> Decision:
        """The member's open decision, or a refusal."""
        self._require_open()
        return turns.open_decision(self._table, self._hand, user, ticket)

    async def act(self, user: int, choose: turns.Chooser, ticket: turns.Ticket | None) -> Move:
        async with self._lock:
            decision, hand = self.decision(user, ticket), self._hand
            assert hand is not None
            move = choose(decision, hand.game.view(hand.facts, decision.seat))
            table = self._table.with_seat(user, timeouts=0)
            await self._commit(lambda: turns.play(table, hand, move), attended=True)
            return move

    async def change(
        self, request: Callable[Concatenate[Table, P], Answered], *args: P.args, **kwargs: P.kwargs
    ) -> str:
        """Carry out a request from `seating` or `hosting`, and return its answer."""
        async with self._lock:
            self._require_open()
            table, answer = request(self._table, *args, **kwargs)
            await self._commit(lambda: (table, self._hand), attended=True)
            return answer

    async def close(self, asker: hosting.Asker) -> str:
        if not self._frozen:
            return await self.change(hosting.close, asker)
        hosting.require_host(self._table, asker, "close the table")
        await self.abandon("after an internal fault")
        return "The table is closed, and everyone is paid out."

    async def abandon(self, why: str) -> None:
        """Close at once, voiding any open hand."""
        async with self._lock:
            if not self.closed:
                await self._commit(lambda: dealer.abandon(self._table, self._hand, why))

    async def reveal(self, user: int, pieces: Pieces, number: int | None = None) -> str:
        async with self._lock:
            self._require_open()
            shown = await self._hand_to_reveal(user, number)
            table, amended = turns.reveal(self._table, shown, user, pieces)
            if shown is self._hand:
                await self._commit(lambda: (table, amended), attended=True)
            else:
                await self._commit(lambda: (table, self._hand), attended=True, amended=amended)
            return table.news[-1]

    def wake(self) -> None:
        """The table can be seen: start its clocks afresh and show it."""
        self._awake = True
        self._timetable.stop()
        self.refresh()

    def refresh(self) -> None:
        if self._awake and not self._stopped:
            if not self._public.failures and not self._frozen:
                self._timetable.follow(self._table, self._hand, self._house.clock.now())
            self._public.request()
        self._set_alarm()

    def refresh_hands(self) -> None:
        self._private.request()

    async def stop(self, grace: float) -> None:
        """Let a commit and the sends under way finish, and do no more."""
        self._stopped = True
        self._set_alarm()
        async with self._lock:
            tasks = {self._public.stop(), self._private.stop(), *self._ringing}
        if running := {task for task in tasks if task and not task.done()}:
            _, late = await asyncio.wait(running, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _require_open(self) -> None:
        if self._stopped:
            raise Refusal("Homegame is restarting, and nothing is lost. Try again in a moment.")
        if self.closed:
            raise Refusal("That table has closed. Open a new one with /table open.")
        if self._frozen:
            raise Refusal(_FROZEN)

    async def _hand_to_reveal(self, user: int, number: int | None) -> Hand:
        hand = self._hand
        if number is None and hand and not hand.finished:
            # The next deal may have overtaken the typing, unless they have played in it since.
            seat = hand.deal.seat_of(user)
            played = any(move.seat == seat and not move.pieces for move in hand.moves)
            number = None if seat is not None and played else self._table.previous_hand
        if number is not None and (hand is None or hand.number != number):
            hand = await self._house.journal.recall(self.server, number, self.id)
        if hand is None or not hand.finished:
            raise Refusal("Cards can be shown only once their hand is over.")
        return hand

    async def _commit(
        self, step: Callable[[], Standing], attended: bool = False, amended: Hand | None = None
    ) -> None:
        before = self._table, self._hand
        try:
            self._table, self._hand = await self._house.journal.commit(before, step(), amended)
        except Broken as fault:
            self._freeze(str(fault))
            raise Refusal(_FROZEN) from None
        if attended:
            self._timetable.attend(self._house.clock.now())
        self.refresh()

    def _freeze(self, cause: str) -> None:
        log.error("Table %d is frozen: %s", self.id, cause)
        self._frozen = True
        self._timetable.attend(self._house.clock.now())
        self._timetable.stop()
        self.refresh()

    # The table's own moves.

    def _next_due(self) -> Due | None:
        if self._stopped or self.closed or not self._awake:
            return None
        dark = bool(self._public.failures)
        dues = [self._timetable.closing(self._table, stalled=dark or self._frozen)]
        if not self._frozen:
            shown = not (dark or self._public.busy or self._private.busy)
            timed = self._timetable.dues(self._table, self._hand, shown)
            dues += [due for due in timed if not dark or due.what not in ("timeout", "unseat")]
        due = min(dues, key=lambda due: due.at)
        return due._replace(at=max(due.at, self._retry_at))

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        due = self._next_due()
        self._alarm = due and asyncio.create_task(self._sleep_until(due.at))

    async def _sleep_until(self, at: float) -> None:
        if (wait := at - self._house.clock.now()) > 0:
            await self._house.clock.sleep(wait)
        # A task of its own, so that setting the next alarm never cancels a commit.
        task = asyncio.create_task(self._ring())
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _ring(self) -> None:
        async with self._lock:
            due, now = self._next_due(), self._house.clock.now()
            try:
                if due and due.at <= now + _TIMER_SLACK:
                    await self._carry_out(due)
                    self._failed_commits = 0
            except StoreError as error:
                self._failed_commits += 1
                self._retry_at = now + retry_pause(self._failed_commits, self._house.pace)
                log.warning("Table %d will try again. %s", self.id, error)
            except Exception as error:
                # Only the type and the place: the error's own text may name a card.
                place = "".join(traceback.format_tb(error.__traceback__))
                self._freeze(f"{type(error).__name__}\n{place}")
            self._set_alarm()

    async def _carry_out(self, due: Due) -> None:
        if due.what == "ping" and self._hand and due.decision:
            self._timetable.ping(self._hand, due.decision)
            self.refresh()
        else:
            await self._commit(lambda: dealer.step(self._table, self._hand, due, self._house.rng))

    # Showing the table.

    async def _show_table(self) -> None:
        house = self._house
        if rest := house.stage.rest(self.id):
            await house.clock.sleep(rest)
        if self._public.failures and not self._frozen:
            self._timetable.stop()
            self._timetable.follow(self._table, self._hand, house.clock.now())
        view = self.view()
        try:
            if view.phase != "closed" or self._public.failures < _MOST_CLOSING_TRIES:
                await house.stage.show_table(view)
        except Gone:
            await self.abandon("because its channel is gone")
        if view.phase == "closed":
            await house.journal.retire(self.id)
            await self._show_hands()
            self._public.stop()
            self._private.stop()
            house.stage.forget(self.id)
            self._done(self)

    def _table_tried(self) -> None:
        if not self._public.failures and not self._frozen:
            self._timetable.follow(self._table, self._hand, self._house.clock.now())
        if not self.closed:
            self._private.request()
        self._set_alarm()

    async def _show_hands(self) -> None:
        dealt = self._hand.deal.players if self._hand else ()
        players = {*dealt, *(seat.player for seat in self._table.seats)}
        views = {player.id: self.view(player.id) for player in players if not player.computer}
        await self._house.stage.show_hands(views)
