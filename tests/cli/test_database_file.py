"""A running bot, and an operator who deletes or replaces the files under it."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store.database import Database
from tests.process.table import Table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="deletes files that are open")


async def running(standin, folder):
    bot = await standin.launch(folder)
    await bot.says("Connected as")
    return bot


async def status(standin, folder, *arguments):
    return await (await standin.launch(folder, *arguments)).exit_status()


async def test_deleting_the_lock_file_lets_no_second_bot_in(standin, folder):
    first = await running(standin, folder)
    (folder / "homegame.db.lock").unlink()
    assert await status(standin, folder, "backup", "copy.db") == 0

    for _ in ("with no lock file", "with the one that it left"):
        second = await standin.launch(folder)
        await second.says("another Homegame process")
        assert await second.exit_status() == 1
    assert await status(standin, folder, "audit") == 0

    assert await first.stop() == 0
    await running(standin, folder)


async def test_a_reader_does_not_keep_a_bot_from_starting_again(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    await database.close()
    with closing(sqlite3.connect(database.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM meta").fetchall()
        await database.open()
        await database.close()


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda file, copy: file.unlink(), "its file has been deleted"),
        (lambda file, copy: copy.replace(file), "its file has been replaced"),
        (lambda file, copy: shutil.copyfile(copy, file), "its file has been replaced"),
        (lambda file, copy: file.with_suffix(".db-wal").unlink(), "-wal file has been deleted"),
    ],
    ids=["deleted", "renamed over", "copied over", "log deleted"],
)
async def test_no_move_is_confirmed_once_the_file_is_lost(standin, folder, mishap, cause):
    bot, table = await running(standin, folder), Table(standin, "holdem", 2)
    await table.open()
    assert await status(standin, folder, "backup", "copy.db") == 0
    mishap(folder / "homegame.db", folder / "copy.db")

    answer = await table.to_move.type(table.channel, "call").answered()
    assert cause in answer.content and "You call" not in answer.content
    await bot.says(cause)
    assert await bot.stop() == 0


async def test_play_goes_on_when_a_moved_file_is_put_back(room, tmp_path, no_logged_errors):
    await room.start(room.ann, room.bob)
    away = room.settings.database.rename(tmp_path / "away.db")
    assert "deleted or moved" in await room.do(room.bob, "call")
    no_logged_errors.clear()
    away.rename(room.settings.database)
    assert await room.do(room.bob, "call") == "You call 5."


async def test_commits_and_checkpoints_ask_for_a_full_sync(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    try:
        async with database.transaction() as sql:
            names = "fullfsync", "checkpoint_fullfsync"
            assert [await sql.value(f"PRAGMA {name}") for name in names] == [1, 1]
    finally:
        await database.close()
