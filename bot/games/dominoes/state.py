"""A deal of dominoes in progress, hidden tiles and all. Only the rules look inside."""

from typing import Literal, NamedTuple

from bot.games.contract import Setup
from bot.games.dominoes.facts import Laid
from bot.games.dominoes.line import Line
from bot.games.dominoes.variant import DominoVariant
from bot.games.pieces import Pieces


class DominoState(NamedTuple):
    variant: DominoVariant
    setup: Setup
    dealt: tuple[Pieces, ...]
    hands: tuple[Pieces, ...]
    line: Line
    scores: tuple[int, ...]
    """By side, with what has been scored in this deal."""
    stage: Literal["hole", "play", "draw", "over"] = "hole"
    turn: int = 0
    leader: int = 0
    drawn: Pieces = ()
    last: Laid | None = None
    decisions: int = 0
    """How many have been made."""

    @property
    def hand_size(self) -> int:
        return self.variant.hand_size(len(self.hands), self.setup.rules)

    @property
    def pack(self) -> Pieces:
        return self.variant.pack(self.setup.rules)

    @property
    def next_draw(self) -> int:
        """Its position in the deck."""
        return self.hand_size * len(self.hands) + len(self.drawn)

    @property
    def at_the_target(self) -> bool:
        """In a game where points are good."""
        return not self.variant.low_is_good and max(self.scores) >= int(self.setup.rules["target"])
