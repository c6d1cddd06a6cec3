"""What a poker variant is made of: its pack, its streets and its rankings."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from bot.games.house_rules import HouseRule, Rules
from bot.games.pieces import CARDS, Pieces
from bot.games.poker.ranking import Ranking
from bot.text.phrases import Phrase

Opener = Literal["position", "lowest card", "highest card", "highest hand", "lowest hand"]
"""Who bets first: the seat that the button decides, or the one with these cards showing."""
Group = Literal["hold'em", "omaha", "stud", "draw"]
"""Where a game stands in a list of games."""


@dataclass(frozen=True, slots=True)
class Street:
    key: str
    name: Phrase
    board: int = 0
    """Cards turned up, after a burn, before its betting."""
    big_bets: bool = False
    discards: int = 0
    """What everyone throws away after its betting."""
    down: int = 0
    """Cards for each player still in, before its betting, as is `up`."""
    up: int = 0
    """On the first street, these are the last of the variant's `hole`."""
    draw: bool = False
    """Before its betting, each player may change any of their cards."""
    opener: Opener = "position"


@dataclass(frozen=True)
class Variant:
    key: str
    name: Phrase
    hole: int
    """The pieces that everyone starts with."""
    streets: tuple[Street, ...]
    ranking: Ranking
    house_rules: tuple[HouseRule, ...]
    about: Phrase
    low: Ranking | None = None
    """Takes half of each pot, if any hand qualifies for it."""
    pieces: Pieces = CARDS
    most_seats: int = 10
    group: Group = "hold'em"

    @cached_property
    def pack(self) -> frozenset[str]:
        return frozenset(self.pieces)

    @cached_property
    def kept(self) -> int:
        """How many pieces a player has at the showdown."""
        return self.hole + sum(s.down + s.up - s.discards for s in self.streets[1:])

    @cached_property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @cached_property
    def draws(self) -> int:
        return sum(street.draw for street in self.streets)

    @cached_property
    def has_bring_in(self) -> bool:
        return self.streets[0].opener != "position"

    def low_under(self, rules: Rules) -> Ranking | None:
        return None if rules.get("split") == "high" else self.low

    def seats(self, rules: Rules) -> int:
        """A second board may leave the pack too few cards for a full table."""
        if rules.get("boards") != 2 or not self.board_size:
            return self.most_seats
        for_boards = self.positions(0, len(self.streets) - 1, 0)[-1] + 1
        return min(self.most_seats, (len(self.pieces) - for_boards) // self.hole)

    def positions(self, players: int, street: int, again_after: int | None) -> tuple[int, ...]:
        """Where a street's cards lie in the deck. A card is burned before each street, and a
        second board, of the streets after `again_after`, follows the whole of the first."""
        before = self.streets[1:street]
        if again_after is not None:
            before = self.streets[1:] + self.streets[again_after + 1 : street]
        first = players * self.hole + sum([1 + earlier.board for earlier in before]) + 1
        return tuple(range(first, first + self.streets[street].board))

    def positions_after(self, players: int, street: int) -> tuple[int, ...]:
        """Of all the first board's cards that are still to come."""
        later = range(street + 1, len(self.streets))
        return tuple(at for each in later for at in self.positions(players, each, None))
