"""A table between moves: who sits where, with what, and what they intend. It is stored as JSON."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, Literal

from bot.engine.choice import Choice
from bot.engine.player import Player
from bot.engine.tournament.record import Tournament
from bot.games.catalog import GAMES
from bot.games.contract import Sheet
from bot.games.house_rules import USUAL_CLOCK, Rules, in_force
from bot.games.poker.button import Entry, Positions
from bot.table.stakes import Stakes
from bot.text.refusal import Refusal

Phase = Literal["waiting", "running", "paused", "closing", "closed"]
Away = Literal["", "choice", "clock"]

MOST_CHAIRS = max(game.most_seats for game in GAMES.values())
HANDS_FOR_MORE_TIME = 15
SLOW_CLOCK = 10 * 60
"""From this up, nobody is expected to be watching the table."""
_MOST_NEWS = MOST_CHAIRS + 3


@dataclass(frozen=True, slots=True)
class Plan:
    """A move decided in advance, with the street and the price that it was made for."""

    kind: str
    board: int
    price: int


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
    leaving: Literal["", "choice", "kicked", "barred"] = ""
    straddling: bool = False
    excess: int = 0
    """By how much a deal could take them past their loss limit. Until it is 0 they sit out."""
    taken: int = 0
    """Off the table in this sitting, to keep within that limit."""
    tops_up: bool = False
    """Automatically."""
    top_up_failed: bool = False
    """After the last hand, which turned that off."""
    plan: Plan | None = None
    at_blind: Literal["", "sit out", "leave"] = ""
    """What they do when the big blind next reaches them."""
    bank: int = HANDS_FOR_MORE_TIME
    """Their time bank, in the hands that have earned it."""
    extended: tuple[int, int] | None = None
    """The hand and the decision on which they last drew on it."""

    @property
    def ousted(self) -> bool:
        """They leave after this hand, and cannot take that back."""
        return self.leaving in ("kicked", "barred")

    @property
    def chips(self) -> int:
        return self.stack + self.incoming


@dataclass(frozen=True, slots=True)
class Match:
    """What everyone agreed to, and how it stands."""

    game: str
    rules: Rules
    clock: int
    players: tuple[Player, ...]
    """By place. A place's wager is theirs, whoever plays it."""
    sheet: Sheet = field(default_factory=Sheet)
    substitutes: Mapping[int, Player] = field(default_factory=dict)
    """By place."""
    abandoning: tuple[int, ...] = ()

    @property
    def wager(self) -> int:
        return int(self.rules["wager"])


