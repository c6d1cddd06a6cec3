"""What makes one domino game differ from another."""

from dataclasses import dataclass

from bot.games.contract import Example
from bot.games.house_rules import HouseRule, Rules
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import DOUBLE_NINE, TILES, is_double, weight
from bot.text.phrases import Phrase


@dataclass(frozen=True)
class DominoVariant:
    key: str
    name: Phrase
    about: Phrase
    chart: tuple[Example, ...]
    house_rules: tuple[HouseRule, ...]
    least_seats: int = 2
    crowded_hand: int = 7
    """The tiles dealt to each of three or four players. Two get seven."""
    partners: bool = True
    """Four play as two sides, sitting opposite. Otherwise each player is a side."""
    draws: bool = False
    """Whoever cannot play draws, where no house rule decides that."""
    fives: bool = False
    """The first double opens four ways, and ends that add up to a multiple of five score."""
    low_is_good: bool = False
    """A deal's losers are charged points. Otherwise its winner gains them."""
    first_doubles: Pieces = tuple(filter(is_double, reversed(DOUBLE_NINE)))
    """The first of these that anyone holds opens a match."""
    misdeal: int = 0
    """If it is set, so many doubles in one hand mean a new deal."""
    counter_clockwise: bool = False
    """Only the pictures show it."""
    name_without_draws: Phrase | None = None

    def pack(self, rules: Rules) -> Pieces:
        return DOUBLE_NINE if rules.get("set") == "double-nine" else TILES

    def hand_size(self, players: int, rules: Rules) -> int:
        if rules.get("set") == "double-nine":
            return 10
        return 7 if players == 2 else self.crowded_hand

    def undealt(self, players: int, rules: Rules) -> int:
        """The size of the boneyard."""
        return len(self.pack(rules)) - players * self.hand_size(players, rules)

    def has_draws(self, rules: Rules) -> bool:
        return bool(rules.get("draw", self.draws))

    def sides(self, players: int) -> tuple[range, ...]:
        """Each side's seats."""
        count = 2 if players == 4 and self.partners else players
        return tuple(range(side, players, count) for side in range(count))

    def first_lead(self, tiles: Pieces) -> Piece:
        """Of all the tiles dealt, the one that must open a match."""
        doubles = (double for double in self.first_doubles if double in tiles)
        return next(doubles, None) or max(tiles, key=weight)

    def losing(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        """The sides that would lose a match which ended with these scores."""
        if self.low_is_good:
            return tuple(side for side, score in enumerate(scores) if score == max(scores))
        return tuple(side for side, score in enumerate(scores) if score < max(scores))
