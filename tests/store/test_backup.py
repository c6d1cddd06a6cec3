import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import database as store
from bot.store.database import Database, StoreError, back_up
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
    names = ("copy.db", "homegame.db", "homegame.db-wal", "homegame.db-shm", "homegame.db.lock")
    assert modes == dict.fromkeys(names, 0o600)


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


def version_and_tables(path):
    with closing(sqlite3.connect(path)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        return connection.execute("PRAGMA user_version").fetchone()[0], names


@pytest.mark.parametrize("works", [True, False])
async def test_a_migration_is_all_or_nothing_and_has_a_copy_before_it(tmp_path, monkeypatch, works):
    path, now = tmp_path / "club.db", store.SCHEMA_VERSION
    database = Database(path)
    await database.open()
    await database.close()
    before = version_and_tables(path)

    later = tmp_path / "later.sql"
    later.write_text("CREATE TABLE seasons (id)" + ("" if works else "; no such statement"))
    monkeypatch.setattr(store, "_MIGRATIONS", [*store._MIGRATIONS, str(later)])
    monkeypatch.setattr(store, "SCHEMA_VERSION", now + 1)
    if works:
        await database.open()
        await database.close()
    else:
        with pytest.raises(StoreError, match="syntax error"):
            await database.open()
    assert version_and_tables(tmp_path / f"club.db.schema-{now}") == before
    assert version_and_tables(path) == ((now + 1, before[1] | {"seasons"}) if works else before)
