"""A transition's result: the table, the hand, events, payments and a reply."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, Literal, NamedTuple

from bot.frozen import replace
from bot.table.commands import Funds
from bot.table.events import Event, Notice, NoticeKind
from bot.table.hand import Hand
from bot.table.player import NOBODY, Asker, Player
from bot.table.seat_state import Seat
from bot.table.stakes import Stakes
from bot.table.state import MOST_CHAIRS, Table
from bot.text.phrases import Phrase

Reason = Literal[
    "buy-in", "top-up", "cash-out", "refund", "hand", "wager", "match", "entry", "prize", "move"
]
Reply = Phrase | Event | None
"""An event is worded as the table's log has it."""

_LONGEST_LOG = MOST_CHAIRS + 3


class Payment(NamedTuple):
    """Chips into a seat, a wager or an entry, or out if negative. They come from the other players
    for a hand, a match or a prize, from another table for a move, and else from the bankroll."""

    user: int
    amount: int
    reason: Reason


class RecentJoin(NamedTuple):
    """The buy-in that a member asked for, in case they had to wait for a seat."""

    at: float
    stakes: Stakes
    chips: int


@dataclass(frozen=True, slots=True)
class Request:
    """What a transition may know besides the table and the command."""

    by: Asker = NOBODY
    rng: Random = field(default_factory=SystemRandom)
    funds: Funds = Funds()  # noqa: RUF009
    stands_in: Literal["never", "later", "now"] = "never"
    """Whether they may start or close the table for a host who never sat, and has gone."""
    past: Hand | None = None
    """The finished hand that a command is about."""
    nets: Mapping[int, int] = field(default_factory=dict)
    """What each user has won or lost by it, if its result is to be changed."""
    icm: Mapping[object, tuple[int, ...]] = field(default_factory=dict)
    """What a tournament's stacks are worth, as far as that has been worked out."""
    joins: Mapping[int, RecentJoin] = field(default_factory=dict)
    """By user, at a planned cash night, including the Join that is being asked for."""


@dataclass(frozen=True, slots=True)
class Step:
    request: Request
    table: Table
    hand: Hand | None
    events: tuple[Event, ...] = ()
    payments: tuple[Payment, ...] = ()
    reply: Reply = None
    amended: Hand | None = None
    """An earlier hand that has gained a fact."""

    @property
    def user(self) -> int:
        """Whoever asked."""
        return self.request.by.player.id

    @property
    def own_seat(self) -> Seat:
        return self.table.seat(self.user)

    def change(self, **fields: Any) -> "Step":
        return replace(self, table=replace(self.table, **fields))

    def change_seat(self, user: int, **fields: Any) -> "Step":
        self.table.seat(user)
        return replace(self, table=self.table.with_seat(user, **fields))

    def change_format(self, **fields: Any) -> "Step":
        return self.change(format=replace(self.table.format, **fields))

    def pay(self, user: int, amount: int, reason: Reason) -> "Step":
        only_a_score = self.table.in_tournament and reason not in ("entry", "prize")
        if self.table.practice or only_a_score or not amount:
            return self
        return replace(self, payments=(*self.payments, Payment(user, amount, reason)))

    def emit(self, event: Event) -> "Step":
        """For the books only."""
        return replace(self, events=(*self.events, event))

    def tell(self, event: Event) -> "Step":
        """Emit it, and put it in the log. Those whom it names must still be at the table."""
        return self.emit(event).with_log((*self.table.log, event)[-_LONGEST_LOG:])

    def recount(self, event: Event, players: Iterable[Player]) -> "Step":
        """Put in the log what has happened at another table, or to someone with no seat here."""
        step = self.change(named=(*self.table.named, *players))
        return step.with_log((*self.table.log, event)[-_LONGEST_LOG:])

    def notice(self, kind: NoticeKind, user: int = 0, number: int = 0) -> "Step":
        return self.tell(Notice(kind, user, number))

    def announce(self, event: Event) -> "Step":
        """Tell everyone, and answer with it too."""
        return replace(self.tell(event), reply=event)

    def answer(self, reply: str | Reply, /, **values: object) -> "Step":
        return replace(self, reply=Phrase(reply, values) if isinstance(reply, str) else reply)

    def with_log(self, log: Sequence[Event]) -> "Step":
        known = (self.request.by.player, *self.table.named, *self.table.everyone)
        users = {user for event in log for user in event.users if user}
        named = {player.id: player for player in known if player.id in users}
        return self.change(log=tuple(log), named=tuple(named.values()))
