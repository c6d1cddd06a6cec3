"""What the doctor says of the daily backups."""

import os
import time
from collections.abc import AsyncIterator
from pathlib import Path

from bot.app import Finding
from bot.backups.files import DAY, BackupFiles
from bot.settings import Settings
from bot.store.backups import require_room_for
from bot.store.database import StoreError, snapshot

_ELSEWHERE = "or set HOMEGAME_BACKUPS to another folder."


async def examine_backups(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with snapshot(settings.database) as sql:
            files = await BackupFiles.of(sql, settings.database, settings.backups)
    except StoreError:
        return  # The database's own check has said why.
    yield _obstacle(files.folder, settings.database) or _last(files)


def _obstacle(folder: Path, database: Path) -> Finding | None:
    nearest = next(filter(os.path.exists, (folder, *folder.absolute().parents)))
    if not (nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK)):
        fix = f"Give this user that folder, {_ELSEWHERE}"
        return Finding("FAULT", f"Backups cannot be written to {folder}.", fix)
    try:
        require_room_for(database.stat().st_size, nearest)
    except OSError as error:
        return Finding("FAULT", f"No backup fits in {folder}: {error}.", f"Make room, {_ELSEWHERE}")
    return None


def _last(files: BackupFiles) -> Finding:
    fix = "The bot makes one when it starts and daily while it runs, and logs any failure."
    if not (copies := files.backups()):
        return Finding("note", f"There is no backup in {files.folder} yet.", fix)
    made_at, path = copies[-1]
    when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(made_at))
    what = f"The last backup was made on {when}: {path}."
    return Finding("ok", what) if time.time() - made_at < 2 * DAY else Finding("note", what, fix)
