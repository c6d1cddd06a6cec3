"""A table as one viewer may know it. This is all that the cogs see."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.club.stakes import Stakes
from bot.engine import cash, matchmaking
from bot.engine.hand import Hand
from bot.engine.player import Player
from bot.engine.table import Phase, Seat, Table
from bot.engine.timetable import Timetable
from bot.games.catalog import GAMES, View
from bot.games.contract import Decision, Option
from bot.games.facts import Facts
from bot.games.house_rules import Rules, in_force
from bot.games.pieces import Pieces

Play = TypeVar("Play", bound=View, covariant=True)


@dataclass(frozen=True, slots=True)
class SeatView:
    chair: int
    player: Player
    stack: int
    """As of the last finished hand."""
    away: bool
    waiting: bool
    """For the big blind."""
    broke: bool
    bought_in: bool
    """False for someone who sat down to a game without stacks."""


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    id: int
    options: tuple[Option, ...]
    """Empty if they would tell this viewer a secret."""
    deadline: float | None
    late: bool
    """It is time for the one ping."""
    secret: bool = False
    absent: bool = False
    picked: Pieces = ()
    """What the viewer has tapped so far, toward a move of several pieces."""

    def option(self, *verbs: str) -> Option | None:
        return next((o for o in self.options if o.verb in verbs and o.offered), None)


@dataclass(frozen=True, slots=True)
class HandView(Generic[Play]):
    number: int
    players: tuple[Player, ...]
    """By seat, as are `chairs`."""
    chairs: tuple[int, ...]
    size: int
    button: int
    """A chair."""
    practice: bool
    seal: str
    play: Play
    turns: tuple[Turn, ...] = ()

    @property
    def own_turn(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.seat == self.play.seat), None)


@dataclass(frozen=True, slots=True)
class MatchView:
    """The match being played, or else the one that Ready would agree to."""

    running: bool
    game: str
    rules: Rules
    clock: int
    players: tuple[Player, ...]
    ready: tuple[int, ...]
    terms: int
    needs_substitute: bool
    substitutes: tuple[Player, ...]
    abandoning: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Intent:
    """What only the viewer knows of their own seat."""

    leaving: bool
    posting: bool
    straddling: bool
    straddle: int | None
    """What they could straddle for next hand."""
    incoming: int
    capped: bool = False


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    server: int
    channel: int
    game: str
    rules: Rules
    """For the next hand, as are `game` and `stakes`."""
    stakes: Stakes
    clock: int
    size: int
    practice: bool
    host: Player | None
    phase: Phase
    frozen: bool
    seats: tuple[SeatView, ...]
    hand: HandView[View] | None
    news: tuple[str, ...]
    void: int | None = None
    """The last hand's number, if it was void."""
    splitting: str = ""
    match: MatchView | None = None
    own: SeatView | None = None
    intent: Intent | None = None

    @property
    def playing(self) -> bool:
        return self.hand is not None and not self.hand.play.finished

    @property
    def in_force(self) -> tuple[str, Rules, int]:
        """The game, rules and clock of the next hand. A match keeps its own to its end."""
        terms = self.match or self
        return terms.game, terms.rules, terms.clock


def hand_view(
    hand: Hand, user: int | None, turns: tuple[Turn, ...] = (), facts: Facts | None = None
) -> HandView[View]:
    """`facts`, if given, stops the hand at an earlier moment."""
    deal = hand.deal
    play = hand.game.view(facts or hand.facts, deal.seat_of(user))
    return HandView(
        hand.number,
        deal.players,
        deal.chairs,
        deal.size,
        deal.button,
        deal.practice,
        deal.seal,
        play,
        turns,
    )


def table_view(
    table: Table,
    hand: Hand | None,
    timetable: Timetable,
    picks: Mapping[int, Pieces],
    frozen: bool,
    user: int | None,
) -> TableView:
    for other in table.seats:
        # Until their hand is over, a wish to sit out would be a tell.
        if other.away == "choice" and other.in_hand and other.player.id != user:
            table = table.with_seat(other.player.id, away="")

    def turn(hand: Hand, decision: Decision) -> Turn:
        player = hand.deal.players[decision.seat]
        absent = table.absent(player.id)
        return Turn(
            decision.seat,
            decision.id,
            () if decision.secret and player.id != user else decision.options,
            None if player.computer or absent else timetable.deadline(hand, decision),
            timetable.pinged(hand, decision),
            decision.secret,
            absent,
            picks.get(player.id, ()) if player.id == user else (),
        )

    def seat_view(seat: Seat) -> SeatView:
        waiting, broke = cash.must_wait(table, seat), table.betting and not seat.stack
        return SeatView(
            seat.chair, seat.player, seat.stack, bool(seat.away), waiting, broke, bool(seat.bought)
        )

    def intent(seat: Seat) -> Intent:
        straddle = cash.straddle_size(table, seat.player.id)
        posting = seat.entry == "posting" and seat_view(seat).waiting
        return Intent(
            bool(seat.leaving), posting, seat.straddling, straddle, seat.incoming, seat.capped
        )

    own = None if user is None else table.find(user)
    turns = tuple(turn(hand, d) for d in hand.decisions) if hand and not frozen else ()
    return TableView(
        table.id,
        table.server,
        table.channel,
        table.game,
        in_force(GAMES[table.game].house_rules, table.rules),
        table.stakes,
        table.clock,
        table.capacity,
        table.practice,
        table.host,
        table.phase,
        frozen,
        tuple(map(seat_view, table.seats)),
        hand_view(hand, user, turns) if hand else None,
        table.news,
        table.previous_hand if table.hand is None else None,
        table.splitting,
        None if table.betting else _match_view(table),
        seat_view(own) if own else None,
        intent(own) if own else None,
    )


def _match_view(table: Table) -> MatchView:
    match = table.match or matchmaking.proposal(table)
    return MatchView(
        table.match is not None,
        match.game,
        match.rules,
        match.clock,
        match.players,
        tuple(table.wagers),
        table.terms,
        table.open_place is not None,
        tuple(match.substitutes.values()),
        match.abandoning,
    )
