"""One commit of a table, as those who keep its books see it."""

from typing import NamedTuple

from bot.engine.hand import Hand
from bot.engine.table import Table


class Change(NamedTuple):
    before: Table
    """With no seats, if the table has just opened."""
    after: Table
    """Its `payments` are those that this commit posts."""
    finished: Hand | None
    """The hand that this commit ends."""
    at: float
