"""The demo without a browser: simulated members play a night at a cash table."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count, takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryFile

from simcord.backend.models import Message

from bot.demo.member import Member
from bot.demo.server import Server, simulated_server
from bot.games.house_rules import USUAL_CLOCK
from bot.store.audit import audit
from bot.text.language import ENGLISH
from bot.text.phrases import Refusal

_NAMES = ("Ann", "Ben", "Chloe", "Dev")
_STEP = 2
"""Simulated seconds between moves: more than the table takes to redraw, and less than it waits
between hands, so that no panel is stale and no hand goes by unseen."""
_STILL_IN_USE = 40
"""Messages at the bottom of the channel whose pictures may yet be saved."""


async def play(game: str, hands: int, folder: Path | None, language: str = ENGLISH) -> int:
    log = _ErrorLog()
    logging.getLogger().addHandler(log)
    try:
        # The pauses are simulated, and take no real time.
        async with simulated_server(pace=1, language=language) as server:
            night = _Night(server, _Transcript(server, folder))
            await night.open(game)
            await night.play(hands)
            faults = await faults_after(server, hands)
    finally:
        logging.getLogger().removeHandler(log)
    if faults := log.faults + faults:
        print(*dict.fromkeys(faults), sep="\n", file=sys.stderr)
        return 1
    played = f"{hands:,} hand{'s' * (hands != 1)} played"
    print(f"{played}, everyone is cashed out, and the ledger balances.")
    if folder:
        print(f"The pictures are in {folder}")
    return 0


class _Transcript:
    """What the night leaves behind: the channel as text, and its pictures as files."""

    def __init__(self, server: Server, folder: Path | None) -> None:
        self._server, self._folder = server, folder
        self._printed = 0
        if folder:
            with _writing_to(folder):
                folder.mkdir(parents=True, exist_ok=True)
                TemporaryFile(dir=folder).close()

    def catch_up(self, hand: int, ended: bool = False) -> None:
        """Print what is final, up to the table of `hand`. The newest table is still changing."""
        new = takewhile(lambda message: message.id > self._printed, self._server.newest_first())
        public = [message for message in new if not message.is_ephemeral]
        for message in reversed(public if ended else public[1:]):
            print(message.content, *(embed["description"] for embed in message.embeds), sep="\n")
            print(flush=True)
            self.save(message, hand, "table")
            self._printed = message.id
        self._server.forget_all_but(_STILL_IN_USE)

    def save(self, message: Message | None, hand: int, whose: str) -> None:
        if self._folder and message and (picture := self._server.picture(message)):
            extension, data = picture
            with _writing_to(self._folder):
                (self._folder / f"hand-{hand:03}-{whose}{extension}").write_bytes(data)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(
            "Cannot save pictures in {at}: {why}. Give --out a folder.", at=folder, why=why
        ) from None


class _Night:
    def __init__(self, server: Server, transcript: _Transcript) -> None:
        self._server, self._transcript = server, transcript
        self._names, self._rng = chain(_NAMES, (f"Guest{n}" for n in count(1))), Random()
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


class _ErrorLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.faults: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.faults.append(f"The bot logged an error: {self.format(record)}")


async def faults_after(server: Server, hands: int) -> list[str]:
    """Whatever went wrong. None of it would stop the bot by itself."""
    books = await audit(server.database)
    faults = [*(f"The bot raised {error!r}" for error in server.env.errors), *books.faults]
    faults += [
        f"An interaction ({asked.command_name or 'a button'}) was left unanswered."
        for asked in server.env.backend.interactions.values()
        if asked.loading or not asked.responded
    ]
    if books.hands != hands:
        faults.append(f"{books.hands:,} hands were finished, not {hands:,}.")
    if left := sum(member.at_tables for member in books.members):
        faults.append(f"{left:,} chips were not cashed out.")
    return faults
