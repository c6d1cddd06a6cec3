"""No copy of a deleted row stays in the file, and clearing them harms no other."""

import asyncio
import sqlite3
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from bot.club.privacy import Privacy
from bot.store import secure_delete
from bot.store.audit import audit
from bot.store.database import Database, StoreError, snapshot
from tests.insides import give_up_on_readers_at_once, shred_in_small_steps
from tests.store import churn
from tests.store.churn import SERVER, USERS, copies

STAYING, LEAVING = USERS[::2], USERS[1::2]


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    await churn.fill(database)
    yield database
    await database.close()


async def checkpoint(database):
    async with database.exclusive() as sql:
        assert not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")


async def delete_rows(database):
    """Of everyone who is leaving and has no chips. Returns them."""
    async with database.transaction() as sql:
        gone = sorted(set(LEAVING) - set(await sql.column("SELECT user FROM accounts")))
        await sql.run_each("DELETE FROM members WHERE user = ?", [(user,) for user in gone])
        await secure_delete.note_remains(sql)
    await checkpoint(database)
    assert copies(database.path, gone), "SQLite has left nothing to clear."
    return gone


async def require_whole(path):
    async with snapshot(path) as sql:
        assert await sql.column("PRAGMA integrity_check") == ["ok"]
    assert (await audit(path)).ok


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if '"meta"' not in line]


async def test_deleted_members_leave_no_copy_in_the_unused_part_of_a_page(database):
    await checkpoint(database)
    data, privacy = database.path.read_bytes(), Privacy(database)
    copied = [user for user in USERS if data.count(churn.name_of(user).encode()) > 1][:20]
    assert copied
    for user in copied:
        await privacy.erase(SERVER, user, 0)
    assert await privacy.finish()
    assert copies(database.path, copied) == []
    await require_whole(database.path)


async def test_no_members_id_is_a_rowid_since_a_tree_keeps_those_of_deleted_rows(database):
    """It keeps them in its inner pages, to say which way the others lie."""
    query = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.sql NOT LIKE '%WITHOUT ROWID' AND c.pk AND c.type = 'INTEGER'
        AND (SELECT count(*) FROM pragma_table_info(t.name) WHERE pk) = 1"""
    rowids = await database.reader.rows(query)
    assert ("hands", "id") in rowids
    assert {column for _, column in rowids} <= {"id", "alias", "server"}


async def test_clearing_changes_no_row_not_even_one_that_looks_like_a_page(database):
    async with database.transaction() as sql:
        # Long values go on in pages of their own, at every alignment.
        page = bytes([13, 0, 0, 0, 0, 15, 0, 0, 7])
        rows = [(SERVER, n, b"y" * n + page * 2000) for n in range(len(page))]
        await sql.run_each("INSERT INTO marks VALUES (?, ?, ?)", rows)
    gone, before = await delete_rows(database), dump(database.path)
    assert await secure_delete.shred(database)
    assert copies(database.path, gone) == [] and dump(database.path) == before


@pytest.mark.parametrize("seed", range(3))
async def test_play_during_and_after_the_clearing_brings_no_copy_back(database, monkeypatch, seed):
    shred_in_small_steps(monkeypatch)
    gone, paid = await delete_rows(database), []
    playing = asyncio.create_task(churn.play(database, Random(seed), STAYING, paid.append))
    assert await secure_delete.shred(database)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    assert paid
    async with database.transaction() as sql:
        await sql.run("UPDATE members SET joined_at = joined_at + 2")
    assert copies(database.path, gone) == []
    await require_whole(database.path)


async def test_the_writer_puts_back_no_copy_from_its_cache(database):
    gone = await delete_rows(database)
    assert await secure_delete.shred(database)
    async with database.transaction() as sql:
        await sql.run("UPDATE members SET username = upper(username)")
    assert copies(database.path, gone) == []


async def test_a_long_read_puts_the_clearing_off_and_sees_what_it_saw(database, monkeypatch):
    give_up_on_readers_at_once(monkeypatch)
    gone = await delete_rows(database)
    async with snapshot(database.path) as reading:
        async with database.transaction() as sql:
            await sql.run("UPDATE members SET joined_at = 5")
        assert not await secure_delete.shred(database)
        assert await reading.value("SELECT max(joined_at) FROM members") == 0
    assert await secure_delete.shred(database)
    assert copies(database.path, gone) == []


async def test_a_deletion_during_a_pass_gets_another(database, monkeypatch):
    shred_in_small_steps(monkeypatch)
    await delete_rows(database)
    async with database.transaction() as sql:
        shredding = asyncio.create_task(secure_delete.shred(database))
        await database.reader.run("SELECT 1")
        await secure_delete.note_remains(sql)
    assert await shredding
    assert await database.reader.row("SELECT 1 FROM meta WHERE key = 'remains'")


async def test_a_file_with_pages_of_another_kind_is_not_written_to(database):
    async with database.exclusive() as sql:
        await sql.run("PRAGMA auto_vacuum = FULL")
        await sql.run("VACUUM")
        await secure_delete.note_remains(sql)
    with pytest.raises(StoreError, match="auto_vacuum"):
        await secure_delete.shred(database)


async def test_a_deletion_that_is_killed_loses_no_chip_and_is_finished_after_a_restart(database):
    await database.close()
    said = []
    for seed in range(4):
        command = sys.executable, "-m", churn.__name__, str(database.path), str(seed)
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        for _ in range(10 + 17 * seed):
            said.append((await process.stdout.readline()).decode().strip())
        process.kill()
        await process.communicate()
        assert all(said)
    await database.open()
    assert await Privacy(database).finish()
    erased = [int(line.split()[1]) for line in said if line.startswith("erased")]
    keys = await database.reader.column("SELECT key FROM transfers")
    assert {line for line in said if line.startswith("play")} <= set(keys)
    assert erased and copies(database.path, erased) == []
    await require_whole(database.path)
