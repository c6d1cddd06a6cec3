"""Moves at other tables, while a large club repeats each heavy request, on a loopback stand-in."""

import asyncio
import os
import re
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from itertools import count, cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from simcord.backend.models import Message

from benchmarks import large_club
from benchmarks.crowd import p99
from benchmarks.report import report
from tests.ledgers import ledger, zipped
from tests.process import screen
from tests.process.limits import Limit
from tests.process.member import Asked, Member
from tests.process.table import Table
from tests.standin import BotProcess, StandIn, until

_SCALE = float(os.environ.get("HOMEGAME_HEAVY_SCALE", 1))
"""Of the hands, and of the time for which each request is repeated."""
_MEMBERS, _HANDS, _SECONDS = 2000, round(200_000 * _SCALE), 12 * _SCALE
_SEATS, _CASTS = 6, 20
"""Each member who asks has played a twentieth of the hands."""
_TABLES_ELSEWHERE = 3
_THINKING = 0.1
_FLOOD_LIMIT = 1 / 3
"""Seconds between one member's requests."""
_LONGEST_ANSWER = 120
_TARGET = 0.25
_MANAGE_SERVER = 1 << 5
_DATABASE = "club.db"


def run() -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder)))


async def _measure(folder: Path) -> None:
    standin = StandIn()
    async with standin.serving():
        # What is measured is the bot's own delay, and these tables play far faster than people.
        limits = standin.rest.limits
        limits.overall = limits.per_channel = limits.per_token = Limit(10_000, 1)
        club = LargeClub(standin, folder / _DATABASE)
        # A fresh season needs every real chip of its club to be home.
        practice = Table(standin, "holdem", _SEATS)
        standin.guild = standin.backend.create_guild("Another server")
        elsewhere = [Table(standin, "holdem", _SEATS) for _ in range(_TABLES_ELSEWHERE)]

        bot = await _launch(standin, folder)
        await club.play_one_hand()
        await bot.stop()
        began = time.monotonic()
        await asyncio.to_thread(club.grow)
        took = time.monotonic() - began
        print(f"  {_MEMBERS:,} members and {_HANDS:,} hands, made in {took:.0f} s", flush=True)

        bot = await _launch(standin, folder)
        await asyncio.gather(_open_for_practice(practice), *(table.open() for table in elsewhere))
        players = Players([practice, *elsewhere])
        try:
            await _compare(club, players)
        finally:
            players.stop()
        assert " ERROR " not in bot.log, bot.log


async def _launch(standin: StandIn, folder: Path) -> BotProcess:
    bot = await standin.launch(folder, HOMEGAME_DATABASE=_DATABASE)
    await until(lambda: "Connected as" in bot.log or not bot.running, _LONGEST_ANSWER)
    assert bot.running, bot.log
    return bot


async def _open_for_practice(table: Table) -> None:
    await table.host.type(table.channel, "table open", game=table.game, practice=True).answered()
    for member in table.members.values():
        await member.type(table.channel, "table join").answered()
    await table.deal()


async def _compare(club: "LargeClub", players: "Players") -> None:
    async def between_seasons() -> None:
        async with players.all_resting:
            await players.finish_moves()
            await asyncio.to_thread(large_club.fill_season, club.database, club.server)

    # The first pictures load their fonts.
    await players.moves_during(asyncio.sleep(3))
    quiet = await players.moves_during(asyncio.sleep(_SECONDS))
    print(f"  With nothing else asked: {_figures(quiet)}", flush=True)
    for what, ask in club.requests(between_seasons).items():
        answers: list[float] = []
        moves = await players.moves_during(_repeat(ask, answers))
        asked = f"asked {len(answers)} times, and done in {median(answers):.1f} s"
        figures = f"{_figures(moves)}, beside a quiet p99 of {1000 * p99(quiet):.0f}; {asked}"
        report(what, figures, f"p99 under {1000 * _TARGET:.0f} ms", p99(moves) < _TARGET)


async def _repeat(ask: Callable[[], Awaitable[object]], answers: list[float]) -> None:
    ends = time.monotonic() + _SECONDS
    while (began := time.monotonic()) < ends:
        await ask()
        answers.append(time.monotonic() - began)
        await asyncio.sleep(_FLOOD_LIMIT - answers[-1])


def _figures(moves: list[float]) -> str:
    middle, high, worst = (1000 * of(moves) for of in (median, p99, max))
    return f"{len(moves)} moves, median {middle:.0f} ms, p99 {high:.0f}, worst {worst:.0f}"


async def _move(table: Table) -> float:
    """Seconds from the tap until the table's message has gone on from that turn."""
    await until(lambda: table.to_move)
    board, member = table.board, table.to_move
    (button,) = screen.buttons(board, "check", "call")
    asked = member.tap(board, button.press.id)
    await until(lambda: button not in screen.buttons(board), _LONGEST_ANSWER)
    return time.monotonic() - asked.at


