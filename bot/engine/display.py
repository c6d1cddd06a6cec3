"""Where tables are shown. The cogs implement this, so the engine never meets Discord."""

from typing import Protocol

from bot.views.table import TableView


class Unreachable(Exception):
    """The table cannot be shown for now."""


class Gone(Exception):
    """The table can never be shown again."""


class Display(Protocol):
    """Every call ends in time. Any may be cancelled, which cancels no request under way."""

    def rest(self, table_id: int) -> float:
        """Seconds to wait before this table is next shown."""

    async def show_table(self, view: TableView) -> None:
        """Show a spectator's view to the channel."""

    async def show_hand(self, user: int, view: TableView) -> bool:
        """Show one person their own view. Returns whether they want it after every move."""

    async def hears(self, server: int) -> bool:
        """Whether a click in this server would arrive right now."""

    def forget(self, table_id: int) -> None:
        """The table has closed, and nothing more will be shown."""
