"""Views of a made-up practice hand, for trying messages where no table is."""

from itertools import count
from random import Random
from typing import NamedTuple

from bot.frozen import replace
from bot.table import commands as c
from bot.table.deadlines import Deadlines
from bot.table.player import NOBODY, Asker, Player
from bot.table.stakes import FIRST_STAKES
from bot.table.state import Table
from bot.table.step import Request, Step
from bot.table.transitions import apply
from bot.views.build import table_view
from bot.views.overview import overview
from bot.views.table import TableView

NO_TABLE = 0
"""Real tables are numbered from 1, so a button that names this one is always refused."""


class SampleViews(NamedTuple):
    lobby: TableView
    dealt: TableView
    """It is the person's turn, and late enough for its ping."""
    own: TableView
    """The same hand, as its one person sees it."""


def sample_views(server: int, channel: int, user: int) -> SampleViews:
    person = Player(user, "Sample")
    table = Table(NO_TABLE, server, channel, "holdem", {}, FIRST_STAKES, 6, True, person)

    def after(step: Step, command: c.Command, seed: int = 0) -> Step:
        by = NOBODY if isinstance(command, c.Internal) else Asker(person)
        return apply(Step(Request(by, Random(seed)), step.table, step.hand), command)

    def view(step: Step, viewer: int | None = None) -> TableView:
        hand, clocks = step.hand and replace(step.hand, number=1), Deadlines(1, lambda _: None, 0)
        clocks.pinged = {hand.ticket(decision) for decision in hand.decisions} if hand else set()
        group = overview(step.table, [step.table], None)
        return table_view(step.table, hand, None, clocks, {}, False, viewer, group, clocks)

    lobby = after(after(Step(Request(), table, None), c.Join()), c.AddComputer())
    deals = (after(after(lobby, c.Start(), seed), c.Due(0, "hand"), seed) for seed in count())
    dealt = next(step for step in deals if (hand := view(step, user).hand) and hand.own_turn)
    return SampleViews(view(lobby), view(dealt), view(dealt, user))
