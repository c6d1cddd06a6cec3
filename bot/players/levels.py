"""How well and in what manner a computer plays, and what it comes up with."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from bot.games.contract import Move

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True, slots=True)
class Style:
    """Leanings from -1 to 1. The coach has none."""

    loose: float = 0
    """Plays more hands, and calls lighter."""
    bold: float = 0
    """Bets and raises more often, and more. In Goat, readier to make a fish."""
    sly: float = 0
    """Bluffs and slow-plays more."""


@dataclass(frozen=True, slots=True)
class Mind:
    level: Level
    style: Style = Style()


class Thought(NamedTuple):
    move: Move
    why: str
    """One sentence with the numbers, addressed to whoever holds the hand."""
