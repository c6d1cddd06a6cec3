"""Put a backup in the database's place, while the bot is stopped."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.errors import Failure

if TYPE_CHECKING:
    from bot.backups.restore import Restored

_NOT_CARRIED = (
    "Deletions could not be carried over, because {}. Anyone who has deleted their data since the"
    " copy was made is back in it, so tell your members."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the copy to restore")
    parser.epilog = "The copy is checked first, and the database that it replaces is kept."


class _SystemClock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        import asyncio

        await asyncio.sleep(seconds)


def run(arguments: argparse.Namespace) -> int:
    import asyncio
    import logging

    from bot.backups.restore import restore
    from bot.settings import load_settings
    from bot.store.database import StoreError
    from bot.store.file_lock import InUseError

    # The report below says what the tables would each log.
    logging.getLogger("bot.journal").setLevel(logging.ERROR)
    database, copy = load_settings("HOMEGAME_DATABASE").database, arguments.file.expanduser()
    try:
        done = asyncio.run(restore(copy, database, _SystemClock()))
    except StoreError as error:
        if isinstance(error.__cause__, InUseError):
            raise Failure(f"{error} Stop the bot first, and then restore again.") from error
        raise
    print(f"Restored {copy} to {database}.", *_report(done), sep="\n")
    return 0


def _report(done: "Restored") -> Iterator[str]:
    from bot.club.privacy import BACKUP_DAYS

    if done.kept:
        yield f"The database that it replaced is kept as {done.kept} for {BACKUP_DAYS} days."
    if done.void_hands:
        yield (
            f"Hands that were in play: {done.void_hands}. They are void, since their cards may"
            " have been seen, and no chip is lost."
        )
    if done.carried:
        members, servers, tables, whole = done.carried
        if members:
            yield f"Deleted since the copy, and deleted again: {members} of its members."
        if servers:
            yield f"Deleted since the copy, and deleted again: {servers} of its servers."
        if tables:
            yield f"Tables that could not go on without them, and paid everyone out: {tables}."
        if not whole:
            yield "Part of the replaced database cannot be read, so some deletions may be missed."
    elif done.readable:
        yield _NOT_CARRIED.format("the replaced database was not the one that was copied")
    elif done.kept:
        yield _NOT_CARRIED.format("the replaced database cannot be read")
    else:
        yield _NOT_CARRIED.format("there was no database to read them from")
