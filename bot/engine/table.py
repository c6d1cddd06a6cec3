"""A table between moves: who sits where, with what, and what they intend. It is stored as JSON."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.club.stakes import Stakes
from bot.engine.player import Player
from bot.games.house_rules import USUAL_CLOCK, Rules
from bot.games.poker.button import Entry, Positions
from bot.games.refusal import Refusal

Phase = Literal["waiting", "running", "paused", "closing", "closed"]
Away = Literal["", "choice", "clock"]

_MOST_NEWS = 12


@dataclass(frozen=True, slots=True)
class Seat:
    chair: int
    player: Player
    stack: int
    """As of the last finished hand."""
    bought: int
    """In this sitting, all told."""
    incoming: int = 0
    """A top-up that waits for the hand to end."""
    entry: Entry = "in"
    in_hand: bool = False
    away: Away = ""
    timeouts: int = 0
    """In a row."""
    leaving: Literal["", "choice", "kicked"] = ""
    straddling: bool = False

    @property
    def chips(self) -> int:
        return self.stack + self.incoming

    @property
    def ready(self) -> bool:
        return self.stack > 0 and not self.away


@dataclass(frozen=True, slots=True)
class Payment:
    """Chips into a seat, or out of it if negative: from the pot for a hand, else the bankroll."""

    user: int
    amount: int
    reason: Literal["buy-in", "top-up", "cash-out", "refund", "hand"]


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    server: int
    channel: int
    game: str
    rules: Rules
    stakes: Stakes
    size: int
    practice: bool
    host: Player | None
    clock: int = USUAL_CLOCK
    phase: Phase = "waiting"
    seats: tuple[Seat, ...] = ()
    positions: Positions | None = None
    hand: int | None = None
    """The number of the hand being played, or else of the last one."""
    previous_hand: int | None = None
    news: tuple[str, ...] = ()
    """Public sentences, since the last deal."""
    version: int = 0
    payments: tuple[Payment, ...] = field(default=())
    """What the next commit must post to the ledger. Always empty once committed."""

    @property
    def in_hand(self) -> bool:
        return any(seat.in_hand for seat in self.seats)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player.computer]

    def find(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == user), None)

    def seat(self, user: int) -> Seat:
        seat = self.find(user)
        if seat is None:
            raise Refusal("You're not seated at this table. Tap Join, or use /table join.")
        return seat

    def with_seat(self, user: int, **changes: Any) -> "Table":
        seats = (replace(s, **changes) if s.player.id == user else s for s in self.seats)
        return replace(self, seats=tuple(seats))

    def telling(self, sentence: str) -> "Table":
        return replace(self, news=(*self.news, sentence)[-_MOST_NEWS:])

    def paying(self, payment: Payment) -> "Table":
        if self.practice or not payment.amount:
            return self
        return replace(self, payments=(*self.payments, payment))


Answered = tuple[Table, str]
"""A changed table, and what to tell the member who asked."""
