"""A table and its hand, as one viewer may know them."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.frozen import quick_init
from bot.games.catalog import View
from bot.games.contract import Option
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.poker.view import PokerView
from bot.table.events import Event
from bot.table.formats.state import DealersChoice, Match
from bot.table.player import Player
from bot.table.seat_state import Seat
from bot.table.stakes import Stakes
from bot.table.state import Dispute, Phase
from bot.tournament.state import Tournament
from bot.tournament.structure import Moment, Structure
from bot.views.overview import Overview

Play = TypeVar("Play", bound=View, covariant=True)


@quick_init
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


@quick_init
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
    bank: bool = False
    """They can draw on their time bank."""

    def option(self, *verbs: str) -> Option | None:
        return next((o for o in self.options if o.verb in verbs and o.offered), None)


@quick_init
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
    tournament: bool = False
    slow: bool = False
    clock: int = 0

    @property
    def own_turn(self) -> Turn | None:
        return next((turn for turn in self.turns if turn.seat == self.play.seat), None)


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchView(Match):
    """The match being played, or else the one that Ready would agree to. All of it is public."""

    running: bool
    ready: tuple[int, ...]
    terms: int
    needs_substitute: bool
    winners_stay: bool = False
    could_rotate: bool = False
    """A match has just ended, and its goats have seats that others are waiting for."""


@dataclass(frozen=True, slots=True)
class ChoiceView:
    choice: DealersChoice
    fitting: tuple[str, ...]
    chooser: Player | None
    deadline: float | None
    """While the next deal waits for them."""
    picked: bool
    rules: Rules
    """The host's choices, for all the games."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentView(Tournament):
    """All of it is public. Its entrants are in order, each with the place and prize of finishing
    there."""

    started: bool
    stack: int
    moment: Moment
    level_ends_at: float | None
    """None while the clock is stopped, as is `entries_close_at`."""
    entries_close_at: float | None
    planned: Structure
    """Before the start, as it would be for the field that is expected."""
    deal: tuple[tuple[Player, int], ...]
    """The shares that are on offer, once the hands are over."""
    asked: tuple[Player, ...]
    """Those who have yet to accept that deal, or to agree to cancel."""
    fingerprint: int
    decided: bool
    """It ends unless someone re-enters."""
    deserted: bool
    """It waits, because everyone is away."""


@quick_init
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
    log: tuple[Event, ...]
    named: tuple[Player, ...]
    """Those whom the log is about."""
    group: Overview
    void: int | None = None
    """The last hand's number, if it was void."""
    splitting: str = ""
    match: MatchView | None = None
    own: SeatView | None = None
    intent: Seat | None = None
    """The viewer's seat in full, with what only they know of it."""
    straddle: int | None = None
    """What they could straddle for next hand."""
    viewer: int | None = None
    waiting: tuple[Player, ...] = ()
    offers: tuple[tuple[Player, float | None], ...] = ()
    """Those on the waiting list for whom a seat is held, and until when."""
    hands_left: int = 0
    bomb_next: bool = False
    choice: ChoiceView | None = None
    tournament: TournamentView | None = None
    pause_ends: float | None = None
    held_back: tuple[int, ...] = ()
    """The users whom a limit sits out, and who may not know it."""
    forfeited: tuple[int, ...] = ()
    unsaved: bool = False
    """Moves cannot be saved for now, so no clock runs."""
    untimed: bool = False
    """One person has a practice table to themselves, so no clock runs against them."""
    number: int = 0
    """Among the tables of a night or a tournament."""
    lobby: bool = False
    final: bool = False
    """It is a tournament's final table."""
    planned: bool = False
    threads_in: int = 0
    lacks_threads: bool = False
    """Of a lobby: Discord has refused to make one of its tables a thread."""
    tables_opened: int = 0
    split_ready: bool = False
    """The split needs nothing more from the host."""
    arrivals: tuple[tuple[int, int], ...] = ()
    """Each person who must be called to this table's thread, and a number for that arrival."""
    dispute: Dispute | None = None
    dispute_ends: float | None = None
    disputable: tuple[int, ...] = ()
    """The numbers of the open hand and the last one."""
    name: str = ""
    """The tournament's or the planned night's, which is a member's own text."""

    @property
    def playing(self) -> bool:
        return self.hand is not None and not self.hand.play.finished

    @property
    def stack_now(self) -> int:
        """The viewer's stack, less what they have put into the hand that is being played."""
        play = self.hand.play if self.hand and self.playing else None
        if isinstance(play, PokerView) and play.seat is not None:
            return play.players[play.seat].stack
        return self.own.stack if self.own else 0

    @property
    def in_force(self) -> tuple[str, Rules, int]:
        """The game, rules and clock of the next hand. A match keeps its own to its end."""
        terms = self.match or self
        return terms.game, terms.rules, terms.clock
