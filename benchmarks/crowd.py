"""Members who keep a real process busy on the loopback stand-in, and what they wait for it."""

import asyncio
import gc
import os
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from simcord.backend.models import Message

from bot.engine.registry import MOST_TABLES
from tests.avatars import photograph
from tests.process import screen
from tests.process.member import Asked, Member
from tests.process.table import Table
from tests.standin import BotProcess, StandIn, until

EVERY = 5
_OPENING_AT_ONCE = 12
_LONGEST_OPENING = 300
_FOLDS = 0.3
_NEVER = 1 << 30
FLOOD_A_SECOND = 20
_FLOOD = ("rules", "history", "cards", "bankroll")


@dataclass
class Window:
    """What was asked between two moments, and how it went."""

    asked: list[Asked] = field(default_factory=list)
    pictures: list[float] = field(default_factory=list)
    """How long after each move the table's message had a new picture."""
    panel_pictures: list[float] = field(default_factory=list)
    """The same for a panel, after a move that was made on it."""
    turns_not_shown: int = 0
    """On their player's panel, when the time had come to play them."""
    megabytes: list[float] = field(default_factory=list)
    """Of the bot and its workers."""
    workers_megabytes: list[float] = field(default_factory=list)
    cores: float = 0
    worker_cores: float = 0
    standin_cores: float = 0
    counted: float = 0
    limited: int = 0

    @property
    def waits(self) -> list[float]:
        return [inf if (wait := a.acknowledged_after) is None else wait for a in self.asked]

    @property
    def holds(self) -> bool:
        drawn = all(p99(times) < 1.5 for times in (self.pictures, self.panel_pictures) if times)
        return max(self.waits) < 3 and p99(self.waits) < 0.25 and drawn


class _Awaited:
    """A new picture, in place of those that a message has."""

    def __init__(self, message: Message, times: list[float]) -> None:
        self._shown, self._since = _pictures(message), time.monotonic()
        self._times, self._place = times, len(times)
        times.append(inf)

    def came_with(self, message: Message) -> bool:
        if came := bool(_pictures(message) - self._shown):
            self._times[self._place] = time.monotonic() - self._since
        return came


