"""A tournament, apart from any table: its terms, its entrants and the order that they went out.

A table only tells it who was knocked out, so several could share one. It is stored as JSON.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from bot.engine.player import Player
from bot.games.poker.pots import split
from bot.tournament.prizes import payouts
from bot.tournament.structure import Structure

MOST_REENTRIES = 3
LONGEST_CLOCK = 120
FIXED_RULES = ("entry", "return_stack", "straddle", "antes", "run_twice", "bomb_pots", "seven_two")
"""House rules that a tournament leaves no choice in."""


@dataclass(frozen=True, slots=True)
class Terms:
    buyin: int
    seconds: int
    """How long it should last."""
    bounty: int = 0
    """The part of each buy-in that goes to whoever knocks its player out."""
    reentries: int = 0
    starts_at: float | None = None
    """None is when the table is full."""


@dataclass(frozen=True, slots=True)
class Entrant:
    player: Player
    entries: int = 1
    out: tuple[int, int] | None = None
    """The count of hands at their knockout, and the stack that they began that hand with."""
    bounties: int = 0
    place: int = 0
    """Once it is over, as is `prize`."""
    prize: int = 0


@dataclass(frozen=True, slots=True)
class Tournament:
    terms: Terms
    entrants: tuple[Entrant, ...] = ()
    structure: Structure | None = None
    """Worked out when it starts."""
    hands: int = 0
    chop: tuple[int, ...] | None = None
    """While a deal is on offer, the users who accept it."""
    offers: tuple[tuple[int, int], ...] = ()
    """Each user who has offered one, and in which level."""
    over: bool = False
    postponed: bool = False
    """Its starting time passed while the bot was down, so only the host can start it."""
    cancelling: tuple[int, ...] = ()
    """The users who have asked to cancel it since the last hand ended."""
    unattended: int = 0
    """The hands in a row that were dealt with everyone away."""

    @property
    def champion(self) -> int | None:
        """Nobody is, if a deal has left the first place shared."""
        first = [entrant.player.id for entrant in self.entrants if entrant.place == 1]
        return first[0] if len(first) == 1 else None

    @property
    def entries(self) -> int:
        return sum(entrant.entries for entrant in self.entrants)

    @property
    def pool(self) -> int:
        """For the places. Bounties are besides."""
        return self.entries * (self.terms.buyin - self.terms.bounty)

    @property
    def prizes(self) -> tuple[int, ...]:
        return payouts(self.pool, self.entries, len(self.entrants)) if self.entrants[1:] else ()

    def find(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player.id == user), None)

    def with_entrant(self, user: int, **changes: Any) -> "Tournament":
        entrants = (replace(e, **changes) if e.player.id == user else e for e in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def open_at(self, elapsed: float) -> bool:
        """To entries."""
        return self.structure is None or elapsed < self.structure.late_until

    def may_reenter(self, entrant: Entrant, elapsed: float) -> bool:
        return (
            bool(entrant.out) and entrant.entries <= self.terms.reentries and self.open_at(elapsed)
        )

    def placed(self, stacks: Mapping[int, int]) -> tuple[Entrant, ...]:
        """In order, with the places and prizes that these stacks would finish in. Of those knocked
        out in one hand the larger stack places higher, and equals share their places' prizes."""

        def height(entrant: Entrant) -> tuple[int, int]:
            return entrant.out or (self.hands + 1, stacks[entrant.player.id])

        found: list[Entrant] = []
        for _, group in groupby(sorted(self.entrants, key=height, reverse=True), key=height):
            equals, above = list(group), len(found)
            shares = split(sum(self.prizes[above : above + len(equals)]), range(len(equals)))
            found += [replace(equals[at], place=above + 1, prize=chips) for at, chips in shares]
        return tuple(found)
