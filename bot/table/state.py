"""A table between moves: its game, its seats, its format and its phase."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from hashlib import sha256
from typing import Any, Literal

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.house_rules import USUAL_CLOCK, Rules, in_force
from bot.games.mixes import most_seats
from bot.games.poker.button import Positions
from bot.stored import stored
from bot.stored_json import Tagged
from bot.table.commands import AdvisedRefusal, Join
from bot.table.events import Event
from bot.table.formats.state import (
    CashTable,
    DealersChoice,
    Match,
    MatchTable,
    TournamentTable,
)
from bot.table.player import Player
from bot.table.seat_state import Seat
from bot.table.stakes import Stakes
from bot.text.names import told_apart
from bot.text.phrases import phrase

Phase = Literal["waiting", "running", "paused", "closing", "closed"]

MOST_CHAIRS = max(game.most_seats for game in GAMES.values())


@stored("split")
class Split:
    """What a coming split needs."""

    threads: tuple[int, ...] = ()
    """Those that have been made for its tables already."""
    usual_rules: Rules | None = None
    """The server's for the game in `splitting`. None keeps whatever game is then being played."""
    usual_clock: int = USUAL_CLOCK


@stored("dispute")
class Dispute:
    hand: int
    by: int
    asked: Mapping[int, int]
    """Each of the others who would lose if it were undone, and the chips that they have won."""
    agreed: tuple[int, ...] = ()

    @property
    def awaited(self) -> list[int]:
        return [user for user in self.asked if user not in self.agreed]


@stored("table")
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
    format: Tagged[CashTable | MatchTable | TournamentTable] = field(default_factory=CashTable)
    choice: DealersChoice | None = None
    phase: Phase = "waiting"
    seats: tuple[Seat, ...] = ()
    waiting: tuple[Player, ...] = ()
    """For a seat, the longest first."""
    positions: Positions | None = None
    hand: int | None = None
    """The number of the hand being played, or else of the last one."""
    previous_hand: int | None = None
    in_hand: bool = False
    pauses: int = 0
    """In the hand being played."""
    splitting: str = ""
    """The game that the table is about to be split for. No hand is dealt meanwhile."""
    split_from: int = 0
    """The table that it and its siblings came from, which is their lobby if it has a `number`."""
    elapsed: float = 0
    """On a slow game's stopwatch, as is `turn_began`."""
    turn_began: float = 0
    waits_left: Mapping[str, float] = field(default_factory=dict)
    """Of a slow game's other waits, in seconds."""
    opener: str = ""
    """The mark of whoever opened it."""
    kicked: tuple[str, ...] = ()
    """The marks of those who stay out until the host lets them back."""
    forfeited: tuple[int, ...] = ()
    """The users whose chips go to the house as they leave the table."""
    log: tuple[Tagged[Event], ...] = ()
    """What everyone is told has happened since the last deal."""
    named: tuple[Player, ...] = ()
    """Those whom the log is about."""
    version: int = 0
    spent_banks: Mapping[str, int] = field(default_factory=dict)
    """By mark, the time banks of those who left with less than a newcomer gets."""
    planned: bool = False
    """It belongs to a planned night, so it starts and opens more tables by itself."""
    threads_in: int = 0
    """The text channel in which further tables can be given threads, if one is known."""
    split: Split | None = None
    """Once nothing but the end of a hand stands in the way of `splitting`."""
    number: int = 0
    """Among the tables of a night or a tournament. Their home has none."""
    lobby: bool = False
    """It is such a home, and has no seats of its own."""
    tables_opened: int = 0
    dispute: Dispute | None = None
    name: str = ""
    """A planned cash night's. It is a member's own text, and whose is not kept."""

    @property
    def home(self) -> int:
        """The id under which its night's books are kept."""
        return self.split_from if self.number else self.id

    @property
    def betting(self) -> bool:
        """Whether the next hand is played with stacks."""
        return not isinstance(self.format, MatchTable)

    @property
    def in_tournament(self) -> bool:
        return isinstance(self.format, TournamentTable)

    @property
    def final(self) -> bool:
        """It is a tournament's final table."""
        return isinstance(self.format, TournamentTable) and self.format.final

    @property
    def match(self) -> Match | None:
        return self.format.match if isinstance(self.format, MatchTable) else None

    @property
    def wagers(self) -> Mapping[int, int]:
        return self.format.wagers if isinstance(self.format, MatchTable) else {}

    @property
    def wagered(self) -> bool:
        return bool(self.match and self.match.wager and not self.practice)

    def is_rated(self, user: int) -> bool:
        """They are in a match whose result counts for them, with or without a wager."""
        return bool(self.match and not self.practice and user in self.wagers)

    @property
    def in_force(self) -> Rules:
        """Every house rule of the next hand's game."""
        mixed = {"limit": self.choice.round.limit} if self.choice and self.choice.mix else None
        return in_force(
            GAMES[self.game].house_rules, {**self.rules, **mixed} if mixed else self.rules
        )

    @property
    def mix(self) -> str:
        return self.choice.mix if self.choice else ""

    @property
    def capacity(self) -> int:
        game = self.match.game if self.match else self.mix or self.game
        return min(self.size, most_seats(game, {} if self.in_tournament else self.rules))

    @property
    def free_seats(self) -> int:
        return max(0, self.capacity - len(self.seats))

    @property
    def chips(self) -> Counter[int]:
        """What the table holds for each user, in a stack or as a wager."""
        stacks = {seat.player.id: seat.chips for seat in self.seats if not self.in_tournament}
        return Counter(stacks) + Counter(self.wagers)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.player.computer]

    @property
    def untimed(self) -> bool:
        """One person is practising, and nobody else is seated or waiting for a seat."""
        alone = not isinstance(self.format, TournamentTable) or self.format.others == "nobody"
        return self.practice and len(self.people) == 1 and not self.waiting and alone

    @property
    def everyone(self) -> list[Player]:
        host, playing = filter(None, [self.host]), self.match.everyone if self.match else ()
        return [*host, *playing, *self.waiting, *(seat.player for seat in self.seats)]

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
        return self.in_tournament or (not seat.away and (staked or not self.betting))

    def hosted_by(self, user: int) -> bool:
        return self.host is not None and self.host.id == user

    def mark(self, user: int) -> str:
        """Stands for a member in what must outlast the deletion of their data."""
        return mark(self.server, user)

    def find(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == user), None)

    def seat(self, user: int) -> Seat:
        if seat := self.find(user):
            return seat
        cause = phrase("You're not seated at this table.")
        raise AdvisedRefusal(cause, self.id, Join())

    def with_seat(self, user: int, **changes: Any) -> "Table":
        seats = (replace(s, **changes) if s.player.id == user else s for s in self.seats)
        return replace(self, seats=tuple(seats))

    def with_names_apart(self) -> "Table":
        """Players who go by the same name are shown with their usernames."""
        names = told_apart({one.id: (one.name, one.username) for one in self.everyone})

        def named(player: Player) -> Player:
            return replace(player, name=names[player.id])

        table = self
        if isinstance(self.format, MatchTable) and (match := self.format.match):
            substitutes = {place: named(player) for place, player in match.substitutes.items()}
            players = tuple(map(named, match.players))
            match = replace(match, players=players, substitutes=substitutes)
            table = replace(self, format=replace(self.format, match=match))
        return replace(
            table,
            host=named(self.host) if self.host else None,
            waiting=tuple(map(named, self.waiting)),
            seats=tuple(replace(seat, player=named(seat.player)) for seat in self.seats),
        )


def mark(server: int, user: int) -> str:
    return sha256(f"{server}:{user}".encode()).hexdigest()[:16]
