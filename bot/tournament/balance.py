"""How many tables a field needs, which one breaks, and who moves, as the Poker TDA has it.

A table that is `busy` has a hand or a rebuy to finish, and gives up no player until then.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

_SHORT_ENOUGH_TO_WAIT = 3


class TableCount(NamedTuple):
    number: int
    players: int
    busy: bool


def tables_needed(players: int, size: int) -> int:
    return max(1, ceil(players / size))


def down_to_one(tables: Sequence[TableCount], size: int) -> bool:
    """It is time for the final table."""
    return len(tables) > 1 and sum(table.players for table in tables) <= size


def to_break(tables: Sequence[TableCount], size: int) -> int | None:
    """As soon as the rest can seat its players. Of several, the shortest and then the newest."""
    needed = tables_needed(sum(table.players for table in tables), size)
    if not 1 < needed < len(tables):
        return None
    free = sorted((table.players, -table.number) for table in tables if not table.busy)
    return -free[0][1] if free else None


def to_move(tables: Sequence[TableCount], size: int) -> tuple[int, int] | None:
    """From a longest table to the shortest, if they are two or more players apart."""
    if down_to_one(tables, size):
        return None
    most, short = max(t.players for t in tables), min(tables, key=lambda t: (t.players, t.number))
    long = next((table for table in tables if table.players == most and not table.busy), None)
    return (long.number, short.number) if long and most - short.players > 1 else None


def waits(table: TableCount, tables: Sequence[TableCount], size: int) -> bool:
    """It deals no hand until players have come to it, or it has gone to the final table."""
    most = max(other.players for other in tables)
    return down_to_one(tables, size) or most - table.players >= _SHORT_ENOUGH_TO_WAIT
