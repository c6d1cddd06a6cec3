"""Tables of people, alone and then beside twenty tables of hard computers (Linux only)."""

import asyncio
from itertools import cycle, islice

from benchmarks.crowd import Window, gathered, p99, summary
from benchmarks.report import report
from tests.process import screen
from tests.process.table import Table

_PEOPLE = [("holdem", 6, 0)] * 100
_PRACTICE = [(game, 1, 8, "hard") for game in islice(cycle(("omaha", "irish", "holdem")), 20)]
_MINUTES = 2


def run() -> None:
    alone, beside = asyncio.run(_measure())
    print(f"  {len(_PEOPLE)} tables alone: {summary(alone)}")
    met = max(beside.waits) < 3 and p99(beside.waits) < 0.25
    what = f"Beside {len(_PRACTICE)} that think, on {beside.worker_cores:.2f} cores"
    report(what, summary(beside), "none past 3 s, and a p99 of 250 ms to acknowledge", met)


async def _measure() -> tuple[Window, Window]:
    async with gathered([*_PEOPLE, *_PRACTICE]) as (crowd, tables):
        await crowd.open(tables[: len(_PEOPLE)], crowd.bet)
        alone = await crowd.watch(_MINUTES)
        await crowd.open(tables[len(_PEOPLE) :], _ask_and_give_up)
        return alone, await crowd.watch(_MINUTES)


def _ask_and_give_up(table: Table) -> None:
    """The one person keeps the coach busy too, and leaves the pot to the computers."""
    board, host = table.board, table.host
    for action in ("hint", "fold" if screen.buttons(board, "fold") else "check"):
        if host.name in screen.awaited(board) and (found := screen.buttons(board, action)):
            host.tap(board, found[0].press.id)
