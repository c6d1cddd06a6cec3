"""A deal of Goat in progress, hidden tiles and all. Only the rules look inside."""

from typing import Literal, NamedTuple

from bot.games.contract import Setup
from bot.games.dominoes.facts import Laid
from bot.games.dominoes.line import Line
from bot.games.pieces import Pieces

HAND_SIZE = 7


class GoatState(NamedTuple):
    setup: Setup
    dealt: tuple[Pieces, ...]
    hands: tuple[Pieces, ...]
    stage: Literal["hole", "play", "draw", "over"] = "hole"
    turn: int = 0
    line: Line = Line()
    drawn: Pieces = ()
    last: Laid | None = None
    decisions: int = 0
    """How many have been made."""

    @property
    def next_draw(self) -> int:
        """Its position in the deck."""
        return HAND_SIZE * len(self.hands) + len(self.drawn)
