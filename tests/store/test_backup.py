import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.store.backups import back_up
from bot.store.database import StoreError
from tests.room import buttons


def homegame_backup(room, target):
    return subprocess.run(
        [sys.executable, "-m", "bot.cli", "backup", target],
        env={"HOMEGAME_DATABASE": str(room.settings.database)},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )


async def test_a_backup_taken_mid_hand_restores_to_that_hand(room, tmp_path):
    ann, bob, copy = room.ann, room.bob, tmp_path / "copy.db"
    await room.start(ann, bob, holes=("Ks Kh", "As Ah"))
    await room.play((bob, "raise", 40))
    for _ in ("first", "replacing the first"):
        assert homegame_backup(room, copy).returncode == 0
    await room.play((ann, "fold"))

    await room.env.bot.close()
    for journal in tmp_path.glob("homegame.db-*"):
        journal.unlink()
    shutil.copy(copy, room.settings.database)
    await room.restart()
    assert "K♠ K♥" in await room.do(ann, "cards") and "Call 30" in buttons(room.hand(1))
    assert await room.chips(ann, bob) == [(9000, 1000)] * 2


async def test_the_database_and_its_copies_are_readable_only_by_their_owner(room, tmp_path):
    await room.seat(room.ann)
    await back_up(room.settings.database, tmp_path / "copy.db")
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    names = (
        "copy.db",
        "homegame.db",
        "homegame.db-wal",
        "homegame.db-shm",
        "homegame.db.key",
        "homegame.db.lock",
    )
    assert modes == dict.fromkeys(names, 0o600) | {"homegame.db.backups": 0o700}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("homegame.db", "a bot's own database"),
        ("notes.txt", "not an earlier backup"),
        (".", "a folder"),
        ("no/such/folder.db", "No such file"),
    ],
)
async def test_a_backup_overwrites_nothing_else(room, tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("keep")
    with pytest.raises(StoreError, match=cause):
        await back_up(room.settings.database, tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "keep"
