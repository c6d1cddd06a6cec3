"""All that is stored of one table, and a command's change to it and to the rest of its group."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.frozen import replace
from bot.table import night
from bot.table.commands import Command
from bot.table.group import Group
from bot.table.hand import Hand
from bot.table.state import Table
from bot.table.step import Request, Step
from bot.tournament import transitions as tournament_transitions
from bot.tournament.state import Tournament


class State(NamedTuple):
    table: Table
    hand: Hand | None = None
    tournament: Tournament | None = None

    @property
    def chips(self) -> Counter[int]:
        """What each member has at the table, and at a tournament's home, in its escrow."""
        held = self.tournament.escrow if self.tournament and not self.table.number else {}
        return self.table.chips + Counter(held)

    def apply(
        self,
        command: Command,
        request: Request | None = None,
        elapsed: float | None = None,
        others: Sequence["State"] = (),
    ) -> "Change":
        """`elapsed` is what a tournament's clock now reads, and `others` are the group's other
        open tables."""
        request, tournament = request or Request(), self.tournament
        states = {one.table.number: one for one in sorted((self, *others), key=_number)}
        assert 0 in states, "A table was changed without its lobby."
        steps = tuple(Step(request, one.table, one.hand) for one in states.values())
        group = Group(steps, self.table.number)
        if tournament is None:
            group = night.apply(group, command)
        else:
            tournament = tournament if elapsed is None else replace(tournament, elapsed=elapsed)
            tournament, group = tournament_transitions.apply(tournament, group, command)

        def change(step: Step) -> Change:
            before = states.get(step.table.number) or State(replace(step.table, seats=()))
            return Change(before, command, step, tournament)

        rest = (step for step in group.steps if step.table.number != group.at)
        return replace(change(group.here), others=tuple(map(change, rest)))


@dataclass(frozen=True, slots=True)
class Change:
    before: State
    command: Command
    step: Step
    tournament: Tournament | None = None
    others: tuple["Change", ...] = ()
    """One for each other table of the group, changed or not. A new one has the id 0."""

    @property
    def after(self) -> State:
        return State(self.step.table, self.step.hand, self.tournament)

    @property
    def each(self) -> tuple["Change", ...]:
        return (self, *self.others)


def _number(state: State) -> int:
    return state.table.number


def apply_among(
    states: Sequence[State], table_id: int, command: Command, request: Request | None = None
) -> Change:
    """At one of a group's tables."""
    own = next(state for state in states if state.table.id == table_id)
    others = [one for one in states if one is not own and one.table.phase != "closed"]
    return own.apply(command, request, others=others)
