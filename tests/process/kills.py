"""`python -m tests.process.kills N [--seed S]`: kill a real bot N times while it is played on.

The seed fixes when the kills fall and what members choose. The shuffles and the scheduling of the
two processes are real, so no two runs are the same. For every 20 of those kills, three more fall
around a tournament's balancing move.
"""

import argparse
import asyncio
import signal
import tempfile
import time
from collections import Counter
from math import ceil
from pathlib import Path
from random import Random

from bot.store.audit import audit
from tests.process import self_kill, stored
from tests.process.limits import Limit
from tests.process.move_kills import AFTER, CALLED, INSIDE, survive_a_move
from tests.process.party import Party
from tests.process.post import Post
from tests.process.table import Table
from tests.standin import PATIENCE, BotProcess, StandIn, until

TABLES = (
    ("holdem", 3, 0),
    ("irish", 2, 0),
    ("domino-poker", 3, 0),
    ("goat", 2, 0),
    ("omaha", 2, 1),
    ("pineapple", 3, 0),
    ("stud-hi-lo", 2, 0),
    ("single-draw", 2, 0),
)
"""A game, its people and its computer players."""
_PACE = "0.05"
_PER_CHANNEL = Limit(5, 1)
"""Members here play at some ten times a person's speed."""
_LONGEST_LAG = 0.08
"""Widens the gap between Discord's having a message and the bot's knowing so."""
_LONGEST_PLAY = 1.5
_LONGEST_RECOVERY = 0.8
_LONGEST_DEAL = 0.25
_KILLS_A_LINE = 10
_KILLS_A_MOVE = 20
_LASTS = {"in a group commit": 0.002, "in a backup": 0.02}
_BACKUPS = "backups"
_MOMENTS = {
    "in play": 4,
    "just after a deal": 2,
    "in a group commit": 2,
    "in a backup": 2,
    "while catching up": 2,
    "while starting": 1,
}
_KILLS = tuple(f"kills {moment}" for moment in (*_MOMENTS, *INSIDE, AFTER, CALLED))
_FIRST = ("in play", *_LASTS)


