"""All that the cogs may do with a table. It leads to no deck, and to nobody else's cards."""

from typing import NamedTuple, Protocol

from bot.club.log import Entry
from bot.games.contract import Decision
from bot.players.levels import ReasonedMove
from bot.table.commands import Command, Ticket
from bot.table.player import NOBODY, Asker
from bot.table.step import Reply
from bot.text.phrases import Refusal, phrase
from bot.views.table import TableView


class ClosedTable(Refusal):
    def __init__(self, table: int) -> None:
        super().__init__(phrase("That table has closed."))
        self.table = table


class Submitted(NamedTuple):
    reply: Reply
    entry: Entry | None
    """What the club's log was told of it."""


class LiveTable(Protocol):
    id: int
    server: int

    @property
    def channel(self) -> int:
        """0 for a table whose thread is still to be made."""

    @property
    def home(self) -> "LiveTable":
        """The lobby of its night or tournament, or else itself."""

    def table_of(self, user: int) -> "LiveTable":
        """The one in its night or tournament at which the member sits, or else itself."""

    def count_split(self, game: str) -> int:
        """How many tables a split would make, or a refusal."""

    async def submit(self, command: Command, by: Asker = NOBODY) -> Submitted:
        """The one way to change a table. It is on disk when this returns."""

    async def check(self, command: Command, by: Asker) -> None:
        """Raise the command's refusal, if it has one, with nothing changed."""

    def view(self, user: int | None = None) -> TableView: ...

    def seats(self, user: int) -> bool: ...

    def require_seat(self, user: int) -> None: ...

    def decision(self, user: int, ticket: Ticket | None = None) -> tuple[Ticket, Decision]:
        """The member's open decision, or a refusal."""

    def pick(self, user: int, ticket: Ticket, place: int) -> None:
        """Tap one of one's pieces on or off, toward a discard. Nothing is played or stored."""

    async def hint(self, user: int) -> ReasonedMove:
        """What the hard computer would do in the member's place."""

    @property
    def hosted(self) -> bool: ...

    def meet(self, user: int) -> None:
        """The member has said or tapped something in the table's channel."""

    def stands_in(self, user: int) -> bool:
        """Whether they may start or close the table for a host who never sat, and has gone."""

    def write_failed(self) -> None:
        """A player's request was lost to the database before it came here."""

    def set_awake(self, awake: bool) -> None:
        """Whether clicks can arrive. While they cannot, nothing falls due."""

    def refresh(self) -> None:
        """Show the table as it now stands."""

    def refresh_hand(self, user: int) -> None: ...
