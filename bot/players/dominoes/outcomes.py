"""How a playout ends, and what that means for the viewer's side."""

from typing import NamedTuple, Protocol

from bot.players.dominoes.bit_sets import Play, Tiles


class PlayoutEnd(NamedTuple):
    hands: list[Tiles]
    seat: int
    """Who laid the last tiles."""
    tiles: Tiles
    ends: Tiles = 0
    """As those left them."""
    made: tuple[int, ...] = ()
    """By side, what the playout's tiles scored as they were laid."""


class DealOutcome(NamedTuple):
    """Of one deal, or the mean of many."""

    goat: float
    """The chance of losing the match."""
    loses: float
    points: float
    """By how many the side does worse than the mean of the others."""
    makes_fish: float


class Scorer(Protocol):
    """The rules' own scoring takes longer than a playout, so each has its arithmetic without the
    records. The tests hold the two together."""

    def result(self, first: Play, ending: PlayoutEnd) -> DealOutcome: ...
