"""Six-seat tables, each acting every 5 s, with half of the players on their own panels, on a
loopback stand-in for Discord (Linux only)."""

import asyncio
import os
from pathlib import Path

from benchmarks.crowd import FLOOD_A_SECOND, Window, gathered, p99, summary
from benchmarks.report import report

_TABLES = 300
_SIX_PEOPLE = "holdem", 6, 0
_MINUTES = float(os.environ.get("HOMEGAME_LOAD_MINUTES", 10))
_BRIEFLY = min(_MINUTES, 0.75)


def run() -> None:
    baseline = asyncio.run(_acknowledge_only())
    print(f"  A bot that only acknowledges: p99 {1000 * p99(baseline.waits):.0f} ms", flush=True)
    asyncio.run(_load())


async def _acknowledge_only() -> Window:
    instead = Path(__file__).parent / "acknowledger"
    async with gathered([_SIX_PEOPLE] * _TABLES, instead) as (crowd, tables):
        backend = crowd.standin.backend
        for table in tables:
            message = backend.create_message(table.channel, backend.bot_user.id, "A table")
            crowd.play(table, lambda table, message=message: crowd.tap(message, table))
        return await crowd.watch(_BRIEFLY)


async def _load() -> None:
    async with gathered([_SIX_PEOPLE] * _TABLES) as (crowd, tables):
        await crowd.open(tables, crowd.bet_half_on_panels)
        window = await crowd.watch(_MINUTES)
        _report_speed(f"{_TABLES} tables for {_MINUTES:g} minutes", window)
        _report_memory(window)
        flood = asyncio.create_task(crowd.flood(tables[0]))
        _report_speed(f"With a flood of {FLOOD_A_SECOND} a second", await crowd.watch(_BRIEFLY))
        flood.cancel()
        report("Errors in the bot's log", str(len(crowd.faults)), "none", not crowd.faults)


def _report_speed(what: str, window: Window) -> None:
    report(what, summary(window), "none past 3 s, and p99s of 250 ms and 1.5 s", window.holds)


def _report_memory(window: Window) -> None:
    half, last = window.megabytes[4], window.megabytes[-1]
    figures = f"{half:.0f} MB halfway, and {last:.0f} at the end"
    report("Memory", figures, "under 500 MB, within 2%", last < 500 and last < 1.02 * half)
    pairs = zip(window.megabytes, window.workers_megabytes, strict=True)
    print(
        f"  By tenths, the bot + its workers: {', '.join(f'{a - w:.0f}+{w:.0f}' for a, w in pairs)}"
    )
