"""What all tables share."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

from bot.engine.display import Display
from bot.journal.commit import Journal
from bot.runtime.clock import Clock

T = TypeVar("T")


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
