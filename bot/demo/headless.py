"""The demo without a browser: simulated members play a night at a cash table."""

import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from bot.demo.faults import faults_after, logged_errors
from bot.demo.member import Member
from bot.demo.server import Server, simulated_server
from bot.demo.transcript import Transcript
from bot.games.house_rules import USUAL_CLOCK

_NAMES = ("Ann", "Ben", "Chloe", "Dev")
_STEP = 2
"""Simulated seconds between moves: more than the table takes to redraw, and less than it waits
between hands, so that no panel is stale and no hand goes by unseen."""


async def play(game: str, hands: int, folder: Path | None) -> int:
    with logged_errors() as logged:
        # The pauses are simulated, and take no real time.
        async with simulated_server(pace=1) as server:
            night = _Night(server, Transcript(server, folder))
            await night.open(game)
            await night.play(hands)
            faults = await faults_after(server, hands)
    for fault in dict.fromkeys((*logged, *faults)):
        print(fault, file=sys.stderr)
    if logged or faults:
        return 1
    played = f"{hands:,} hand{'s' * (hands != 1)} played"
    print(f"{played}, everyone is cashed out, and the ledger balances.")
    if folder:
        print(f"The pictures are in {folder}")
    return 0


class _Night:
    def __init__(self, server: Server, transcript: Transcript) -> None:
        self._server, self._transcript = server, transcript
        self._names, self._rng = _names(), Random()
        self._members: list[Member] = []

    async def open(self, game: str) -> None:
        self._host = await self._invite(admin=True)
        await self._host.type("table open", game=game, seats=len(_NAMES))
        self._members = [self._host, *[await self._invite() for _ in _NAMES[1:]]]
        for member in self._members:
            await member.sit_down()
        await self._host.type("table start")

    async def play(self, hands: int) -> None:
        """Until the table has closed, or nobody has had anything to press for a whole turn."""
        hand = waited = 0
        while waited < USUAL_CLOCK - _STEP:
            await self._server.env.advance_time(_STEP)
            table = self._server.table()
            if table is None:
                break
            if table.hand and table.hand.number != hand:
                await self._server.env.advance_time(_STEP / 2)
                self._transcript.catch_up(hand)
                hand, waited = table.hand.number, 0
                for member in self._members:
                    self._transcript.save(member.panel(), hand, member.name)
                if hand == hands:
                    await self._host.type("table close")
            waited = 0 if await self._somebody_acts() else waited + _STEP
        self._transcript.catch_up(hand, ended=True)

    async def _somebody_acts(self) -> bool:
        for place, member in enumerate(self._members):
            if await member.act():
                if member.bankrupt:
                    await member.type("table leave")
                    self._members[place] = await self._invite()
                    await self._members[place].sit_down()
                return True
        return False

    async def _invite(self, admin: bool = False) -> Member:
        actor = await self._server.invite(next(self._names), admin)
        return Member(self._server, actor, self._rng)


def _names() -> Iterator[str]:
    yield from _NAMES
    yield from (f"Guest{number}" for number in count(1))
