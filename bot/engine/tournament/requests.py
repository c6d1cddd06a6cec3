"""What each request means at a tournament's table. One that is not listed here is refused."""

from collections.abc import Callable
from typing import Any

from bot.engine import computers, hosting, matchmaking, policing, seating, terms
from bot.engine.hosting import Asker
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.engine.tournament import cancelling, chop, entries
from bot.engine.tournament.record import FIXED_RULES, LONGEST_CLOCK
from bot.players.levels import Level
from bot.text.durations import duration
from bot.text.refusal import Refusal

Request = Callable[..., Answered]


def meant_by(request: Request) -> Request:
    return request if request in _AS_THEY_ARE else _INSTEAD.get(request, _refuse)


def _refuse(table: Table, *_: Any) -> Answered:
    raise Refusal(
        "A tournament's game, blinds and stacks are fixed, so that can't be done here."
        " /tournament status shows how it stands."
    )


def _leave(table: Table, user: int) -> Answered:
    return _go_away(table, user) if entries.of(table).structure else entries.unregister(table, user)


def _go_away(table: Table, user: int) -> Answered:
    table.seat(user)
    return table.with_seat(user, away="clock", plan=None), (
        "You're away: your hands are folded and your blinds posted until you tap I'm back."
    )


def _bar(table: Table, user: int) -> Answered:
    """As anywhere, the hand that they are in is still theirs to play."""
    if (seat := table.find(user)) and seat.in_hand and not seat.away:
        table = table.with_seat(user, leaving="barred")
    elif seat:
        table, _ = _leave(table, user)
    return policing.depose(table, user), ""


def _close(table: Table, asker: Asker) -> Answered:
    if entries.of(table).structure:
        raise Refusal(
            "A tournament closes when it is won. To end it sooner, all can agree to"
            " /tournament chop, or to /tournament cancel."
        )
    return cancelling.cancel(table, asker)


def _kick(table: Table, asker: Asker, member: Player) -> Answered:
    hosting.require_host(table, asker, "take a player off the table")
    if entries.of(table).structure or table.find(member.id) is None:
        raise Refusal("Only someone who has registered can be taken off, before the start.")
    table, name = hosting.keep_out(table, asker, member), table.seat(member.id).player.marked
    return entries.unregister(table, member.id)[0], f"{name} is refunded."


def _add_computer(table: Table, asker: Asker, level: Level = "normal") -> Answered:
    computer = computers.newcomer(table, asker, level)
    return entries.register(table, computer, None, seating.Funds(0))[0], computers.introduction(
        computer
    )


def _remove_computer(table: Table, asker: Asker) -> Answered:
    hosting.require_host(table, asker, "remove a computer player")
    if entries.of(table).structure:
        raise Refusal("The tournament has started, so a computer stays until it is knocked out.")
    return _kick(table, asker, computers.last(table))


def _set_rule(table: Table, asker: Asker, name: str, choice: str) -> Answered:
    if name in FIXED_RULES or (name in ("limit", "hole_cards") and entries.of(table).structure):
        raise Refusal("That rule is fixed in this tournament.")
    return terms.set_rule(table, asker, name, choice)


def _set_clock(table: Table, asker: Asker, typed: str) -> Answered:
    table, answer = terms.set_clock(table, asker, typed)
    if table.clock > LONGEST_CLOCK:
        raise Refusal(f"A turn in a tournament is at most {duration(LONGEST_CLOCK)}.")
    return table, answer


_AS_THEY_ARE: tuple[Request, ...] = (
    *(
        entries.register,
        entries.unregister,
        entries.start,
        cancelling.cancel,
        chop.offer,
        chop.answer,
    ),
    *(hosting.pause, hosting.resume, hosting.hand_over, hosting.allow, seating.come_back),
    policing.close_unstarted,
)
_INSTEAD: dict[Request, Request] = {
    matchmaking.join: entries.register,
    seating.leave: _leave,
    seating.sit_out: _go_away,
    policing.bar: _bar,
    hosting.start: entries.start,
    hosting.close: _close,
    hosting.kick: _kick,
    computers.add: _add_computer,
    computers.remove: _remove_computer,
    terms.set_rule: _set_rule,
    terms.set_clock: _set_clock,
}
