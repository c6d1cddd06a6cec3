"""What every game is: a few pure functions over a frozen state, one hand at a time.

Seats are numbered from 0, clockwise from the button's left, so the last seat deals.
"""

from collections.abc import Sequence
from dataclasses import field
from typing import Literal, NamedTuple, Protocol, TypeVar

from bot.games.facts import Fact, Facts, seen_by
from bot.games.house_rules import HouseRule, Rules
from bot.games.pieces import Piece, Pieces
from bot.stored import stored
from bot.text.phrases import Phrase, Refusal

Family = Literal["poker", "dominoes"]
"""Games that share their facts and views, and so their wording, pictures, computer and records."""
PostKind = Literal["ante", "dead ante", "small blind", "big blind", "straddle", "post"]


@stored("Post")
class Post:
    """A forced bet. An `ante` wins only its match; a `dead ante` is all in the main pot."""

    seat: int
    kind: PostKind
    amount: int


@stored("Sheet")
class Sheet:
    """What a scored match carries from deal to deal. It is blank before the first."""

    scores: tuple[int, ...] = ()
    """By side, as is `waiting`."""
    waiting: tuple[int, ...] = ()
    carry: int = 0
    leader: int | None = None


@stored("Setup")
class Setup:
    """All that a hand starts from, apart from the order of the pieces."""

    game: str
    stacks: tuple[int, ...]
    rules: Rules = field(default_factory=dict)
    posts: tuple[Post, ...] = ()
    """In the order that they are taken."""
    small_blind: int = 0
    """Its full size, even when nobody posts it. In stud it is the bring-in."""
    min_bet: int = 0
    big_bet: int = 0
    """Fixed limit's bet on the later streets."""
    max_bet: int = 0
    """If it is set, the most that a bet or raise may add."""
    sheet: Sheet = Sheet()
    bomb: bool = False
    """A bomb pot: its posts are all antes, and the betting starts on the flop."""


@stored("Began")
class Began(Fact):
    """Every hand's first fact."""

    setup: Setup


def setup_of(facts: Sequence[Fact]) -> Setup:
    began = facts[0]
    assert isinstance(began, Began)
    return began.setup


class Misdeal(Refusal):
    """The pieces have fallen in a way that calls for a new shuffle."""


@stored("Move")
class Move:
    seat: int | None
    """Who moves, or who is dealt to."""
    verb: str
    amount: int = 0
    pieces: Pieces = ()
    against: Piece = ""
    """The tile that it is laid against, in a game whose ends are not told apart by number."""


class Option(NamedTuple):
    """A legal move, or a range of them. One that is not `offered` gets no button."""

    verb: str
    least: int = 0
    most: int = 0
    pieces: Pieces = ()
    offered: bool = True
    covering: int = 0
    """If it is set, an amount under `least` that puts every opponent all-in. It is legal too."""
    against: Piece = ""
    points: int = 0
    """What the move scores at once."""

    def allows(self, amount: int) -> bool:
        return (self.covering or self.least) <= amount <= self.most


class Decision(NamedTuple):
    seat: int
    id: int
    """With the seat, unique in the hand, and unchanged by other seats' moves while it is open."""
    options: tuple[Option, ...]
    on_timeout: Move
    barred: Phrase | None = None
    """Why a move that the player might expect is not among the options."""
    secret: bool = False
    """The options name hidden pieces."""

    def option(self, *verbs: str) -> Option | None:
        for option in self.options:
            if option.verb in verbs:
                return option
        return None


class Deciding(NamedTuple):
    """Players are to move, perhaps several at once."""

    decisions: tuple[Decision, ...]


class Dealing(NamedTuple):
    """The dealer is to move: `Move(seat, verb, pieces=...)`, with the pieces at these positions."""

    verb: str
    seat: int | None = None
    positions: tuple[int, ...] = ()
    dramatic: bool = False
    """A live table pauses first."""
    pack: int = 0
    """If it is set, the pack of this many has run out. A position beyond it stands for the next
    piece of `piles`, in the order of the later shuffle that the position lies in."""
    piles: tuple[frozenset[Piece], ...] = ()
    """The pieces that are out of play. Each pile is used up before the next."""

    def taken_from(self, deck: Sequence[Piece]) -> Pieces:
        if not self.pack:
            return tuple([deck[position] for position in self.positions])
        last = [deck[position] for position in self.positions if position < self.pack]
        start = self.positions[-1] // self.pack * self.pack
        order = deck[start : start + self.pack]
        again = [piece for pile in self.piles for piece in order if piece in pile]
        return tuple(last + again)[: len(self.positions)]


class Finished(NamedTuple):
    stacks: tuple[int, ...]


class Example(NamedTuple):
    """A row in a game's chart."""

    name: Phrase
    pieces: Pieces
    defining: int
    """How many of them, from the first, give it its name."""


Status = Deciding | Dealing | Finished

State = TypeVar("State")
View_co = TypeVar("View_co", covariant=True)


class Fold(Protocol[View_co]):
    """What one viewer has made of the facts so far. It never changes."""

    def after(self, seen: Facts) -> "Fold[View_co]":
        """With the next facts, which have passed `seen_by`."""

    def view(self) -> View_co: ...


class Game(Protocol[State, View_co]):
    key: str
    family: Family
    name: Phrase
    about: Phrase
    """How it is played, in a few sentences."""
    chart: tuple[Example, ...]
    """The best first."""
    pieces: Pieces
    shuffles: int = 1
    """How many orders of the pieces are sealed, end to end. Those after the first are for when the
    pack runs out."""
    least_seats: int = 2
    most_seats: int
    house_rules: tuple[HouseRule, ...]
    betting: bool
    """Whether it is played with stacks. If not, it is played as a scored match."""

    def title(self, rules: Rules) -> Phrase:
        """The game as these rules make it, such as "Pot-limit Texas Hold'em"."""

    def seats(self, rules: Rules) -> int:
        """The most that it can be dealt to under these rules."""
        return self.most_seats

    def pack(self, rules: Rules) -> Pieces:
        """The pieces that it is played with under these rules."""
        return self.pieces

    def begin(self, setup: Setup) -> tuple[State, Facts]: ...

    def status(self, state: State) -> Status: ...

    def play(self, state: State, move: Move) -> tuple[State, Facts]:
        """The next state and what happened. An illegal move raises `Refusal`."""

    def fold(self, setup: Setup, seat: int | None) -> Fold[View_co]:
        """Before any fact."""

    def view(self, facts: Sequence[Fact], seat: int | None) -> View_co:
        """What a seat, or a spectator, knows. It is built from the facts that they saw."""
        return self.fold(setup_of(facts), seat).after(seen_by(facts, seat)).view()
