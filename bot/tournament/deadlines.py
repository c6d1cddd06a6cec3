"""What a tournament will do next if nobody does anything."""

from collections.abc import Iterator, Sequence

from bot.table.commands import Due
from bot.table.deadlines import Stopwatch
from bot.table.state import Table
from bot.table.wait_lengths import Wait
from bot.tournament import ending
from bot.tournament.state import Tournament

CHOP_WAIT = 90
REENTRY_WAIT = 60
REBUY_WAIT = 30
_TICK = 60
"""How much of its clock a crash can lose."""
_LATEST_START = 10 * 60
_JUST_AFTER = 0.01


def waits(
    tournament: Tournament, table: Table, tables: Sequence[Table]
) -> Iterator[tuple[Wait, int]]:
    """A rebuy is waited for at its player's table, and the rest at the home."""
    for seat in (seat for seat in table.seats if tournament.structure and not seat.stack):
        yield ("no rebuy", seat.player.id), REBUY_WAIT
    if table.number:
        return
    if ending.is_decided(tournament, tables):
        yield ("finish", 0), REENTRY_WAIT
    elif tournament.shares:
        yield ("no deal", len(tournament.offers)), CHOP_WAIT
    elif tournament.cancel_asked and not any(other.in_hand for other in tables):
        yield ("no cancel", len(tournament.offers)), CHOP_WAIT


def dues(
    tournament: Tournament,
    tables: Sequence[Table],
    clock: Stopwatch,
    start: float | None,
    now: float,
) -> Iterator[Due]:
    """The home's. Nobody is blinded off in a tournament that began hours after its `start`."""
    if structure := tournament.structure:
        elapsed = tournament.elapsed
        marks = elapsed + _TICK, structure.at(elapsed).ends, structure.late_until
        if (at := clock.when(min(m for m in marks if m > elapsed) + _JUST_AFTER)) is not None:
            yield Due(at, "tick")
        if ending.shares_are_due(tournament, tables):
            yield Due(now, "shares")
    elif start is not None:
        yield Due(start, "postpone" if now > start + _LATEST_START else "start")
