"""Whoever sits in a chair."""

from dataclasses import dataclass

from bot.players.levels import Level


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    """A member's Discord id. A computer's is negative, and a deleted member's below -1000."""
    name: str
    """As the server shows it. This is the member's own text."""
    username: str = ""
    level: Level = "normal"
    """A computer's."""

    @property
    def computer(self) -> bool:
        return -1000 < self.id < 0

    @property
    def marked(self) -> str:
        """The name, for a sentence that may be read with no list of seats beside it."""
        return self.name + " (computer)" * self.computer
