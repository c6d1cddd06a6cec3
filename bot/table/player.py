"""Whoever sits in a chair, or asks something of a table."""

from dataclasses import dataclass

from bot.players.levels import Level
from bot.stored import stored
from bot.text.phrases import Phrase, phrase


@stored("player")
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
    def marked(self) -> Phrase:
        """The name, for a sentence that may be read with no list of seats beside it."""
        if self.computer:
            return phrase("{name} (computer)", name=self.name)
        return phrase("{name}", name=self.name)


@dataclass(frozen=True, slots=True)
class Asker:
    player: Player
    admin: bool = False
    suspended: bool = False

    def may_host(self, host: Player | None) -> bool:
        """A table whose host has left with everyone else is anyone's."""
        return self.admin or (host.id == self.player.id if host else not self.suspended)


NOBODY = Asker(Player(0, ""))
"""Asks for what a table does by itself."""
