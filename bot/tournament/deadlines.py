"""What a tournament will do next if nobody does anything."""

from collections.abc import Iterator

from bot.table.commands import Due
from bot.table.deadlines import Stopwatch
from bot.table.state import Table
from bot.table.wait_lengths import Wait
from bot.tournament import ending
from bot.tournament.state import Tournament

CHOP_WAIT = 90
REENTRY_WAIT = 60
_TICK = 60
"""How much of its clock a crash can lose."""
_LATEST_START = 10 * 60
_JUST_AFTER = 0.01


def waits(tournament: Tournament, table: Table) -> Iterator[tuple[Wait, int]]:
    if ending.is_decided(tournament, table):
        yield ("finish", 0), REENTRY_WAIT
    elif tournament.chop is not None and not table.in_hand:
        yield ("no deal", len(tournament.offers)), CHOP_WAIT


def dues(
    tournament: Tournament, clock: Stopwatch, start: float | None, now: float
) -> Iterator[Due]:
    """Nobody is blinded off in a tournament that began hours after its `start`, without them."""
    if structure := tournament.structure:
        elapsed = tournament.elapsed
        marks = elapsed + _TICK, structure.at(elapsed).ends, structure.late_until
        if (at := clock.when(min(m for m in marks if m > elapsed) + _JUST_AFTER)) is not None:
            yield Due(at, "tick")
    elif start is not None:
        yield Due(start, "postpone" if now > start + _LATEST_START else "start")