class Night:
    def __init__(self, standin: StandIn, folder: Path, seed: int) -> None:
        self.tally: Counter[str] = Counter()
        self._standin, self._folder, self._rng = standin, folder, Random(seed)
        tables = [Table(standin, *table) for table in TABLES]
        self._parties = [Party(t, Random(f"{seed} {t.game}"), self.tally) for t in tables]
        self._post = Post(standin)
        self._stored = stored.Stored({}, Counter())
        self._checked: set[int] = set()
        """Hands that are over, delivered, and so not read again."""
        self._start_up = 0.0
        lags = Random(f"{seed} lags")
        standin.rest.lag = lambda call: lags.uniform(0, _LONGEST_LAG)
        standin.rest.limits.per_channel = _PER_CHANNEL

    async def run(self, kills: int) -> None:
        for kill in range(kills):
            (moment,) = self._rng.choices(list(_MOMENTS), list(_MOMENTS.values()))
            # Even a short run has those that a change to the store is likeliest to break.
            moment = _FIRST[kill] if kill < len(_FIRST) else moment
            moment = moment if kill < kills - 1 else "in play"
            await self._live(moment, self._rng.random())
            self.tally[f"kills {moment}"] += 1
            if not (kill + 1) % _KILLS_A_LINE:
                print(f"{kill + 1} of {kills} kills", flush=True)
        await self._drain()
        self._count()

    async def _live(self, moment: str, share: float) -> None:
        """One life of the bot, which ends `share` of the way through the moment."""
        fatal = {}
        if moment in _LASTS:
            fatal = {self_kill.MOMENT: moment, self_kill.DELAY: str(share * _LASTS[moment])}
        if moment == "in a backup":
            for backup in self._backups():
                backup.unlink()
        bot, playing = await self._launch(**fatal), []
        began = time.monotonic()
        try:
            if moment == "while starting":
                span = self._start_up
            else:
                await self._connected(bot)
                self._start_up, span = time.monotonic() - began, _LONGEST_RECOVERY
                if not self._stored.hands:
                    await asyncio.gather(*(_open(party.table) for party in self._parties))
                playing = [asyncio.create_task(party.play()) for party in self._parties]
            if moment in ("in play", "just after a deal", *_LASTS):
                await self._recovered(playing)
                span = _LONGEST_PLAY
            if moment == "just after a deal":
                await self._next_deal(playing)
                span = _LONGEST_DEAL
            if moment in _LASTS:
                await bot.stop(self_kill.ARM)
                span = 0
            await asyncio.sleep(share * span)
        except Exception as error:
            error.add_note(self._scene(bot))
            raise
        finally:
            status = await bot.stop(signal.SIGKILL)
            for task in playing:
                task.cancel()
            ends = await asyncio.gather(*playing, return_exceptions=True)
        await self._examine(bot, status, [end for end in ends if isinstance(end, Exception)])

    async def _drain(self) -> None:
        """With nobody playing, everything that the last kill left owing must still go out."""
        bot = await self._launch()
        await self._connected(bot)
        await self._delivered()
        await until(self._backups)
        assert await bot.stop() == 0, bot.log

    async def _launch(self, **settings: str) -> BotProcess:
        settings |= {"HOMEGAME_PACE": _PACE, "HOMEGAME_BACKUPS": _BACKUPS}
        return await self._standin.launch(self._folder, **settings)

    def _backups(self) -> list[Path]:
        return list((self._folder / _BACKUPS).glob("[!.]*"))

    async def _connected(self, bot: BotProcess) -> None:
        await until(lambda: self._standin.gateway.connected or not bot.running)
        assert bot.running, bot.log

    async def _recovered(self, playing: list[asyncio.Task[None]]) -> None:
        await until(
            lambda: all(party.resumed for party in self._parties) or any(t.done() for t in playing),
            2 * PATIENCE,
        )
        for task in playing:
            if task.done():
                task.result()
        await self._delivered()

    async def _next_deal(self, playing: list[asyncio.Task[None]]) -> None:
        """Its DMs go out within an instant, which kills at any moment would seldom hit."""
        newest = self._post.newest
        await until(lambda: self._post.newest > newest or any(task.done() for task in playing))

    async def _delivered(self) -> None:
        hands = self._stored.hands.values()
        try:
            await until(lambda: not any(map(self._post.owing, hands)))
        except TimeoutError:
            owing = [owed for hand in hands for owed in self._post.owing(hand)]
            raise AssertionError(f"Never delivered: {owing}") from None

    async def _examine(self, bot: BotProcess, status: int, failures: list[Exception]) -> None:
        try:
            if failures:
                raise failures[0]
            assert status == -signal.SIGKILL, f"The bot had already ended, with status {status}."
            assert not any(word in bot.log for word in (" ERROR ", "Traceback")), bot.log
            await until(lambda: not (self._standin.gateway.connected or self._standin.rest.busy))
            await self._check(await asyncio.to_thread(stored.copy_of, self._folder / "homegame.db"))
            for backup in self._backups():
                assert (await audit(backup)).ok, backup
            half_made = list((self._folder / _BACKUPS).glob(".*.partial"))
            assert len(half_made) <= 1, half_made
            self.tally["kills that found half a backup"] += len(half_made)
        except Exception as error:
            error.add_note(self._scene(bot))
            raise

    async def _check(self, database: Path) -> None:
        report = await audit(database)
        assert report.ok, report.faults
        before, now = (
            self._stored,
            await stored.read(database, self._standin.guild.id, self._checked),
        )
        for number in before.hands.keys() - self._checked:
            assert number in now.hands, f"Hand {number} is gone or void."
            old, new = before.hands[number].hand, now.hands[number].hand
            assert new.deal == old.deal, f"Hand {number} has been dealt again."
            assert new.facts[: len(old.facts)] == old.facts, f"Hand {number} has changed its past."
        for party in self._parties:
            party.check(now)
        self._post.check(now, self._checked)
        self._stored = now
        newest = {hand.channel: number for number, hand in sorted(now.hands.items())}
        for number, hand in now.hands.items():
            owing = self._post.owing(hand)
            self.tally["messages owed at a kill"] += len(owing)
            self.tally["hands open at a kill"] += not hand.hand.finished
            if number not in newest.values():
                assert not owing, f"The next hand was dealt, with these never sent: {owing}"
                self._close_book(number, hand)

    def _close_book(self, number: int, hand: stored.StoredHand) -> None:
        self._checked.add(number)
        self.tally.update(self._post.copies(hand))
        self.tally[f"hands finished: {hand.hand.deal.setup.game}"] += hand.hand.finished
        for party in self._parties:
            party.forget(number)

    def _count(self) -> None:
        for number in self._stored.hands.keys() - self._checked:
            self._close_book(number, self._stored.hands[number])
        calls = self._standin.rest.calls
        self.tally["requests"] = len(calls)
        self.tally["requests that count against the limit"] = sum(call.counted for call in calls)
        self.tally["requests answered 429"] = sum(call.status == 429 for call in calls)

    def _scene(self, bot: BotProcess) -> str:
        boards = (party.table.board for party in self._parties)
        return "\n\n".join([bot.log, *(board.content for board in boards if board)])


async def _open(table: Table) -> None:
    """Nobody is timed out, so each move in the journal is a member's. A longer clock would make
    it a slow game, where each turn has a DM of its own."""
    await table.open(clock="9 minutes", **({"wager": "100"} if table.game == "goat" else {}))


async def survive(kills: int, seed: int, folder: Path) -> Counter[str]:
    """The night's figures. A broken promise raises `AssertionError`, and a stall `TimeoutError`."""
    async with StandIn().serving() as standin:
        night = Night(standin, folder, seed)
        try:
            await night.run(kills)
        except Exception as error:
            error.add_note(f"Seed {seed}, after {dict(night.tally)}")
            raise
        return night.tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments, began = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(survive(arguments.kills, arguments.seed, Path(folder)))
    for move in range(ceil(arguments.kills / _KILLS_A_MOVE)):
        with tempfile.TemporaryDirectory() as folder:
            tally.update(asyncio.run(survive_a_move(INSIDE[move % len(INSIDE)], Path(folder))))
    kills = sum(count for name, count in tally.items() if name.startswith(_KILLS))
    for name, figure in sorted(tally.items()):
        print(f"{figure:>8,}  {name}")
    print(f"Nothing was lost in {kills} kills ({time.monotonic() - began:.0f} s).")


if __name__ == "__main__":
    main()
