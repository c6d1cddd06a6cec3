"""Changing tables within a night: one player's move, and the merging of two tables."""

from collections.abc import Iterator, Sequence

from bot.table import group as groups
from bot.table import hosting, seats, waitlist
from bot.table.group import Group
from bot.table.player import Player
from bot.table.seat_state import Seat
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, sentences


def taken(table: Table, tables: Sequence[Table]) -> int:
    """Its seats, counting those that are promised to someone."""
    coming = sum(seat.moving_to == table.number for other in tables for seat in other.seats)
    return len(table.seats) + len(table.waiting) + (coming if table.number else 0)


def with_room(tables: Sequence[Table]) -> list[Table]:
    """The shortest first."""
    staying = (table for table in tables if table.phase != "closing" and not _emptying(table))
    free = (table for table in staying if taken(table, tables) < table.capacity)
    return sorted(free, key=lambda table: taken(table, tables))


def mergeable(tables: Sequence[Table]) -> tuple[Table, Table] | None:
    """The two shortest, if they fit one. The second is the one that would stay."""
    if any(table.splitting or any(seat.moving_to for seat in table.seats) for table in tables):
        return None
    staying = (table for table in tables if table.phase != "closing" and not table.match)
    short = sorted(staying, key=lambda table: (taken(table, tables), -table.number))[:2]
    fit = len(short) == 2 and sum(taken(table, tables) for table in short) <= short[1].capacity
    return (short[0], short[1]) if fit else None


def ask(group: Group, member: Player) -> Group:
    """To the table that was asked, or from there or the lobby to the shortest other one."""
    user, own = member.id, member.id == group.user
    if not own:
        hosting.require_host(group.here, phrase("move another player"))
    _require_several(group)
    if (source := group.seating(user)) is None:
        if own:
            group.here.table.seat(user)
        raise Refusal("{name} isn't seated at any of tonight's tables.", name=member.name)
    seat, here = source.table.seat(user), group.here.table
    if seat.leaving or source.table.phase == "closing":
        raise Refusal("Someone who is paid out when this hand ends can't change tables.")
    if seat.moving_to and own and not seat.chose_to_move:
        raise Refusal("The host is moving you to table {to:d}.", to=seat.moving_to)
    if seat.moving_to and own and group.at in (0, source.table.number):
        step = source.change_seat(user, moving_to=0)
        return group.with_step(step).answer("You stay at your table.")
    group = group.with_step(source.change_seat(user, moving_to=0))
    others = [table for table in with_room(group.tables) if table.number != source.table.number]
    if group.at not in (0, source.table.number):
        others = [table for table in others if table.number == group.at]
        if not others:
            raise Refusal("Table {number:d} has no free seat.", number=here.number)
    if not others:
        raise Refusal("No other table has a free seat.")
    to = others[0].number
    group = order(group, user, to, by_choice=own)
    figures = {"name": member.name, "to": to}
    goes = phrase("{name} moves to table {to:d}, with their whole stack.", **figures)
    if own:
        goes = phrase("You move to table {to:d}, with your whole stack.", to=to)
    if _is_free(source.table, seat):
        return group.answer(goes)
    if source.table.match:
        return group.answer(sentences(goes, phrase("That waits until this match ends.")))
    return group.answer(sentences(goes, phrase("That waits until this hand ends.")))


def merge(group: Group) -> Group:
    hosting.require_host(group.here, phrase("merge tables"))
    _require_several(group)
    if (pair := mergeable(group.tables)) is None:
        if any(table.match or any(s.moving_to for s in table.seats) for table in group.tables):
            raise Refusal("Tables can be merged once their matches and moves are over.")
        raise Refusal("No two tables would fit at one.")
    source, target = pair
    for seat in source.seats:
        group = order(group, seat.player.id, target.number, by_choice=False)
    group = group.with_step(group.numbered(source.number).notice("merging", number=target.number))
    return group.answer(
        "Table {one:d} joins table {other:d}, as soon as any hand there has ended.",
        one=source.number,
        other=target.number,
    )


def order(group: Group, user: int, to: int, by_choice: bool) -> Group:
    source = group.seating(user)
    assert source is not None
    return group.with_step(source.change_seat(user, moving_to=to, chose_to_move=by_choice))


def carry_out(group: Group) -> Group:
    """Whoever chose to move comes in as a newcomer does, or a move would dodge the blinds."""
    for table in group.tables:
        for seat in (seat for seat in table.seats if seat.moving_to and _is_free(table, seat)):
            user = seat.player.id
            target = next((t for t in group.tables if t.number == seat.moving_to), None)
            if target and target.free_seats and target.phase != "closing":
                waits = target.positions and (seat.chose_to_move or seat.entry != "in")
                chair = seats.free_chairs(target)[0]
                group = groups.move(
                    group, user, target.number, chair, "waiting" if waits else "in", quietly=False
                )
            else:
                step = group.numbered(table.number).change_seat(user, moving_to=0)
                group = group.with_step(step.notice("move off", user))
    return group


def pass_on_waiting(group: Group) -> Group:
    """Nobody waits at one table while another has a seat for them."""
    for table in group.tables:
        leaving = _emptying(table) or not table.seats
        for player in table.waiting[0 if leaving else table.free_seats :]:
            if others := [t for t in with_room(group.tables) if t.number != table.number]:
                group = group.with_step(*off_waiting_lists(group, player.id))
                step = group.numbered(others[0].number)
                group = group.with_step(step.change(waiting=(*step.table.waiting, player)))
    return group


def line(tables: Sequence[Table]) -> Table:
    """Where someone waits when every table is full. A cash night has one line, so that the first
    to wait gets the first seat. Each table of matches has its own, for its winners to play."""

    def place(table: Table) -> tuple[bool, int]:
        unserved = len(table.waiting[table.free_seats :])
        return table.phase == "closing", -unserved if table.betting else unserved

    return min(tables, key=place)


def keep_waiting(group: Group, before: Group) -> Group:
    """Whoever waited at a table that has just closed goes on waiting at another."""
    here = {player.id for table in group.tables for player in table.everyone}
    for table in (t for t in before.tables if group.numbered(t.number).table.phase == "closed"):
        for player in (one for one in table.waiting if one.id not in here and group.tables):
            step = group.numbered(line(group.tables).number)
            group = group.with_step(step.change(waiting=(*step.table.waiting, player)))
    return group


def off_waiting_lists(group: Group, user: int) -> Iterator[Step]:
    listed = (step for step in group.open if waitlist.place(step.table, user) is not None)
    return (waitlist.drop(step, user) for step in listed)


def _is_free(table: Table, seat: Seat) -> bool:
    playing = table.match.everyone if table.match else ()
    return not seat.in_hand and all(player.id != seat.player.id for player in playing)


def _emptying(table: Table) -> bool:
    return bool(table.seats) and all(seat.moving_to for seat in table.seats)


def _require_several(group: Group) -> None:
    if len(group.tables) < 2:
        raise Refusal("This game has only one table.")
