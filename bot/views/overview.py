"""What anyone may know of all the tables of a night or a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.frozen import replace
from bot.table import splitting, table_moves
from bot.table.player import Player
from bot.table.state import Phase, Table
from bot.text.names import told_apart
from bot.tournament.ending import is_decided
from bot.tournament.state import Entrant, Tournament


class SeatSummary(NamedTuple):
    player: Player
    stack: int
    """As of the last finished hand."""
    absent: bool
    """Their turns are played for them."""


@dataclass(frozen=True, slots=True)
class TableSummary:
    id: int
    number: int
    channel: int
    """0 until its thread has been made."""
    size: int
    phase: Phase
    seats: tuple[SeatSummary, ...]
    waiting: tuple[Player, ...]
    final: bool
    in_hand: bool

    def has(self, user: int | None) -> bool:
        return any(seat.player.id == user for seat in self.seats)


@dataclass(frozen=True, slots=True)
class Overview:
    home: int
    channel: int
    """The home's."""
    tables: tuple[TableSummary, ...]
    wants_a_table: bool
    mergeable: tuple[int, ...]
    """The numbers of two tables that would fit one, or nothing."""
    entrants: tuple[Entrant, ...]
    """A tournament's in order, each with the place and prize of finishing there."""
    decided: bool

    def table_of(self, user: int | None) -> TableSummary | None:
        return next((table for table in self.tables if table.has(user)), None)


def overview(home: Table, tables: Sequence[Table], tournament: Tournament | None) -> Overview:
    entrants: tuple[Entrant, ...] = ()
    if tournament:
        stacks = {seat.player.id: seat.stack for table in tables for seat in table.seats}
        entrants = tournament.entrants if tournament.over else tournament.placed(stacks)
    everyone = [one.player for one in entrants] or [s.player for t in tables for s in t.seats]
    names = told_apart({one.id: (one.name, one.username) for one in everyone})

    def named(player: Player) -> Player:
        return player if names[player.id] == player.name else replace(player, name=names[player.id])

    def summary(table: Table) -> TableSummary:
        seats = tuple(SeatSummary(named(s.player), s.stack, s.away == "clock") for s in table.seats)
        place = table.id, table.number, table.channel, table.capacity
        return TableSummary(*place, table.phase, seats, table.waiting, table.final, table.in_hand)

    pair = table_moves.mergeable(tables) if tables[1:] and not tournament else None
    return Overview(
        home.home,
        home.channel,
        tuple(map(summary, tables)),
        bool(tables) and splitting.wants_a_table(tables),
        tuple(sorted(table.number for table in pair or ())),
        tuple(replace(one, player=named(one.player)) for one in entrants),
        bool(tournament and is_decided(tournament, tables)),
    )
