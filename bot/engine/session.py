"""One live table. Every change takes one path: lock, play, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from bot.engine.broadcast import Broadcast, finish
from bot.engine.live_table import Submitted
from bot.engine.services import Services
from bot.engine.timer import Timer
from bot.games.contract import Decision
from bot.games.pieces import Pieces
from bot.journal import restore
from bot.journal.change import Change, State
from bot.journal.commit import Committed, NewTable
from bot.players.levels import ReasonedMove
from bot.store.database import StoreError
from bot.table import commands as c
from bot.table import hosting, show_cards, turns
from bot.table.hand import Broken
from bot.table.player import NOBODY, Asker
from bot.table.step import Request, Step
from bot.table.wait_lengths import HOST_WAIT
from bot.text.phrases import Refusal, phrase
from bot.views.build import table_view
from bot.views.table import TableView

log = logging.getLogger(__name__)

_FROZEN = phrase(
    "This table is frozen after an internal fault. Its chips are safe: the host or an admin can"
    " close it, which voids the hand and pays everyone out."
)


class Session:
    """The cogs know it only as a `LiveTable`, which says what these methods are for."""

    def __init__(self, services: Services, state: State, done: Callable[["Session"], None]) -> None:
        self._services, self.state, self.retire = services, state, done
        self.id, self.server, self.channel = state.table.id, state.table.server, state.table.channel
        self.lock = asyncio.Lock()
        self.frozen, self._host_seen = False, 0.0
        self.timer = Timer(services, self)
        self.audience = Broadcast(services, self)
        self.picks: dict[int, Pieces] = {}

    @property
    def closed(self) -> bool:
        return self.state.table.phase == "closed"

    @property
    def hosted(self) -> bool:
        return self.state.table.host is not None

    async def submit(self, command: c.Command, by: Asker = NOBODY) -> Submitted:
        async with self.lock:
            if self.frozen and isinstance(command, c.Close):
                await self.check(command, by)
                entry = (await self.apply(c.Abandon("fault"), by)).entry
                return Submitted(phrase("The table is closed, and everyone is paid out."), entry)
            if not (self.frozen and isinstance(command, c.Abandon)):
                self._require_open()
            return await self.apply(command, by)

    async def apply(self, command: c.Command, by: Asker = NOBODY) -> Submitted:
        """Under the lock. A table that is abandoned is played out, a hand to a commit."""
        while True:
            if self.frozen:
                command = c.Abandon("fault")
            change = await self.decide(command, by)
            entry = (await self.commit(change)).entry
            if self.closed or not isinstance(command, c.Abandon):
                return Submitted(change.step.reply, entry)

    async def decide(self, command: c.Command, by: Asker) -> Change:
        request = await self._request(command, by)
        try:
            return self.timer.timed(command, request)
        except Broken as fault:
            raise self.freeze(str(fault)) from None

    async def commit(self, change: Change, opening: Sequence[NewTable] = ()) -> Committed:
        try:
            done = await self._services.journal.commit(change, opening, trial=self.timer.unsaved)
        except StoreError:
            self.timer.write_failed()
            raise
        except Broken as fault:
            raise self.freeze(str(fault)) from None
        self.state = done.state
        if not (done.state.hand and any(one.secret for one in done.state.hand.decisions)):
            self.picks.clear()
        self.timer.committed(change)
        self.refresh()
        return done

    async def check(self, command: c.Command, by: Asker) -> None:
        if self.frozen and isinstance(command, c.Close):
            step = Step(await self._request(command, by), self.state.table, None)
            hosting.require_host(step, phrase("close the table"), or_stand_in=True)
            return
        self._require_open()
        step = self.state.apply(command, await self._request(command, by)).step
        if any(paid.amount > step.request.funds.allowed for paid in step.payments):
            raise Refusal("That would pass the limit on a day's losses.")

    def view(self, user: int | None = None) -> TableView:
        view = table_view(*self.state, self.timer.deadlines, self.picks, self.frozen, user)
        return replace(view, unsaved=True) if self.timer.unsaved else view

    def seats(self, user: int) -> bool:
        return self.state.table.find(user) is not None

    def require_seat(self, user: int) -> None:
        self.state.table.seat(user)

    def decision(self, user: int, ticket: c.Ticket | None = None) -> tuple[c.Ticket, Decision]:
        self._require_open()
        table, hand, _ = self.state
        decision = turns.open_decision(table, hand, user, ticket)
        assert hand is not None
        return hand.ticket(decision), decision

    def pick(self, user: int, ticket: c.Ticket, place: int) -> None:
        """One tap too many lets go of the earliest."""
        (_, decision), picked = self.decision(user, ticket), self.picks.get(user, ())
        piece = list(dict.fromkeys(p for option in decision.options for p in option.pieces))[place]
        others = tuple(other for other in picked if other != piece)
        most = len(decision.on_timeout.pieces)
        self.picks[user] = others if piece in picked else (*picked, piece)[-most:]

    async def hint(self, user: int) -> ReasonedMove:
        if not self.state.table.practice:
            raise Refusal("The coach gives hints only at practice tables.")
        ticket, decision = self.decision(user)
        assert self.state.hand is not None
        thought = await self.timer.computers.about(self.state.hand, decision)
        self.decision(user, ticket)
        if thought is None:
            raise Refusal("The coach has no advice for this turn.")
        return thought

    def meet(self, user: int) -> None:
        if self.state.table.hosted_by(user):
            self._host_seen = self.timer.awake_for()

    def stands_in(self, user: int) -> bool:
        return self._stands_in(user) == "now"

    def write_failed(self) -> None:
        self.timer.write_failed()

    def set_awake(self, awake: bool) -> None:
        self.timer.awake = awake
        self.timer.restart_turns()
        self.refresh()

    def refresh(self) -> None:
        if self.timer.awake:
            self.audience.request()
        self.timer.reconsider()

    def refresh_hand(self, user: int) -> None:
        if self.seats(user):
            self.audience.request_hand(user)

    def freeze(self, cause: str) -> Refusal:
        log.error("Table %d is frozen: %s", self.id, cause)
        self.frozen = True
        self.timer.attend()
        self.refresh()
        return c.AdvisedRefusal(_FROZEN, self.id, c.Close())

    async def stop(self, grace: float) -> None:
        """Let a commit and the sends under way finish, and do no more."""
        self.timer.stopped = True
        self.timer.alarm.ring_in(None)
        async with self.lock:
            running = [*self.audience.stop(), *self.timer.alarm.ringing]
        self.timer.computers.stop()
        await finish(running, grace)

    def _require_open(self) -> None:
        if self.timer.stopped:
            raise Refusal("Homegame is restarting, and nothing is lost. Try again in a moment.")
        if self.closed:
            raise Refusal("That table has closed.")
        if self.frozen:
            raise c.AdvisedRefusal(_FROZEN, self.id, c.Close())

    async def _request(self, command: c.Command, by: Asker) -> Request:
        """Look up what the command needs of the database."""
        (table, hand, _), user, journal = self.state, by.player.id, self._services.journal
        request = Request(by, self._services.rng, stands_in=self._stands_in(user))
        # Someone barred who has timed out may still come back to finish their hand.
        finishing = (seat := table.find(user)) and seat.ousted and seat.away == "clock"
        if isinstance(command, c.WayIn) and not (finishing and isinstance(command, c.ComeBack)):
            return replace(request, funds=await journal.funds(table, user))
        if isinstance(command, c.Reveal | c.HuntRabbit):
            number = command.hand or show_cards.hand_meant(table, hand, user)
            if number and (hand is None or hand.number != number):
                hand = await restore.finished_hand(journal.database.reader, table, number)
            return replace(request, past=hand)
        return request

    def _stands_in(self, user: int) -> Literal["never", "later", "now"]:
        table, _, tournament = self.state
        by_itself = tournament and (tournament.structure or tournament.terms.starts_at)
        if by_itself or table.host is None or table.find(table.host.id) or not table.find(user):
            return "never"
        if not table.betting and any(table.hosted_by(one.id) for one in table.waiting):
            return "never"  # They have lost a match, and wait for their seat back.
        return "now" if self.timer.awake_for() >= self._host_seen + HOST_WAIT else "later"
