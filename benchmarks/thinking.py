"""Tables of people, alone and then beside twenty tables of hard computers (Linux only)."""

import asyncio

from benchmarks.crowd import Window, gathered, p99, summary
from benchmarks.report import report
from tests.process import screen
from tests.process.table import Table

_PEOPLE = [("holdem", 6, 0)] * 100
_POKER = [(game, 1, 8, "hard") for game in ("omaha", "irish", "holdem")]
_PRACTICE = _POKER * 2 + [("goat", 1, 3, "hard")] * 14
"""Mostly Goat, which thinks hardest: most poker hands are folded without a sample."""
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
        await crowd.open(tables[len(_PEOPLE) :], _ask_and_play)
        return alone, await crowd.watch(_MINUTES)


def _ask_and_play(table: Table) -> None:
    """The one person keeps the coach busy too, and leaves each pot to the computers."""
    board, host = table.board, table.host
    if host.name in screen.unready(board):
        host.tap(board, screen.buttons(board, "ready")[0].press.id)
    if host.name not in screen.awaited(board):
        return
    for hint in screen.buttons(board, "hint"):
        host.tap(board, hint.press.id)
    for message in (board, *list(host.dms.values())[-1:]):
        if moves := screen.buttons(message, "fold", "check", "option"):
            host.tap(message, moves[0].press.id)
            return
