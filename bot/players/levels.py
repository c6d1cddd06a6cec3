"""How well and in what manner a computer plays, and what it comes up with."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from bot.games.contract import Move
from bot.text.phrases import Phrase, phrase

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
class Strategy:
    level: Level
    style: Style = Style()


class ReasonedMove(NamedTuple):
    move: Move
    why: Phrase
    """One sentence with the numbers, addressed to whoever holds the hand."""


def about(chance: float) -> Phrase:
    """A chance that came from sampling, which is never a certainty."""
    if 0.01 <= chance <= 0.99:
        return phrase("about {chance:.0%}", chance=chance)
    return phrase("over 99%") if chance > 0.5 else phrase("under 1%")
