"""What every format does, and which one a table has."""

from typing import Protocol, get_args

from bot.games.catalog import GAMES
from bot.table import hosting
from bot.table.commands import Command
from bot.table.events import Cause, Notice
from bot.table.formats import cash, match, match_lobby, tournament_table
from bot.table.formats.state import CashTable, MatchTable
from bot.table.hand import Hand
from bot.table.state import Table
from bot.table.step import Step


class Format(Protocol):
    def handle(self, step: Step, command: Command) -> Step | None:
        """None leaves the command to the rules that every table has."""

    def can_deal(self, table: Table) -> bool: ...

    def deal(self, step: Step) -> Step: ...

    def settle(self, step: Step, hand: Hand) -> Step:
        """The stacks have won and lost already."""

    def tidy(self, step: Step) -> Step:
        """What follows from any change, in the same commit."""


def format_of(table: Table) -> Format:
    if table.in_tournament:
        return tournament_table
    return cash if table.betting else match


def can_deal(table: Table) -> bool:
    return not table.splitting and format_of(table).can_deal(table)


def tidy(step: Step) -> Step:
    step = format_of(step.table).tidy(step)
    table = step.table
    # The game picks the format, except that a match is played to its end.
    if table.betting != GAMES[table.game].betting and not table.match:
        step = match_lobby.take_back_readiness(step)
        return tidy(step.change(format=MatchTable() if table.betting else CashTable()))
    if table.phase == "closing" and not table.in_hand and not table.wagered:
        # The latest in a match's log is where its wagers went.
        if any(getattr(event, "kind", "") in get_args(Cause) for event in table.log[-1:]):
            return tidy(hosting.shut(step, None, keep=1 if table.betting else 3))
        return tidy(hosting.shut(step, Notice("that was the last"), keep=0 if table.betting else 2))
    return step