class Players:
    """They check and call at each table, for as long as the benchmark runs."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.all_resting = asyncio.Lock()
        self._moves: list[asyncio.Task[float]] = []
        self._playing = [asyncio.create_task(self._play(table)) for table in tables]

    async def moves_during(self, work: Awaitable[object]) -> list[float]:
        first = len(self._moves)
        await work
        return await asyncio.gather(*self._moves[first:])

    async def finish_moves(self) -> None:
        await asyncio.gather(*self._moves)

    def stop(self) -> None:
        for task in self._playing:
            task.cancel()

    async def _play(self, table: Table) -> None:
        for _ in count():
            async with self.all_resting:
                self._moves.append(move := asyncio.create_task(_move(table)))
            await move
            await asyncio.sleep(_THINKING)


class LargeClub:
    """The large one, with its admin and its regular players."""

    def __init__(self, standin: StandIn, database: Path) -> None:
        self.database, self.server = database, standin.guild.id
        self._table = Table(standin, "holdem", _SEATS)
        self._regulars = [Member(standin, f"regular{n}") for n in range(_SEATS * _CASTS)]
        self._admin = self._table.host
        role = standin.backend.create_role(self.server, "Admin", permissions=_MANAGE_SERVER)
        standin.backend.add_member_role(self.server, self._admin.id, role.id)

    async def play_one_hand(self) -> None:
        table = self._table
        await table.open()
        await table.host.type(table.channel, "table close").answered()
        for _ in range(4 * _SEATS):
            await _move(table)
        await until(lambda: any("is closed" in one.content for one in table.messages.values()))

    def grow(self) -> None:
        users = [member.id for member in self._regulars]
        casts = [users[first::_CASTS] for first in range(_CASTS)]
        large_club.grow(self.database, self.server, _MEMBERS, _HANDS, casts)

    def requests(
        self, between_seasons: Callable[[], Awaitable[None]]
    ) -> dict[str, Callable[[], Awaitable[object]]]:
        member, *leaving = self._regulars
        admin, forms, leavers = self._admin, cycle(("phh", "stars")), iter(leaving)
        boards = cycle(("bankroll", "week", "season", "ever"))
        return {
            "/history export": lambda: self._ask(
                member, "history", "of your hands", export=next(forms)
            ),
            "/account export": lambda: self._ask(member, "account export", "what I keep"),
            "/club flags": lambda: self._ask(admin, "club flags", "in the latest"),
            "/recap": lambda: self._ask(member, "recap", "The table's books"),
            "/leaderboard": lambda: self._ask(member, "leaderboard", "page 1", by=next(boards)),
            "/stats": lambda: self._ask(member, "stats", "Winnings"),
            "A grant to everyone, and its undo": self._grant_and_undo,
            "1,000 ledgers imported, and undone": partial(self._import_and_undo, _ledgers()),
            "A grant, and a fresh season": lambda: self._end_season(between_seasons),
            "/account delete": lambda: self._delete(leavers),
        }

    async def _ask(self, member: Member, command: str, expected: str, **options: object) -> Message:
        return await _answer(member.type(self._table.channel, command, **options), expected)

    async def _grant(self) -> int:
        """Its entry in the log."""
        options = {"amount": "100", "reason": "A gift", "everyone": True}
        announced = await self._ask(self._admin, "club grant", "That moves", **options)
        return int(re.search(r"Entry (\d+)", announced.content)[1])

    async def _grant_and_undo(self) -> None:
        entry = await self._grant()
        await asyncio.sleep(_FLOOD_LIMIT)
        await self._ask(self._admin, "club undo", "That moves", entry=entry, reason="A mistake")

    async def _import_and_undo(self, data: bytes) -> None:
        admin, file = self._admin, ("ledgers.zip", data)
        preview = await self._ask(admin, "club import", "Import 1,000 games", file=file)
        await asyncio.sleep(_FLOOD_LIMIT)
        yes = screen.buttons(preview, "import")[0]
        announced = await _answer(admin.tap(preview, yes.press.id), "imported 1,000 games")
        entry = int(re.search(r"Entry (\d+)", announced.content)[1])
        await asyncio.sleep(_FLOOD_LIMIT)
        await self._ask(admin, "club undo", "Entry", entry=entry, reason="A mistake")

    async def _end_season(self, between_seasons: Callable[[], Awaitable[None]]) -> None:
        """Every bankroll has to be reset, and everyone has played in the season."""
        await self._grant()
        await asyncio.sleep(_FLOOD_LIMIT)
        question = await self._ask(self._admin, "club season", "End season", fresh_bankrolls=True)
        await asyncio.sleep(_FLOOD_LIMIT)
        await _answer(self._admin.tap(question, screen.buttons(question)[0].press.id), "is over")
        await between_seasons()

    async def _delete(self, leavers: Iterator[Member]) -> None:
        member = next(leavers)
        question = await self._ask(member, "account delete", "Delete your data")
        member.tap(question, screen.buttons(question, "delete")[0].press.id)
        await until(lambda: "is deleted" in question.content, _LONGEST_ANSWER)


def _ledgers() -> bytes:
    """As many as one import can have, each of ten players from among forty."""

    def game(week: int) -> str:
        players = [(week + 3 * seat) % 40 for seat in range(10)]
        nets = (week * (2 * seat - 9) for seat in range(10))
        return ledger(*((f"p{n}", f"id{n}", next(nets)) for n in players), week=week)

    return zipped({f"{week}.csv": game(week) for week in range(1, 1001)})


async def _answer(asked: Asked, expected: str) -> Message:
    def found() -> Message | None:
        return next((said for said in asked.answers if expected in said.content), None)

    try:
        await until(found, _LONGEST_ANSWER)
    except TimeoutError:
        raise AssertionError(f"{expected!r} never came. The answer was: {asked.reply}") from None
    return found()
