"""One live table. Every change takes one path: lock, play, commit, and only then tell anyone."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from bot.engine.broadcast import Broadcast, finish
from bot.engine.live_table import Submitted
from bot.engine.services import Services
from bot.engine.session_group import SessionGroup
from bot.engine.timer import Timer
from bot.frozen import replace
from bot.games.contract import Decision
from bot.games.pieces import Pieces
from bot.journal import corrections, recall
from bot.journal.change import State
from bot.players.levels import ReasonedMove
from bot.store.database import StoreError
from bot.table import commands as c
from bot.table import hosting, recent_joins, show_cards, splitting, turns
from bot.table.hand import Broken, Hand
from bot.table.player import NOBODY, Asker
from bot.table.step import Request, Step
from bot.table.wait_lengths import HOST_WAIT
from bot.text.phrases import Refusal, phrase
from bot.tournament.ending import NeedsIcm
from bot.views.build import table_view
from bot.views.table import TableView

log = logging.getLogger(__name__)

RESTARTING = phrase("Homegame is restarting, and nothing is lost. Try again in a moment.")
_FROZEN = phrase(
    "This table is frozen after an internal fault. Its chips are safe: the host or an admin can"
    " close it, which voids the hand and pays everyone out."
)


class Session:
    """The cogs know it only as a `LiveTable`, which says what these methods are for."""

    def __init__(
        self,
        services: Services,
        state: State,
        group: SessionGroup,
        done: Callable[["Session"], None],
    ) -> None:
        self._services, self.state, self.group, self.retire = services, state, group, done
        self.id, self.server, self.lock = state.table.id, state.table.server, group.lock
        group.sessions[self.id] = self
        self.timer = Timer(services, self)
        self.broadcast = Broadcast(services, self)
        self.picks: dict[int, Pieces] = {}

    @property
    def channel(self) -> int:
        return self.state.table.channel

    @property
    def closed(self) -> bool:
        return self.state.table.phase == "closed"

    @property
    def frozen(self) -> bool:
        return self.group.frozen

    @property
    def hosted(self) -> bool:
        return self.state.table.host is not None

    @property
    def home(self) -> "Session":
        return self.group.home

    def table_of(self, user: int) -> "Session":
        return next((one for one in self.group.open if one.seats(user)), self)

    async def submit(self, command: c.Command, by: Asker = NOBODY) -> Submitted:
        while True:
            try:
                async with self.lock:
                    return await self._submit(command, by)
            except NeedsIcm as need:
                await self.group.work_out(need)

    async def _submit(self, command: c.Command, by: Asker) -> Submitted:
        if self.frozen and isinstance(command, c.Close | c.CloseAll):
            await self.check(command, by)
            entry = (await self.apply(c.Abandon("fault"), by)).entry
            return Submitted(phrase("The table is closed, and everyone is paid out."), entry)
        if isinstance(command, c.ChannelGone):
            # The news may come twice, or after the thread has been made again.
            if not command.channel or command.channel != self.channel:
                return Submitted(None, None)
            command = c.SetThread(0) if self.state.table.number else c.Abandon("channel gone")
        if not (self.frozen and isinstance(command, c.Abandon)):
            self._require_open()
        return await self.apply(command, by)

    async def apply(self, command: c.Command, by: Asker = NOBODY) -> Submitted:
        """Under the lock. A table that is abandoned is played out, a hand to a commit."""
        if self.frozen and self is not self.home:
            return await self.home.apply(command, by)
        while True:
            if self.frozen:
                command = c.Abandon("fault")
            request = await self._request(command, by)
            try:
                change = self.timer.timed(command, request, self._others)
                done = await self._services.journal.commit(change, trial=self.timer.unsaved)
            except StoreError:
                self.timer.write_failed()
                raise
            except Broken as fault:
                raise self.freeze(str(fault)) from None
            self.group.joins = request.joins
            self.group.adopt(change, done.states)
            if self.closed or not isinstance(command, c.Abandon):
                return Submitted(change.step.reply, done.entry)

    def committed(self, command: c.Command, before: State) -> None:
        if self.picks:
            going_on = dict(_open_turns(before.hand) & _open_turns(self.state.hand))
            self.picks = {user: picked for user, picked in self.picks.items() if user in going_on}
        self.timer.committed(command, before)
        self.refresh()

    async def check(self, command: c.Command, by: Asker) -> None:
        if self.frozen and isinstance(command, c.Close | c.CloseAll):
            step = Step(await self._request(command, by), self.state.table, None)
            hosting.require_host(step, phrase("close the table"), or_stand_in=True)
            return
        self._require_open()
        request = await self._request(command, by)
        self._require_open()
        # Whatever needs the stacks' worth has passed every check.
        with suppress(NeedsIcm):
            change = self.state.apply(command, request, others=self._others)
            payments = (paid for one in change.each for paid in one.step.payments)
            if any(p.amount > request.funds.allowed for p in payments if p.reason != "move"):
                raise Refusal("That would pass the limit on a day's losses.")

    def count_split(self, game: str) -> int:
        return splitting.count_tables(self.group.tables, game)

    def view(self, user: int | None = None) -> TableView:
        (table, hand, tournament), clocks = self.state, self.timer.deadlines
        group, at_home = self.group.overview(), self.home.timer.deadlines
        view = table_view(
            table, hand, tournament, clocks, self.picks, self.frozen, user, group, at_home
        )
        if table.lobby and any(one.broadcast.lacks_thread for one in self.group.open):
            view = replace(view, lacks_threads=True)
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
        assert self.state.hand is not None
        piece = self.state.hand.view(decision.seat).players[decision.seat].pieces[place]
        others = tuple(other for other in picked if other != piece)
        most = max(len(option.pieces) for option in decision.options)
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
            self.group.host_seen = self.home.timer.awake_for()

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
            self.broadcast.request()
        self.timer.reconsider()

    def refresh_hand(self, user: int) -> None:
        if self.seats(user):
            self.broadcast.request_hand(user)

    def freeze(self, cause: str) -> Refusal:
        log.error("Table %d is frozen: %s", self.id, cause)
        self.group.frozen = True
        for session in self.group.open:
            session.timer.attend()
            session.refresh()
        return c.AdvisedRefusal(_FROZEN, self.id, c.Close())

    async def stop(self, grace: float) -> None:
        """Let a commit and the sends under way finish, and do no more."""
        self.timer.stopped = True
        self.timer.alarm.ring_in(None)
        async with self.lock:
            running = [*self.broadcast.stop(), *self.timer.alarm.ringing]
        self.timer.computers.stop()
        await finish(running, grace)

    @property
    def _others(self) -> list[State]:
        return [one.state for one in self.group.open if one is not self]

    def _require_open(self) -> None:
        if self.timer.stopped:
            raise Refusal(RESTARTING)
        if self.closed:
            raise Refusal("That table has closed.")
        if self.frozen:
            raise c.AdvisedRefusal(_FROZEN, self.id, c.Close())

    async def _request(self, command: c.Command, by: Asker) -> Request:
        """Look up what the command needs of the database."""
        (table, hand, _), user, journal = self.state, by.player.id, self._services.journal
        request = Request(by, self._services.rng, stands_in=self._stands_in(user))
        request = replace(request, icm=self.group.icm) if self.group.icm else request
        if self.group.joins:
            joins = recent_joins.standing(self.group.joins, self._services.clock.now())
            request = replace(request, joins=joins)
        # Someone barred who has timed out may still come back to finish their hand.
        seat = self.table_of(user).state.table.find(user)
        finishing = seat and seat.ousted and seat.away == "clock"
        if isinstance(command, c.WayIn) and not (finishing and isinstance(command, c.ComeBack)):
            request = replace(request, funds=await journal.funds(table, user))
            if isinstance(command, c.Join):
                joins = recent_joins.including(request, table, command, self._services.clock.now())
                return replace(request, joins=joins)
            return request
        if isinstance(command, c.Reveal | c.HuntRabbit):
            number = command.hand or show_cards.hand_meant(table, hand, user)
            if number and (hand is None or hand.number != number):
                hand = await recall.finished_hand(journal.database.reader, table, number)
            return replace(request, past=hand)
        if isinstance(command, c.RaiseDispute | c.AnswerDispute | c.Correct):
            sql, now = journal.database.reader, self._services.clock.now()
            if found := await corrections.look_up(sql, table, command, user, now):
                return replace(request, past=found.hand, nets=found.nets)
        return request

    def _stands_in(self, user: int) -> Literal["never", "later", "now"]:
        table, _, tournament = self.state
        by_itself = tournament and (tournament.structure or tournament.terms.starts_at)
        if by_itself or table.host is None or self._takes_part(table.host.id):
            return "never"
        if not self._takes_part(user):
            return "never"
        gone = self.home.timer.awake_for() >= self.group.host_seen + HOST_WAIT
        return "now" if gone else "later"

    def _takes_part(self, user: int) -> bool:
        tournament = self.state.tournament
        if tournament:
            return bool(tournament.find(user))
        # Whoever has lost a match may be waiting for their seat back.
        in_line = (one.id for t in self.group.tables if not t.betting for one in t.waiting)
        return self.table_of(user).seats(user) or (
            user in in_line and self.state.table.hosted_by(user)
        )


def _open_turns(hand: Hand | None) -> set[tuple[int, c.Ticket]]:
    """Each with its user."""
    return (
        {(hand.deal.players[d.seat].id, hand.ticket(d)) for d in hand.decisions} if hand else set()
    )
