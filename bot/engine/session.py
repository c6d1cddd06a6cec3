"""One live table. Every change takes one path: lock, play, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from bot.club.log import Entry
from bot.engine import afterwards, dealer, hosting, turns
from bot.engine.broadcast import Broadcast, finish
from bot.engine.hand import Broken, Hand
from bot.engine.journal import Standing
from bot.engine.seating import Funds
from bot.engine.services import Services
from bot.engine.table import Answered, Table
from bot.engine.timer import Timer
from bot.engine.timetable import Audience
from bot.engine.tournament import requests
from bot.engine.view import TableView
from bot.engine.viewing import table_view
from bot.games.contract import Decision, Move
from bot.games.pieces import Pieces
from bot.players.levels import ReasonedMove
from bot.store.database import StoreError
from bot.text.refusal import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_FROZEN = (
    "This table is frozen after an internal fault. Its chips are safe: the host or an admin can"
    " use /table close to void the hand and pay everyone out."
)


class Session:
    def __init__(
        self, house: Services, standing: Standing, done: Callable[["Session"], None]
    ) -> None:
        self._house = house
        self._table, self._hand = standing
        self._done = done
        self.id, self.server, self.channel = self._table.id, self._table.server, self._table.channel
        self._lock = asyncio.Lock()
        self._timer = Timer(house, self)
        self._timetable = self._timer.timetable
        self._broadcast = Broadcast(house, self, self._timer)
        self._picks: dict[int, Pieces] = {}
        self.frozen = False

    @property
    def closed(self) -> bool:
        return self._table.phase == "closed"

    @property
    def hosted(self) -> bool:
        return self._table.host is not None

    @property
    def table(self) -> Table:
        """For the engine only: it holds everyone's private intents."""
        return self._table

    @property
    def hand(self) -> Hand | None:
        """For the engine only: it holds every card."""
        return self._hand

    @property
    def audience(self) -> Audience:
        return self._broadcast

    def still(self) -> asyncio.Lock:
        """Nothing changes at the table while this is held."""
        return self._lock

    def rewrite(self, standing: Standing) -> None:
        """As the store has just done, while the table is `still`."""
        changed = standing != (self._table, self._hand)
        self._table, self._hand = standing
        if changed and not self.closed:
            self.refresh()

    async def stop_showing(self, user: int) -> None:
        await self._broadcast.drop(user)

    def seats(self, user: int) -> bool:
        return self._table.find(user) is not None

    def require_seat(self, user: int) -> None:
        self._table.seat(user)

    def view(self, user: int | None = None) -> TableView:
        view = table_view(self._table, self._hand, self._timetable, self._picks, self.frozen, user)
        return replace(view, unsaved=True) if self._timer.unsaved else view

    async def funds(self, user: int) -> Funds:
        return await self._house.journal.funds(self._table, user)

    def meet(self, user: int) -> None:
        """The member has said or tapped something in the table's channel."""
        if self._table.host and self._table.host.id == user:
            self._timetable.see_host(self._timer.now())

    def stands_in(self, user: int) -> bool:
        """Whether they may start or close the table for a host who never sat, and has gone."""
        table = self._table
        if table.host is None or table.find(table.host.id) or not table.find(user):
            return False
        if (event := table.tournament) and (event.structure or event.terms.starts_at):
            return False
        return self._timetable.host_has_gone(self._timer.now())

    def write_failed(self) -> None:
        """A player's request was lost to the database before it came here."""
        self._timer.write_failed()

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
            await self.commit(lambda: turns.play(table, hand, move), attended=True)
            return move

    async def hint(self, user: int) -> ReasonedMove:
        """What the hard computer would do in the member's place."""
        if not self._table.practice:
            raise Refusal("The coach gives hints only at practice tables.")
        decision, hand = self.decision(user), self._hand
        assert hand is not None
        thought = await self._timer.thinking.about(hand, decision)
        self.decision(user, turns.Ticket(hand.number, decision.seat, decision.id))
        if thought is None:
            raise Refusal("The coach has no advice for this turn.")
        return thought

    def pick(self, user: int, ticket: turns.Ticket, place: int) -> None:
        """Tap one of one's pieces on or off, toward a discard. Nothing is played or stored."""
        decision = self.decision(user, ticket)
        self._picks[user] = turns.toggled(decision, self._picks.get(user, ()), place)

    async def change(
        self, request: Callable[Concatenate[Table, P], Answered], *args: P.args, **kwargs: P.kwargs
    ) -> str:
        """Carry out a request from `seating` or `hosting`, and return its answer."""
        return await self.change_logged(None, request, *args, **kwargs)

    async def change_logged(
        self,
        entry: Entry | None,
        request: Callable[Concatenate[Table, P], Answered],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> str:
        """With an entry in the club's log, in the same commit."""
        async with self._lock:
            self._require_open()
            meant = requests.meant_by(request) if self._table.tournament else request
            table, answer = meant(self._timer.stamped(), *args, **kwargs)
            await self.commit(lambda: (table, self._hand), attended=True, logged=entry)
            return answer

    async def review_limits(self) -> None:
        async with self._lock:
            self._require_open()
            await self.commit(lambda: (self._table, self._hand))

    def check(
        self, request: Callable[Concatenate[Table, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A request's result, or its refusal, with nothing changed."""
        return request(self._table, *args, **kwargs)

    async def change_in_hand(
        self,
        request: Callable[Concatenate[Table, Hand | None, P], Answered],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> str:
        """Carry out a request that depends on how the hand stands."""
        async with self._lock:
            self._require_open()
            table, answer = request(self._table, self._hand, *args, **kwargs)
            await self.commit(lambda: (table, self._hand), attended=True)
            return answer

    async def close(self, asker: hosting.Asker, entry: Entry | None = None) -> str:
        if not self.frozen:
            return await self.change_logged(entry, hosting.close, asker)
        hosting.require_host_or_stand_in(self._table, asker, "close the table")
        async with self._lock:
            await self.wind_up("after an internal fault", entry)
        return "The table is closed, and everyone is paid out."

    async def overrule(
        self,
        request: Callable[Concatenate[Table, float, P], tuple[Table, Entry]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Entry:
        """Carry out an admin's request, and return what the club's log was told of it."""
        async with self._lock:
            self._require_open()
            table, entry = request(self._timer.stamped(), self._house.clock.now(), *args, **kwargs)
            await self.commit(lambda: (table, self._hand), attended=True, logged=entry)
            return entry

    async def abandon(self, why: str) -> None:
        """Close at once."""
        async with self._lock:
            # A fault on the way freezes the table, which is then closed as a frozen one is.
            with suppress(Refusal):
                await self.wind_up(why)
            await self.wind_up(why)

    async def wind_up(self, why: str, logged: Entry | None = None) -> None:
        """For the engine only, while the table is `still`."""
        while not self.closed:
            if self.frozen:
                step = partial(dealer.void_all, self._table, self._hand, why)
            else:
                step = partial(dealer.wind_up, self._table, self._hand, why, self._house.rng)
            await self.commit(step, logged=logged)

    async def reveal(self, user: int, pieces: Pieces, number: int | None = None) -> str:
        return await self._amend(partial(afterwards.reveal, user=user, pieces=pieces), user, number)

    async def hunt(self, user: int, number: int) -> str:
        return await self._amend(partial(afterwards.hunt, user=user), user, number)

    def wake(self) -> None:
        """Clicks can arrive: start the clocks, and show the table."""
        self._timer.awake = True
        self._timer.reconsider()
        self._timer.restart_clocks()
        self.refresh()

    def hold(self) -> None:
        """Clicks cannot arrive, so nothing falls due until `wake`."""
        self._timer.awake = False
        self._timer.reconsider()

    def refresh(self) -> None:
        if self._timer.awake:
            self._broadcast.request()
        self._timer.reconsider()

    def refresh_hand(self, user: int) -> None:
        if self.seats(user):
            self._broadcast.request_hand(user)

    async def stop(self, grace: float) -> None:
        """Let a commit and the sends under way finish, and do no more."""
        self._timer.stopped = True
        self._timer.reconsider()
        async with self._lock:
            running = [*self._broadcast.stop(), *self._timer.alarm.ringing]
        self._timer.thinking.stop()
        await finish(running, grace)

    def retire(self) -> None:
        self._done(self)

    def _require_open(self) -> None:
        if self._timer.stopped:
            raise Refusal("Homegame is restarting, and nothing is lost. Try again in a moment.")
        if self.closed:
            raise Refusal("That table has closed.")
        if self.frozen:
            raise Refusal(_FROZEN)

    async def _amend(
        self, add: Callable[[Table, Hand], tuple[Table, Hand]], user: int, number: int | None
    ) -> str:
        async with self._lock:
            self._require_open()
            past = await afterwards.meant(
                self._house.journal, self._table, self._hand, user, number
            )
            table, amended = add(self._table, past)
            if past is self._hand:
                await self.commit(lambda: (table, amended), attended=True)
            else:
                await self.commit(lambda: (table, self._hand), attended=True, amended=amended)
            return table.news[-1]

    async def commit(
        self,
        step: Callable[[], Standing],
        attended: bool = False,
        amended: Hand | None = None,
        logged: Entry | None = None,
    ) -> None:
        """For the engine only, while the table is `still`."""
        before = self._table, self._hand
        try:
            table, hand = step()
            table = self._timetable.stamp_turn(table, self._hand, hand, self._timer.now())
            self._table, self._hand = await self._house.journal.commit(
                before, (table, hand), amended, logged, trial=self._timer.unsaved
            )
        except StoreError:
            self._timer.write_failed()
            raise
        except Broken as fault:
            self.freeze(str(fault))
            raise Refusal(_FROZEN) from None
        if not self._hand or not any(decision.secret for decision in self._hand.decisions):
            self._picks.clear()
        if self._hand is before[1] or self._table.version != before[0].version:
            self._timetable.saved(self._timer.now())
        self._timer.committed(attended)
        self.refresh()

    def freeze(self, cause: str) -> None:
        log.error("Table %d is frozen: %s", self.id, cause)
        self.frozen = True
        self._timetable.attend(self._timer.now())
        self.refresh()
