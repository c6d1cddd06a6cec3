"""Kills a real bot three times around one balancing move of a tournament.

Six play at two tables. One table goes all-in until it has a single player, while the other holds
its first hand open. The fold that ends that hand then moves a player, in the same transaction.
"""

import asyncio
import signal
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store.audit import audit
from tests.process import screen, self_kill, stored
from tests.process.field import Field, calls_to, turn_at
from tests.process.limits import Limit
from tests.process.member import Member
from tests.process.stored import StoredTournament
from tests.process.table import Channel
from tests.standin import BotProcess, StandIn, until

INSIDE = "between a move's two tables", "before a move's COMMIT"
AFTER = "just after a move's COMMIT"
CALLED = "with a moved player's call unanswered"

_PLAYERS, _STACK, _BUY_IN = 6, 2000, 1000
_PER_CHANNEL = Limit(5, 0.2)
_MOST_MOVES = 100


class _Round:
    def __init__(self, standin: StandIn, folder: Path) -> None:
        self.tally: Counter[str] = Counter()
        self._standin, self._folder, self._field = standin, folder, Field(standin, _PLAYERS)
        self._bot: BotProcess
        standin.rest.limits.per_channel = _PER_CHANNEL

    async def run(self, inside: str) -> None:
        field = self._field
        async with self._life(inside):
            long, short = await self._start()
            await self._play_down_to_one(short)
            await self._move(long, "fold")
            before = await self._read()
            await self._fold_fatally(long)
        now = await self._read()
        assert now == before, f"A move that was never committed left {now}, of {before}."

        async with self._life(AFTER):
            await self._fold_fatally(long)
        after = await self._read()
        moved = self._who_moved(before, after, long, short)
        assert not calls_to(short, moved), "The kill came too late: they had been called."

        # Discord takes the call, and the bot dies without hearing so.
        post = f"/channels/{short.channel}/messages"
        self._standin.intercept("POST", post, asyncio.Event().wait, carried_out=True)
        async with self._life(CALLED):
            await until(lambda: calls_to(short, moved))
            await self._bot.stop(signal.SIGKILL)
        assert (await self._read()).seats == after.seats

        async with self._life():
            await self._play_on(short, moved)
            assert await self._bot.stop() == 0
        await self._read()
        assert moved.id in self._standin.backend.get_channel(short.channel).thread_members
        for member in field.members.values():
            calls = [len(calls_to(thread, member)) for thread in (long, short)]
            allowed = [[1, 1]] if member is moved else [[1, 0], [0, 1]]
            assert calls in allowed, f"{member.name}'s calls to the two tables were {calls}."
        self.tally["moved players who were called once, and played on"] += 1

    @asynccontextmanager
    async def _life(self, fatal: str = "") -> AsyncIterator[None]:
        """The bot must be dead by the end of the block."""
        standin = self._standin
        settings = {self_kill.MOMENT: fatal, self_kill.DELAY: "0"}
        settings = settings if fatal in self_kill.MOMENTS else {}
        bot = self._bot = await standin.launch(self._folder, **settings)
        try:
            await bot.says("Connected as")
            yield
            assert await bot.exit_status() == (-signal.SIGKILL if fatal else 0)
            assert not any(word in bot.log for word in (" ERROR ", "Traceback"))
        except Exception as error:
            boards = (thread.board for thread in self._field.threads)
            error.add_note("\n\n".join([bot.log, *(board.content for board in boards if board)]))
            raise
        await until(lambda: not (standin.gateway.connected or standin.rest.busy))
        if fatal:
            self.tally[f"kills {fatal}"] += 1

    async def _start(self) -> list[Channel]:
        """With the longest clock, so that nobody is timed out."""
        field = self._field
        await field.open(table_size=_PLAYERS // 2, stack=str(_STACK), buyin=str(_BUY_IN))
        await field.set_rule(field.host, "clock", "2 minutes")
        for member in field.members.values():
            await field.register(member).answered()
        await until(lambda: sum(bool(thread.to_move) for thread in field.threads) == 2)
        return field.threads

    async def _play_down_to_one(self, thread: Channel) -> None:
        """A split pot, or a short stack's win, takes another hand."""
        for _ in range(_MOST_MOVES):
            await until(lambda: thread.to_move or "waits for players" in thread.board.content)
            if not thread.to_move:
                return
            await self._move(thread, "allin", "call", "check")
        raise AssertionError("The all-ins never left one player.")

    async def _move(self, thread: Channel, *wishes: str) -> None:
        turn = turn_at(thread)
        await self._field.move(thread, *wishes)
        await until(lambda: turn_at(thread) != turn)

    async def _fold_fatally(self, thread: Channel) -> None:
        await self._field.move(thread, "fold")
        await self._bot.exit_status()

    async def _play_on(self, thread: Channel, moved: Member) -> None:
        for _ in range(_MOST_MOVES):
            await until(lambda: thread.to_move)
            mover, hand = thread.to_move, screen.hand_number(thread.board)
            await self._move(thread, "check", "call")
            if mover is moved:
                await until(lambda hand=hand: hand in map(screen.hand_number, moved.dms.values()))
                return
        raise AssertionError(f"{moved.name} never had a turn at their new table.")

    def _who_moved(
        self, before: StoredTournament, after: StoredTournament, long: Channel, short: Channel
    ) -> Member:
        """The hand has been paid, and one player has changed tables with what it left them."""
        (user,) = (one for one, seat in after.seats.items() if seat[0] != before.seats[one][0])
        nets = after.last_nets[long.channel]
        assert any(nets.values())
        expected = {
            one: (short.channel if one == user else channel, stack + nets.get(one, 0))
            for one, (channel, stack) in before.seats.items()
        }
        assert after.seats == expected, f"The move left {after.seats}, not {expected}."
        return next(member for member in self._field.members.values() if member.id == user)

    async def _read(self) -> StoredTournament:
        """What must hold at any moment, too. A copy is read only once the bot is dead."""
        database = self._folder / "homegame.db"
        if not self._bot.running:
            database = await asyncio.to_thread(stored.copy_of, database)
            report = await audit(database)
            assert report.ok, report.faults
        found = await stored.read_tournament(database)
        assert found.seats.keys() == found.still_in, "Someone who is still in has no seat."
        assert sum(stack for _, stack in found.seats.values()) == _PLAYERS * _STACK
        assert found.pool == found.escrow == _PLAYERS * _BUY_IN
        return found


async def survive_a_move(inside: str, folder: Path) -> Counter[str]:
    """`inside` is where in the move's transaction the first kill falls."""
    async with StandIn().serving() as standin:
        one = _Round(standin, folder)
        await one.run(inside)
        return one.tally
