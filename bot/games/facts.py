"""What happened in a hand. Every fact has an audience, and `seen_by` is the one filter.

Finished hands are stored as these records, so their names and fields are a file format.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.games.pieces import Pieces
from bot.stored import stored


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that everyone at the table sees."""


@dataclass(frozen=True, slots=True)
class Secret(Fact):
    """Something that one seat alone sees."""

    seat: int


Facts = tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class FromDeck(Fact):
    """Pieces left the deck: for the fact's `seat`, or if it has none, face up as its `pieces`."""

    positions: tuple[int, ...] = field(kw_only=True)
    """They follow from what everyone has seen, and so say nothing of the pieces."""


@stored("Dealt")
class Dealt(FromDeck):
    seat: int

    @property
    def count(self) -> int:
        return len(self.positions)


@stored("Received")
class Received(Secret):
    pieces: Pieces


@stored("Shown")
class Shown(Fact):
    seat: int
    pieces: Pieces
    by_choice: bool = False
    """Shown after the hand was over."""


@stored("Ended")
class Ended(Fact):
    stacks: tuple[int, ...]


def seen_by(facts: Iterable[Fact], seat: int | None) -> Facts:
    """The facts that a seat may know. No seat means a spectator."""
    return tuple([fact for fact in facts if not isinstance(fact, Secret) or fact.seat == seat])
