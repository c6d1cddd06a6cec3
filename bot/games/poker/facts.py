"""What happens in a poker hand. These records are stored, so they are a file format."""

from typing import Literal

from bot.games.contract import PostKind
from bot.games.facts import Fact, FromDeck, Secret
from bot.games.pieces import Pieces
from bot.stored import stored

Half = Literal["", "high", "low"]
"""Of a pot that is split. It is blank when the best hand takes all."""


@stored("Posted")
class Posted(Fact):
    seat: int
    kind: PostKind
    amount: int


@stored("Acted")
class Acted(Fact):
    seat: int
    verb: str
    """fold, check, call, bet or raise, and on stud's first street, bring in or complete."""
    added: int
    total: int
    """The player's whole bet on this street."""
    all_in: bool


@stored("CheckedDown")
class CheckedDown(Fact):
    """The hand could not go on, so its betting ended for good."""


@stored("Returned")
class Returned(Fact):
    """An uncalled bet."""

    seat: int
    amount: int


@stored("Collected")
class Collected(Fact):
    """A betting round ended, leaving these pots, the main one first."""

    pots: tuple[int, ...]


@stored("Opened")
class Opened(FromDeck):
    """A street began, with these board cards if it has any."""

    street: str
    pieces: Pieces
    board: int = 0
    """1 is the second, in a hand that has two or is run twice."""


@stored("Exposed")
class Exposed(Fact):
    """These, of the cards that a player has just been dealt, lie face up."""

    seat: int
    pieces: Pieces


@stored("Voted")
class Voted(Fact):
    """On running it twice, which takes everyone in the pot."""

    seat: int
    twice: bool


@stored("Discarded")
class Discarded(Fact):
    """In a draw, a count of 0 stands pat."""

    seat: int
    count: int


@stored("Threw")
class Threw(Secret):
    pieces: Pieces


@stored("Ranked")
class Ranked(Fact):
    """A shown hand, read at the showdown."""

    seat: int
    best: Pieces
    """The pieces that play, from which its name follows."""
    board: int = 0
    low: bool = False
    """For the low half. A hand that does not qualify has no such fact."""


@stored("Mucked")
class Mucked(Fact):
    seat: int


@stored("Awarded")
class Awarded(Fact):
    pot: int
    """0 is the main pot."""
    contenders: tuple[int, ...]
    shares: tuple[tuple[int, int], ...]
    """Each winner's seat and chips."""
    board: int = 0
    half: Half = ""

    @property
    def amount(self) -> int:
        return sum(chips for _, chips in self.shares)


@stored("BountyPaid")
class BountyPaid(Fact):
    """For winning with 7-2."""

    seat: int
    payers: tuple[tuple[int, int], ...]
    """Each one's seat and chips."""

    @property
    def amount(self) -> int:
        return sum(chips for _, chips in self.payers)


@stored("Hunted")
class Hunted(FromDeck):
    """The board cards that would have come, turned up after the hand."""

    pieces: Pieces