class Crowd:
    def __init__(self, standin: StandIn, bot: BotProcess) -> None:
        self.standin, self._bot, self._rng = standin, bot, Random(0)
        self._window = Window()
        self._awaited: dict[int, _Awaited] = {}
        """By the id of a table's message, or of a panel's member."""
        self._panels: dict[int, Message] = {}
        self._playing: list[asyncio.Task[None]] = []
        standin.rest.watchers.append(self._heard)

    @property
    def faults(self) -> list[str]:
        """The errors that the bot has logged."""
        return [line for line in self._bot.lines if " ERROR " in line or "Traceback" in line]

    def play(self, table: Table, move: Callable[[Table], None]) -> None:
        async def keep_time() -> None:
            await asyncio.sleep(self._rng.uniform(0, EVERY))
            for _ in range(3600 // EVERY):
                move(table)
                await asyncio.sleep(EVERY)

        self._playing.append(asyncio.create_task(keep_time()))

    async def open(self, tables: Sequence[Table], move: Callable[[Table], None]) -> None:
        opening = asyncio.Semaphore(_OPENING_AT_ONCE)

        async def open_one(table: Table) -> None:
            async with opening:
                await table.open()
            self.play(table, move)

        await asyncio.gather(*map(open_one, tables))
        # Under Discord's limit, opening every member's DMs at once takes a minute or two.
        members = [member for table in tables for member in table.members.values()]
        for _ in range(_LONGEST_OPENING):
            if all(member.dms for member in members):
                break
            await asyncio.sleep(1)
        await asyncio.sleep(2 * EVERY)

    def bet(self, table: Table) -> None:
        """From the table's own message."""
        if (member := table.to_move) and table.board.id not in self._awaited:
            self._move(member, table.board, table.board)

    def bet_half_on_panels(self, table: Table) -> None:
        """Every second member plays from a private panel, which they open at their first turn."""
        board, member = table.board, table.to_move
        if member not in list(table.members.values())[::2]:
            return self.bet(table)
        if board.id in self._awaited:
            return None
        panel = self._panels.get(member.id)
        if _tickets(panel) == _tickets(board):
            self._awaited[member.id] = _Awaited(panel, self._window.panel_pictures)
            return self._move(member, panel, board)
        self._window.turns_not_shown += panel is not None
        cards = screen.buttons(board, "cards")[0]
        return self._window.asked.append(member.tap(board, cards.press.id))

    def _move(self, member: Member, message: Message, board: Message) -> None:
        folds = screen.buttons(message, "fold") if self._rng.random() < _FOLDS else []
        button = (folds or screen.buttons(message, "check", "call"))[0]
        if button.label.endswith("(all-in)"):  # It would ask first, and change no picture.
            button = screen.buttons(message, "fold")[0]
        self._window.asked.append(member.tap(message, button.press.id))
        self._awaited[board.id] = _Awaited(board, self._window.pictures)

    def tap(self, message: Message, table: Table) -> None:
        self._window.asked.append(table.host.tap(message, "tap"))

    async def flood(self, table: Table) -> None:
        """One member, with the commands that cost most, far faster than anyone can type."""
        for command in cycle(_FLOOD):
            table.host.type(table.channel, command)
            await asyncio.sleep(1 / FLOOD_A_SECOND)

    async def watch(self, minutes: float) -> Window:
        window = self._window = Window()
        began, used, calls = time.monotonic(), self._usage()[0], self.standin.rest.calls
        thought, own = self._workers_usage()[0], time.process_time()
        calls.clear()
        for _ in range(10):
            await asyncio.sleep(6 * minutes)
            window.workers_megabytes.append(self._workers_usage()[1])
            window.megabytes.append(self._usage()[1] + window.workers_megabytes[-1])
        took = time.monotonic() - began
        window.cores = (self._usage()[0] - used) / took
        window.worker_cores = (self._workers_usage()[0] - thought) / took
        window.standin_cores = (time.process_time() - own) / took
        window.counted = sum(call.counted for call in calls) / took
        window.limited = sum(call.status == 429 for call in calls)
        self._window = Window()
        await asyncio.sleep(EVERY)
        return window

    def stop(self) -> None:
        for task in self._playing:
            task.cancel()

    def _heard(self, result: Any) -> None:
        if not (isinstance(result, dict) and "attachments" in result):
            return
        message = self.standin.backend.get_message(int(result["channel_id"]), int(result["id"]))
        key = message.id
        if message.is_ephemeral and screen.hand_number(message):
            key = int(message.interaction_metadata["user"]["id"])
            self._panels[key] = message
        if key in self._awaited and self._awaited[key].came_with(message):
            del self._awaited[key]

    def _workers_usage(self) -> tuple[float, float]:
        lists = Path(f"/proc/{self._bot._process.pid}/task").glob("*/children")
        each = [self._usage(int(pid)) for one in lists for pid in one.read_text().split()]
        return sum(seconds for seconds, _ in each), sum(megabytes for _, megabytes in each)

    def _usage(self, pid: int = 0) -> tuple[float, float]:
        """A process's processor seconds and resident megabytes: by default, the bot's."""
        stat = (
            Path(f"/proc/{pid or self._bot._process.pid}/stat")
            .read_text()
            .rpartition(")")[2]
            .split()
        )
        seconds = (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")
        return seconds, int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _pictures(message: Message) -> set[str]:
    return {str(file["id"]) for file in message.attachments}


def _tickets(message: Message | None) -> set[screen.Ticket | None]:
    return {button.ticket for button in screen.buttons(message, "check", "call")}


@asynccontextmanager
async def gathered(
    games: Sequence[tuple[Any, ...]], instead: Path | None = None
) -> AsyncIterator[tuple[Crowd, list[Table]]]:
    """A table for each set of `Table`'s arguments, none of them open yet."""
    with TemporaryDirectory() as folder:
        async with StandIn().serving() as standin:
            tables = []
            for number, game in enumerate(games):
                if number and not number % MOST_TABLES:
                    standin.guild = standin.backend.create_guild(f"Club {number}")
                tables.append(Table(standin, *game))
                for member in tables[-1].members.values():
                    standin.cdn.give_avatar(member.id, photograph(member.id))
            path = {"PYTHONPATH": str(instead)} if instead else {}
            bot = await standin.launch(Path(folder), HOMEGAME_PACE="1", **path)
            await until(lambda: standin.gateway.connected)
            await asyncio.sleep(2)
            crowd, usual = Crowd(standin, bot), gc.get_threshold()
            # The stand-in keeps every message, so a full collection would stop it for longer and
            # longer, and its own pause would be counted against the bot.
            gc.set_threshold(usual[0], usual[1], _NEVER)
            try:
                yield crowd, tables
            finally:
                crowd.stop()
                gc.set_threshold(*usual)


def summary(window: Window) -> str:
    panels = ""
    if window.panel_pictures:
        panels = (
            f" {len(window.panel_pictures):,} moves on panels, with a p99 of"
            f" {1000 * p99(window.panel_pictures):.0f} ms to the panel's picture, and"
            f" {window.turns_not_shown} turns not shown there;"
        )
    return (
        f"{len(window.asked):,} clicks, {sum(wait >= 3 for wait in window.waits)} past 3 s;"
        f" p99 {1000 * p99(window.waits):.0f} ms to acknowledge and"
        f" {1000 * p99(window.pictures):.0f} ms to a new picture;{panels}"
        f" {window.cores:.2f} cores, with"
        f" {window.worker_cores:.2f} for workers and {window.standin_cores:.2f} for the stand-in;"
        f" {window.megabytes[-1]:.0f} MB; {window.counted:.1f} counted requests a second,"
        f" {window.limited} answered 429"
    )


def p99(values: list[float]) -> float:
    return sorted(values)[int(0.99 * (len(values) - 1))]
