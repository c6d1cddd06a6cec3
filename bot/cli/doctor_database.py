"""The doctor's look at the database."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from bot.cli.doctor import Finding
from bot.store.audit import audit
from bot.store.database import StoreError, schema_of
from bot.store.migrations import SCHEMA_VERSION

_LEAST_FREE = 50_000_000
_RESTORE = "Stop the bot, keep a copy of the file, and restore a backup."


async def examine_database(path: Path) -> AsyncIterator[Finding]:
    for finding in _place(path):
        yield finding
    if _is_new(path):
        return
    try:
        schema = await schema_of(path)
        if schema < SCHEMA_VERSION:
            yield Finding(
                "note",
                f"The database {path} is from an earlier release.",
                "The bot's next start copies it and migrates it.",
            )
            return
        report = await audit(path)
    except StoreError as error:
        yield Finding("FAULT", str(error), "Check that HOMEGAME_DATABASE names the right file.")
        return
    if report.ok:
        yield Finding("ok", f"The database {path} is sound, and its ledger balances.")
    else:
        yield Finding("FAULT", report.faults[0], f"`homegame audit` lists every fault. {_RESTORE}")


def _is_new(path: Path) -> bool:
    return not path.exists() or (path.is_file() and not path.stat().st_size)


def _place(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    parts = (folder, path) if path.exists() else (folder,)
    if not (folder.is_dir() and all(os.access(part, os.W_OK) for part in parts)):
        yield Finding(
            "FAULT",
            f"The database {path} cannot be written.",
            "Give this user the file and its folder, or set HOMEGAME_DATABASE to another place.",
        )
    elif (free := shutil.disk_usage(folder).free) < _LEAST_FREE:
        yield Finding(
            "FAULT",
            f"The database's disk has only {free // 10**6} MB free.",
            "Make room: moves are refused once it is full.",
        )
    elif _is_new(path):
        yield Finding(
            "note",
            f"There is no database at {path.absolute()}.",
            "The first start makes one. If you expected a club here, check HOMEGAME_DATABASE.",
        )
