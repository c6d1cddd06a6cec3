"""Who sits where in a tournament: the draws, balancing, breaking a table, and the final table."""

from bot.frozen import replace
from bot.games.poker.button import BlindEntry
from bot.table import group as groups
from bot.table import hosting, seats
from bot.table.events import Notice
from bot.table.formats import blinds
from bot.table.group import Group, drawn
from bot.table.player import Player
from bot.table.state import Split, Table
from bot.text.phrases import Refusal
from bot.tournament import balance
from bot.tournament.balance import TableCount
from bot.tournament.state import Tournament


def counts(group: Group) -> list[TableCount]:
    return [TableCount(table.number, len(table.seats), _is_busy(table)) for table in group.tables]


def seat_registrants(tournament: Tournament, group: Group) -> Group:
    """Before the start, a field that fits one table sits at it, and a larger one is a list."""
    home, field = group.home, [entrant.player for entrant in tournament.entrants]
    if len(field) > tournament.terms.chairs:
        return group.with_step(home.change(seats=(), lobby=True))
    home, stack = home.change(lobby=False), tournament.planned_for(home.table).stack
    for player in (player for player in field if not home.table.find(player.id)):
        home = seats.sit_down(home, player, stack).change_seat(player.id, bought=0)
    return group.with_step(home)


def draw_for_the_start(tournament: Tournament, group: Group, stack: int) -> Group:
    home, rng = group.home.change(phase="running"), group.request.rng
    if not home.table.lobby:
        chairs = drawn([seat.chair for seat in home.table.seats], rng)
        pairs = zip(home.table.seats, chairs, strict=True)
        seated = tuple(replace(seat, chair=chair, stack=stack) for seat, chair in pairs)
        return group.with_step(seats.in_order(home.change(seats=seated)))
    field, group = drawn(tournament.entrants, rng), group.with_step(home)
    count = balance.tables_needed(len(field), tournament.terms.table_size)
    for first in range(count):
        group, number = _open_table(tournament, group)
        for entrant in field[first::count]:
            group = _sit_at(group, number, entrant.player, stack)
    return group


def seat_late(tournament: Tournament, group: Group, player: Player, stack: int) -> Group:
    """At one of the shortest tables, or a new one if all are full."""
    size, home = tournament.terms.table_size, group.home.table
    if roomy := [t for t in group.tables if len(t.seats) < (size if t.number else t.size)]:
        return _sit_at(group, _a_shortest(group, roomy), player, stack)
    if not home.threads_in:
        raise Refusal("All {seats} seats are taken.", seats=home.size)
    if not home.lobby:
        group = group.with_step(group.home.change(split=Split()))
    group = group.with_each(lambda step: step.change_format(final=False))
    group, number = _open_table(tournament, group)
    return _sit_at(group, number, player, stack)


def leave_the_channel(group: Group) -> Group:
    """The field has outgrown its one table, which goes on in a thread just as it was."""
    home = group.home.table
    if home.in_hand or home.split is None:
        return group
    group, number = groups.open_table(group, phase=home.phase, positions=home.positions)
    for seat in home.seats:
        group = groups.move(group, seat.player.id, number, seat.chair, seat.entry, quietly=True)
    return group.with_step(groups.make_lobby(group.home))


def balanced(tournament: Tournament, group: Group) -> Group:
    size = tournament.terms.table_size
    if not group.home.table.lobby or len(group.tables) < 2:
        return group
    while (number := balance.to_break(counts(group), size)) is not None:
        group = _break(group, number)
    if balance.down_to_one(tables := counts(group), size):
        busy = any(table.busy for table in tables)
        return group if busy else _draw_final_table(tournament, group)
    while pair := balance.to_move(counts(group), size):
        source, target = (group.numbered(number).table for number in pair)
        user, worst = _due_the_big_blind(group, source), seats.free_chairs(target)[0]
        group = groups.move(group, user, target.number, worst, _entry(target), quietly=False)
    return group


def _is_busy(table: Table) -> bool:
    return table.in_hand or any(not seat.stack for seat in table.seats)


def _due_the_big_blind(group: Group, table: Table) -> int:
    """Before a table's first hand, that is anyone."""
    if positions := blinds.upcoming(table):
        return next(seat.player.id for seat in table.seats if seat.chair == positions.big)
    return drawn(table.seats, group.request.rng)[0].player.id


def _break(group: Group, number: int) -> Group:
    for seat in drawn(group.numbered(number).table.seats, group.request.rng):
        to = _a_shortest(group, [table for table in group.tables if table.number != number])
        group = _draw_a_seat(group, seat.player.id, to, quietly=False)
    return _close(group, number, Notice("table broken"))


def _draw_final_table(tournament: Tournament, group: Group) -> Group:
    old = group.tables
    group, number = _open_table(tournament, group)
    group = group.with_step(group.numbered(number).change_format(final=True))
    for table in old:
        for seat in table.seats:
            group = _draw_a_seat(group, seat.player.id, number, quietly=True)
        group = _close(group, table.number, Notice("to the final table"))
    return group.with_step(group.home.notice("final table"))


def _close(group: Group, number: int, why: Notice) -> Group:
    step = group.numbered(number)
    return group.with_step(hosting.shut(step, why, keep=len(step.table.log)))


def _open_table(tournament: Tournament, group: Group) -> tuple[Group, int]:
    return groups.open_table(group, size=tournament.terms.table_size, phase=group.home.table.phase)


def _a_shortest(group: Group, tables: list[Table]) -> int:
    return min(drawn(tables, group.request.rng), key=lambda table: len(table.seats)).number


def _draw_a_seat(group: Group, user: int, to: int, quietly: bool) -> Group:
    table = group.numbered(to).table
    chair = drawn(seats.free_chairs(table), group.request.rng)[0]
    return groups.move(group, user, to, chair, _entry(table), quietly=quietly)


def _entry(table: Table) -> BlindEntry:
    return "waiting" if table.positions else "in"


def _sit_at(group: Group, number: int, player: Player, stack: int) -> Group:
    step = group.numbered(number)
    chair = drawn(seats.free_chairs(step.table), group.request.rng)[0]
    step = seats.sit_down(step, player, stack, chair=chair)
    return group.with_step(step.change_seat(player.id, bought=0))
