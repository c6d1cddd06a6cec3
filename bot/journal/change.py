"""All that is stored of one table, and a command's change to it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.table import transitions
from bot.table.commands import Command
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
        """What each member has at the table, and in its tournament's escrow."""
        return self.table.chips + Counter(self.tournament.escrow if self.tournament else {})

    def apply(
        self, command: Command, request: Request | None = None, elapsed: float | None = None
    ) -> "Change":
        """`elapsed` is what a tournament's clock now reads."""
        step, tournament = Step(request or Request(), self.table, self.hand), self.tournament
        if tournament is None:
            return Change(self, command, transitions.apply(step, command))
        if elapsed is not None:
            tournament = replace(tournament, elapsed=elapsed)
        tournament, step = tournament_transitions.apply(tournament, step, command)
        return Change(self, command, step, tournament)


@dataclass(frozen=True, slots=True)
class Change:
    before: State
    command: Command
    step: Step
    tournament: Tournament | None = None

    @property
    def after(self) -> State:
        return State(self.step.table, self.step.hand, self.tournament)
