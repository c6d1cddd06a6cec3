"""The tables of one night or one tournament, as a command leaves them. A lone table is a group too.

The first is the group's home, in the channel where it was opened. Once play has moved into threads,
the home is a lobby with no seats, and the other tables are numbered from 1.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from bot.frozen import replace
from bot.games.poker.button import BlindEntry
from bot.table import seats
from bot.table.events import Event
from bot.table.state import Table
from bot.table.step import Reply, Request, Step

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Group:
    steps: tuple[Step, ...]
    at: int = 0
    """The number of the table that was given the command."""

    @property
    def home(self) -> Step:
        return self.steps[0]

    @property
    def here(self) -> Step:
        return self.numbered(self.at)

    @property
    def request(self) -> Request:
        return self.home.request

    @property
    def user(self) -> int:
        return self.home.user

    @property
    def open(self) -> list[Step]:
        return [step for step in self.steps if step.table.phase != "closed"]

    @property
    def tables(self) -> list[Table]:
        """Those that are open, and have seats."""
        return [step.table for step in self.open if not step.table.lobby]

    @property
    def in_hand(self) -> bool:
        return any(step.table.in_hand for step in self.steps)

    def numbered(self, number: int) -> Step:
        return next(step for step in self.steps if step.table.number == number)

    def seating(self, user: int) -> Step | None:
        return next((step for step in self.steps if step.table.find(user)), None)

    def with_step(self, *changed: Step) -> "Group":
        new = {step.table.number: step for step in changed}
        return Group(tuple(new.get(step.table.number, step) for step in self.steps), self.at)

    def with_each(self, transition: Callable[[Step], Step]) -> "Group":
        return self.with_step(*map(transition, self.open))

    def answer(self, reply: str | Reply, /, **values: object) -> "Group":
        return self.with_step(self.here.answer(reply, **values))

    def answered_by(self, step: Step) -> "Group":
        """An event is worded by the table that was asked, which must know its names."""
        group = self.with_step(step)
        if isinstance(step.reply, Event) and step.table.number != self.at:
            named = (one for one in step.table.named if one.id in step.reply.users)
            group = group.with_step(group.here.change(named=(*group.here.table.named, *named)))
        return group.answer(step.reply)


def drawn(items: Sequence[T], rng: Random) -> list[T]:
    """In a random order."""
    order = list(items)
    rng.shuffle(order)
    return order


def open_table(group: Group, **differences: Any) -> tuple[Group, int]:
    """One with the home's settings, and its number. It has no id until it is committed, and
    unless a thread was made for it beforehand, none until it is first shown."""
    home = group.home.table
    number, choice = home.tables_opened + 1, home.choice
    table = Table(
        *(0, home.server, 0, home.game, home.rules, home.stakes, home.size, home.practice),
        host=home.host,
        clock=home.clock,
        format=home.format,
        choice=choice.afresh() if choice else None,
        phase="running" if home.betting else "waiting",
        split_from=home.id,
        kicked=home.kicked,
        spent_banks=home.spent_banks,
        planned=home.planned,
        threads_in=home.threads_in,
        number=number,
        name=home.name,
    )
    step = Step(group.request, replace(table, **differences), None)
    group = group.with_step(group.home.change(tables_opened=number))
    return Group((*group.steps, step), group.at), number


def move(group: Group, user: int, to: int, chair: int, entry: BlindEntry, quietly: bool) -> Group:
    """With their whole stack. A move of many at once is made `quietly`, and told in one line."""
    source, target = group.seating(user), group.numbered(to)
    assert source is not None
    seat = source.table.seat(user)
    assert not seat.in_hand
    if not quietly:
        source = source.notice("moves to", user, to)
    source = source.change(seats=tuple(one for one in source.table.seats if one is not seat))
    moved = replace(seat, chair=chair, entry=entry, moving_to=0, straddling=False)
    target = seats.add(target, moved)
    if not quietly:
        target = target.notice("arrives", user)
    if seat.straddling:
        target = target.notice("straddle misplaced", user)
    return group.with_step(
        source.pay(user, -seat.chips, "move"), target.pay(user, seat.chips, "move")
    )


def make_lobby(step: Step) -> Step:
    """Of a home whose players have all moved."""
    assert not step.table.seats
    step = replace(step, hand=None).change(hand=None, previous_hand=None, positions=None)
    return step.change(
        lobby=True, waiting=(), splitting="", split=None, waits_left={}, dispute=None
    )


def share(group: Group, before: Table) -> Group:
    """A group has one host, one list of the kicked and one of time banks. Whichever table has
    changed one of them from the home's `before`, the others follow."""
    if not group.steps[1:]:
        return group
    tables, changes = [step.table for step in group.open], dict[str, Any]()
    for name in ("kicked", "spent_banks"):
        for value in (getattr(table, name) for table in tables):
            if value != getattr(before, name):
                changes[name] = value
    was = before.host.id if before.host else None
    if hosts := [t.host for t in tables if (t.host.id if t.host else None) != was]:
        staying = (seat.player for t in tables for seat in t.people if not seat.leaving)
        heirs = (player for player in staying if player.id != was)
        changes["host"] = next(filter(None, hosts), None) or next(heirs, None)
    return group.with_each(lambda step: step.change(**changes)) if changes else group