@dataclass(frozen=True, slots=True)
class Payment:
    """Chips into a seat, a wager or an entry, or out if negative. They come from the other players
    for a hand, a match or a prize, and otherwise from the bankroll."""

    user: int
    amount: int
    reason: Literal[
        "buy-in", "top-up", "cash-out", "refund", "hand", "wager", "match", "entry", "prize"
    ]


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    server: int
    channel: int
    game: str
    rules: Rules
    stakes: Stakes
    size: int
    """Chairs. The game may seat fewer."""
    practice: bool
    host: Player | None
    clock: int = USUAL_CLOCK
    phase: Phase = "waiting"
    seats: tuple[Seat, ...] = ()
    positions: Positions | None = None
    hand: int | None = None
    """The number of the hand being played, or else of the last one."""
    previous_hand: int | None = None
    in_hand: bool = False
    splitting: str = ""
    """The game that the table is about to be split for. No hand is dealt meanwhile."""
    match: Match | None = None
    wagers: Mapping[int, int] = field(default_factory=dict)
    """By user: a match's, or a tournament's buy-ins. Before a match, these players are ready."""
    terms: int = 0
    """The fingerprint of what they are ready for."""
    tournament: Tournament | None = None
    choice: Choice | None = None
    waiting: tuple[Player, ...] = ()
    """For a seat, the longest first."""
    hands_left: int = 0
    """To be dealt before the table closes, if the host has said."""
    bomb_called: bool = False
    since_bomb: int = 0
    elapsed: float = 0
    """On the table's stopwatch. It is kept only for a slow game or a tournament."""
    turn_began: float = 0
    """On that stopwatch."""
    waits_left: Mapping[str, float] = field(default_factory=dict)
    """Of a slow game's other waits, in seconds."""
    pauses: int = 0
    """In the hand being played."""
    opener: str = ""
    """The mark of whoever opened it."""
    split_from: int = 0
    """The first table that it and its siblings came from."""
    kicked: tuple[str, ...] = ()
    """The marks of those who stay out until the host lets them back."""
    forfeited: tuple[int, ...] = ()
    """The users whose chips go to the house as they leave the table."""
    news: tuple[str, ...] = ()
    """Public sentences, since the last deal."""
    version: int = 0
    payments: tuple[Payment, ...] = field(default=())
    """What the next commit must post to the ledger. Always empty once committed."""

    @property
    def betting(self) -> bool:
        """Whether the next hand is played with stacks."""
        return self.match is None and GAMES[self.game].betting

    @property
    def in_force(self) -> Rules:
        """Every house rule of the next hand's game."""
        return in_force(GAMES[self.game].house_rules, self.rules)

    @property
    def wagered(self) -> bool:
        return bool(self.match and self.match.wager and not self.practice)

    @property
    def capacity(self) -> int:
        return min(self.size, GAMES[self.match.game if self.match else self.game].most_seats)

    @property
    def chips(self) -> dict[int, int]:
        """What the table holds for each user, in a stack or as a wager. A tournament's stacks are
        only its score."""
        stacks = {seat.player.id: seat.chips for seat in self.seats if not self.tournament}
        return dict(Counter(stacks) + Counter(self.wagers))

    @property
    def free_seats(self) -> int:
        return max(0, self.capacity - len(self.seats))

    @property
    def open_place(self) -> int | None:
        """The first in the match that nobody is there to play."""
        places = range(len(self.match.players) if self.match else 0)
        return next((place for place in places if self.at_place(place) is None), None)

    def at_place(self, place: int) -> Player | None:
        assert self.match is not None
        for player in (self.match.players[place], self.match.substitutes.get(place)):
            if player and (seat := self.find(player.id)) and not seat.away:
                return player
        return None

    def absent(self, user: int) -> bool:
        """Their turns in this hand are played for them, without waiting."""
        seat = self.find(user)
        return seat is None or seat.away == "clock" or bool(seat.away and not seat.in_hand)

    def ready(self, seat: Seat) -> bool:
        """A tournament deals the absent in, to be blinded off."""
        staked = seat.stack > 0 and not seat.excess
        return bool(self.tournament) or (not seat.away and (staked or not self.betting))

    def mark(self, user: int) -> str:
        """Stands for a member in what must outlast the deletion of their data."""
        return sha256(f"{self.server}:{user}".encode()).hexdigest()[:16]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player.computer]

    def find(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == user), None)

    def seat(self, user: int) -> Seat:
        seat = self.find(user)
        if seat is None:
            open_to_them = not self.tournament and self.mark(user) not in self.kicked
            advice = " Tap Join, or use /table join." if open_to_them else ""
            raise Refusal(f"You're not seated at this table.{advice}")
        return seat

    def require_not_kicked(self, user: int) -> None:
        if self.mark(user) in self.kicked:
            raise Refusal(
                "You were taken off this table, and stay out until its host lets you back."
            )

    def require_present(self, user: int) -> None:
        """A tournament deals in the absent, the suspended among them, but not to play."""
        if self.seat(user).away and self.tournament:
            raise Refusal("You're away, so your hands are folded. Tap I'm back to play again.")

    def with_seat(self, user: int, **changes: Any) -> "Table":
        seats = (replace(s, **changes) if s.player.id == user else s for s in self.seats)
        return replace(self, seats=tuple(seats))

    def telling(self, sentence: str) -> "Table":
        return replace(self, news=(*self.news, sentence)[-_MOST_NEWS:])

    def retracting(self, sentence: str) -> "Table":
        return replace(self, news=tuple(item for item in self.news if item != sentence))

    def paying(self, payment: Payment) -> "Table":
        only_a_score = self.tournament and payment.reason not in ("entry", "prize")
        if self.practice or only_a_score or not payment.amount:
            return self
        return replace(self, payments=(*self.payments, payment))


Answered = tuple[Table, str]
"""A changed table, and what to tell the member who asked."""
