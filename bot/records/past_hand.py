"""A finished hand as one reader may know it. History, exports and proofs all start from this."""

from dataclasses import dataclass

from bot.games.facts import Facts


@dataclass(frozen=True, slots=True)
class PastHand:
    number: int
    """In its server."""
    server: int
    table: int
    dealt_at: float
    """Seconds since 1970, UTC."""
    names: tuple[str, ...]
    """By seat, as are `chairs`. These are members' own text, and need not differ."""
    chairs: tuple[int, ...]
    size: int
    button: int
    """A chair, which may be empty."""
    seal: str
    seat: int | None
    """The reader's, if they were dealt in."""
    facts: Facts
    """Only those that the reader saw."""
