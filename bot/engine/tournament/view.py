"""A tournament as the cogs see it. All of it is public."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.player import Player
from bot.engine.table import Table
from bot.engine.tournament import chop, entries, play
from bot.engine.tournament.record import Entrant, Terms
from bot.tournament.structure import Moment


@dataclass(frozen=True, slots=True)
class Chop:
    shares: tuple[tuple[Player, int], ...]
    """Empty until the hand is over."""
    accepted: tuple[int, ...]
    fingerprint: int


@dataclass(frozen=True, slots=True)
class TournamentView:
    terms: Terms
    started: bool
    over: bool
    hands: int
    entrants: tuple[Entrant, ...]
    """In order, each with the place and prize of finishing there."""
    pool: int
    prizes: tuple[int, ...]
    stack: int
    moment: Moment
    elapsed: float
    level_ends_at: float | None
    """None while the clock is stopped, as is `entries_close_at`."""
    open: bool
    entries_close_at: float | None
    may_reenter: tuple[int, ...]
    decided: bool
    """It ends unless someone re-enters."""
    chop: Chop | None
    postponed: bool
    champion: int | None
    forfeited: tuple[int, ...]


def tournament_view(table: Table, reaches: Callable[[float], float | None]) -> TournamentView:
    tournament, planned, moment = entries.of(table), entries.structure(table), play.moment(table)
    stacks = {seat.player.id: seat.stack for seat in table.seats}
    shares = tuple((table.seat(user).player, chips) for user, chips in chop.shares(table).items())
    deal = (
        None if tournament.chop is None else Chop(shares, tournament.chop, chop.fingerprint(table))
    )
    return TournamentView(
        tournament.terms,
        tournament.structure is not None,
        tournament.over,
        tournament.hands,
        tournament.entrants if tournament.over else tournament.placed(stacks),
        tournament.pool,
        tournament.prizes,
        planned.stack,
        moment,
        table.elapsed,
        reaches(moment.ends),
        tournament.open_at(table.elapsed),
        reaches(planned.late_until),
        tuple(e.player.id for e in tournament.entrants if tournament.may_reenter(e, table.elapsed)),
        play.is_decided(table),
        deal,
        tournament.postponed,
        tournament.champion,
        table.forfeited,
    )
