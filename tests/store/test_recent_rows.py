"""The reader keeps a few kinds of row, and must never give one that a commit has outdated."""

import asyncio
import re
from typing import get_args

import pytest

from bot.store import clubs
from bot.store.database import Database
from bot.store.recent_rows import Table


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    async with database.transaction() as sql:
        await clubs.add_club(sql, 1, "micro")
        await clubs.put_settings(sql, 1, "0")
    yield database
    await database.close()


async def test_a_row_is_read_once_until_its_table_is_written(database):
    statements = []
    await database.reader.connection.set_trace_callback(statements.append)
    assert [await clubs.settings(database.reader, 1) for _ in range(3)] == ["0"] * 3
    async with database.transaction() as sql:
        await clubs.put_note(sql, "another", "table")
    assert await clubs.settings(database.reader, 1) == "0"
    assert len(statements) == 1

    async with database.transaction() as sql:
        await clubs.put_settings(sql, 1, "1")
        assert await clubs.settings(database.reader, 1) == "0"
        assert await clubs.settings(sql, 1) == "1"
    assert await clubs.settings(database.reader, 1) == "1"

    async with database.exclusive() as sql:
        await sql.run("DELETE FROM clubs")
    assert await clubs.settings(database.reader, 1) is None


async def test_a_read_that_a_commit_overtakes_is_not_kept(database):
    query = "SELECT charter, held() FROM clubs"
    loop, reading, committed = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()

    def held():
        loop.call_soon_threadsafe(reading.set)
        return asyncio.run_coroutine_threadsafe(committed.wait(), loop).result()

    await database.reader.connection.create_function("held", 0, held)
    slow = asyncio.create_task(database.reader.cached_row("clubs", query))
    await reading.wait()
    async with database.transaction() as sql:
        await clubs.put_settings(sql, 1, "1")
    committed.set()

    assert (await slow)[0] == "0"
    assert (await database.reader.cached_row("clubs", query))[0] == "1"


async def test_no_trigger_or_cascade_writes_to_those_tables_unseen(database):
    triggers = await database.reader.column("SELECT sql FROM sqlite_schema WHERE type = 'trigger'")
    written = r"(INTO|UPDATE|DELETE FROM) "
    assert any(re.search(written + "accounts", trigger) for trigger in triggers)
    for table in get_args(Table):
        assert not [trigger for trigger in triggers if re.search(written + table, trigger)]
        actions = "SELECT on_update, on_delete FROM pragma_foreign_key_list(?)"
        assert set(await database.reader.rows(actions, table)) <= {("NO ACTION", "NO ACTION")}
