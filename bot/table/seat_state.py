"""One seat between moves: its player, their chips, and what they intend."""

from typing import Literal

from bot.games.poker.button import BlindEntry
from bot.stored import stored
from bot.table.commands import AtBlind
from bot.table.player import Player

Shortfall = Literal["", "bankroll", "limit", "stakes"]

HANDS_FOR_MORE_TIME = 15


@stored("premove")
class Premove:
    """A move decided in advance, with the street and the price that it was made for."""

    kind: str
    board: int
    """The view's `round`."""
    price: int


@stored("seat")
class Seat:
    chair: int
    player: Player
    stack: int
    """As of the last finished hand."""
    bought: int
    """In this sitting, all told."""
    incoming: int = 0
    """A top-up that waits for the hand to end."""
    entry: BlindEntry = "in"
    in_hand: bool = False
    away: Literal["", "choice", "clock"] = ""
    timeouts: int = 0
    """In a row."""
    leaving: Literal["", "choice", "kicked", "barred"] = ""
    straddling: bool = False
    excess: int = 0
    """By how much a deal could take them past their loss limit. Until it is 0 they sit out."""
    taken: int = 0
    """Off the table in this sitting, to keep within that limit."""
    tops_up: bool = False
    """Automatically."""
    top_up_failed: bool = False
    """After the last hand, which turned that off."""
    premove: Premove | None = None
    at_blind: AtBlind = ""
    bank: int = HANDS_FOR_MORE_TIME
    """Their time bank, in the hands that have earned it."""
    extended: tuple[int, int] | None = None
    """The hand and the decision on which they last drew on it."""
    top_up_to: int = 0
    """The stack that they want once this hand ends. No chip has moved for it."""
    shortfall: Shortfall = ""
    """What kept them below that, after the last hand."""
    moving_to: int = 0
    """The number of the table that they go to once their hand is over."""
    chose_to_move: bool = False
    arrival: int = 0
    """At a table in a thread, it is new each time that they must be called there."""

    @property
    def ousted(self) -> bool:
        """They leave after this hand, and cannot take that back."""
        return self.leaving in ("kicked", "barred")

    @property
    def chips(self) -> int:
        return self.stack + self.incoming
