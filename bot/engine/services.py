"""What all tables share, such as the display on which they are shown."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

from bot.journal.commit import Journal
from bot.runtime.clock import Clock
from bot.views.table import TableView

T = TypeVar("T")


class Unreachable(Exception):
    """The table cannot be shown for now."""


class Gone(Exception):
    """The table can never be shown again."""


class Display(Protocol):
    """The cogs implement this, so the engine never meets Discord. Every call ends in time. Any may
    be cancelled, which cancels no request under way."""

    def rest(self, table_id: int) -> float:
        """Seconds to wait before this table is next shown."""

    async def open_thread(self, view: TableView) -> int:
        """For a table that has no channel yet."""

    async def show_table(self, view: TableView) -> None:
        """Show a spectator's view to the channel."""

    async def show_hand(self, user: int, view: TableView) -> bool:
        """Show one person their own view. Returns whether they want it after every move."""

    async def hears(self, server: int) -> bool:
        """Whether a click in this server would arrive right now."""

    def forget(self, table_id: int) -> None:
        """The table has closed, and nothing more will be shown."""


class Worker(Protocol):
    async def __call__(self, work: Callable[..., T], /, *args: Any) -> T:
        """Do pure work that is too long for the event loop."""


@dataclass(frozen=True, slots=True)
class Services:
    journal: Journal
    display: Display
    clock: Clock
    rng: Random
    pace: float
    in_thread: Worker = asyncio.to_thread
    in_process: Worker = asyncio.to_thread
    """For the computers' thinking, which a table of people must never queue behind."""
