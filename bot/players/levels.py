"""The computers who can sit down, how well and in what manner they play, and what they decide."""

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


class Character(NamedTuple):
    name: str
    manner: Phrase
    style: Style


CHARACTERS = {
    -1: Character("Ada", phrase("plays by the book"), Style()),
    -2: Character("Boris", phrase("plays a lot and bets big"), Style(0.7, 0.8, 0.2)),
    -3: Character("Cleo", phrase("loves a bluff"), Style(0, 0.1, 0.9)),
    -4: Character("Dmitri", phrase("waits for the best"), Style(-0.8, -0.3, -0.7)),
    -5: Character("Edie", phrase("hates to give up"), Style(0.9, -0.7, -0.3)),
    -6: Character("Felix", phrase("picks a moment and pounces"), Style(-0.5, 0.9, 0)),
    -7: Character("Greta", phrase("means what she bets"), Style(0, 0.3, -0.9)),
    -8: Character("Hugo", phrase("could have anything"), Style(0.6, 0.5, 0.9)),
    -9: Character("Ines", phrase("sets quiet traps"), Style(-0.4, -0.6, 0.7)),
    -10: Character("Jules", phrase("takes it easy"), Style(0.4, -0.2, 0.1)),
    -11: Character("Kofi", phrase("bets when he has it"), Style(-0.2, 0.5, -0.6)),
    -12: Character("Lena", phrase("likes to see a flop"), Style(0.8, -0.4, 0)),
    -13: Character("Mateo", phrase("keeps the pressure on"), Style(0.3, 0.9, 0.4)),
    -14: Character("Nadia", phrase("takes few chances"), Style(-0.9, 0, -0.3)),
    -15: Character("Omar", phrase("tries a bluff now and then"), Style(0.1, 0.2, 0.4)),
    -16: Character("Priya", phrase("plays few hands, and plays them hard"), Style(-0.7, 0.7, 0.3)),
    -17: Character("Quinn", phrase("would rather call than raise"), Style(0.5, -0.9, -0.2)),
    -18: Character("Rosa", phrase("hides a good hand"), Style(0, -0.3, 0.8)),
    -19: Character("Sven", phrase("keeps the pots small"), Style(-0.3, -0.7, -0.5)),
    -20: Character("Tara", phrase("is in every pot"), Style(1, 0.3, 0.3)),
}
"""By the player id that each sits down under."""
