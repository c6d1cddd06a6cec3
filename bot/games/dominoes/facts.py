"""What happens in a deal of dominoes. These records are stored, so they are a file format."""

from typing import Literal

from bot.games.contract import Sheet
from bot.games.facts import Fact, FromDeck
from bot.games.pieces import Piece, Pieces
from bot.stored import stored


@stored("Laid")
class Laid(Fact):
    seat: int
    tiles: Pieces
    """One, or two doubles."""
    end: int | None
    """The number that it joined. None for the lead, and for two doubles."""
    against: Piece = ""
    """The tile that it joined, in a game with a spinner."""
    points: int = 0
    """What it scored."""

    @property
    def pieces(self) -> Pieces:
        return self.tiles


@stored("Drew")
class Drew(FromDeck):
    """One tile from the boneyard."""

    seat: int


@stored("Knocked")
class Knocked(Fact):
    seat: int


@stored("Recounted")
class Recounted(Fact):
    """Once every hand is face up: how the tiles that all have now seen were dealt and drawn."""

    dealt: tuple[Pieces, ...]
    drawn: Pieces


@stored("Charge")
class Charge:
    side: int
    own: int
    """The value of the side's hands."""
    others: int = 0
    """In a full fish, the value of everyone else's."""
    lead: int = 0
    finish: int = 0
    carry: int = 0
    waited: int = 0
    """Points that had been waiting, and go on the sheet with this charge."""
    recorded: bool = True
    """False if it waits, under rule 13."""

    @property
    def points(self) -> int:
        return self.own + self.others + self.lead + self.finish + self.carry


@stored("Gain")
class Gain:
    """What a deal's winners score at its end."""

    side: int
    others: int
    """The pips that the other sides hold."""
    own: int = 0
    capicua: int = 0
    rounding: int = 0
    """To the nearest five, up or down."""

    @property
    def points(self) -> int:
        return self.others + self.own + self.capicua + self.rounding


@stored("Scored")
class Scored(Fact):
    ending: Literal["out", "fish", "target"]
    """A fish is a block. With `target`, the last tile's own points won the match."""
    seat: int
    """Who laid the last tile."""
    led: Piece
    values: tuple[int, ...]
    """Each seat's hand."""
    charges: tuple[Charge, ...]
    """In Goat, unless it is a tied fish."""
    sheet: Sheet
    """As the next deal will find it."""
    goats: tuple[int, ...]
    """The sides that lost the match. There are some only when it is over."""
    gain: Gain | None = None
    """In the other games, unless it is a tied block or ends at the target."""
