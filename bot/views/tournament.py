"""A tournament as the cogs see it. All of it is public."""

from dataclasses import dataclass, replace

from bot.table.deadlines import Deadlines
from bot.table.formats.tournament_table import is_deserted
from bot.table.player import Player
from bot.table.state import Table
from bot.text.names import told_apart
from bot.tournament import ending
from bot.tournament.state import Entrant, Terms, Tournament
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
    deserted: bool
    """It waits, because everyone is away."""


def tournament_view(tournament: Tournament, table: Table, deadlines: Deadlines) -> TournamentView:
    planned, moment = tournament.planned_for(table), tournament.moment(table)
    shares = ending.chop_shares(tournament, table)
    named = tuple((table.seat(user).player, chips) for user, chips in shares.items())
    accepted = tournament.chop
    entrants = tournament.entrants if tournament.over else tournament.placed(table)
    names = told_apart({e.player.id: (e.player.name, e.player.username) for e in entrants})
    return TournamentView(
        tournament.terms,
        tournament.structure is not None,
        tournament.over,
        tournament.hands,
        tuple(replace(e, player=replace(e.player, name=names[e.player.id])) for e in entrants),
        tournament.pool,
        tournament.prizes,
        planned.stack,
        moment,
        tournament.elapsed,
        deadlines.to_wall(deadlines.game.when(moment.ends)),
        tournament.open,
        deadlines.to_wall(deadlines.game.when(planned.late_until)),
        tournament.may_reenter,
        ending.is_decided(tournament, table),
        None if accepted is None else Chop(named, accepted, ending.fingerprint(shares)),
        tournament.postponed,
        tournament.champion,
        table.forfeited,
        is_deserted(table),
    )
