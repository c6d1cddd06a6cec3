import json
import re
import shutil
import sqlite3
import tracemalloc
from contextlib import closing
from importlib.resources import files

import aiosqlite
import pytest

from bot.store.database import Database, StoreError
from bot.store.migrations import SCHEMA_VERSION
from bot.store.migrations.migration import Migration
from tests.store.schema_7 import DATABASE


def schema(connection):
    """Each statement's words and signs, without its comments or layout."""
    rows = connection.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {name: re.findall(r"\w+|\S", re.sub(r"--.*", "", sql)) for name, sql in rows}


def look(path, at):
    with closing(sqlite3.connect(path)) as connection:
        return at(connection)


def version(connection):
    return connection.execute("PRAGMA user_version").fetchone()[0]


def contents(connection):
    return version(connection), list(connection.iterdump())


async def open_and_close(path):
    database = Database(path)
    await database.open()
    await database.close()


@pytest.fixture
def released(tmp_path):
    return shutil.copyfile(DATABASE, tmp_path / "club.db")


def test_the_first_script_gives_exactly_the_schema_of_the_first_release(released):
    with closing(sqlite3.connect(":memory:")) as new:
        new.executescript((files("bot.store.migrations") / "schema_7.sql").read_text())
        assert schema(new) == look(released, schema)


async def test_a_new_database_and_a_migrated_one_have_the_same_schema(released, tmp_path):
    for path in (released, tmp_path / "new.db"):
        await open_and_close(path)
        assert look(path, version) == SCHEMA_VERSION
    assert look(released, schema) == look(tmp_path / "new.db", schema)


async def test_a_database_is_copied_before_it_is_migrated_and_is_migrated_once(released, tmp_path):
    def but_for_live_cards(connection):
        live = re.compile(r"""INSERT INTO "(moves"|hands" VALUES\((\d+,){4}'(open|void)')""")
        return version(connection), [row for row in connection.iterdump() if not live.match(row)]

    before = look(released, but_for_live_cards)
    for _ in range(2):
        await open_and_close(released)
    (copy,) = tmp_path.glob("*.schema-*")
    assert (copy.name, look(copy, but_for_live_cards)) == ("club.db.schema-7", before)


async def test_a_migration_that_fails_in_its_last_step_changes_nothing(released):
    fault = "CREATE TRIGGER fault BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'planted'); END"
    look(released, lambda connection: connection.execute(fault))
    before = look(released, contents)
    with pytest.raises(StoreError, match=r"club\.db: planted"):
        await open_and_close(released)
    assert look(released, contents) == before


@pytest.fixture
async def migration():
    async with aiosqlite.connect(":memory:", isolation_level=None) as connection:
        yield Migration(connection)


async def test_a_script_keeps_its_transaction_and_may_have_semicolons_anywhere(migration):
    await migration.script(
        """CREATE TABLE notes (text); -- one; two
        CREATE TRIGGER echo AFTER INSERT ON notes BEGIN UPDATE notes SET text = text || ';'; END;
        BEGIN"""
    )
    await migration.script("INSERT INTO notes VALUES ('a;b') -- the end")
    assert await migration.run("SELECT * FROM notes") == [("a;b;",)]
    await migration.script("ROLLBACK")
    assert await migration.run("SELECT * FROM notes") == []


async def test_a_script_with_an_unfinished_statement_fails(migration):
    with pytest.raises(sqlite3.Error):
        await migration.script("SELECT 1; SELECT 'open")


@pytest.mark.parametrize("ending", [")", ", PRIMARY KEY (b, a)) WITHOUT ROWID"])
async def test_each_chosen_row_is_rewritten_once_with_few_in_memory(migration, ending):
    await migration.script(f"CREATE TABLE notes (a, b, body {ending}")
    await migration.run(
        "WITH RECURSIVE n(a) AS (SELECT 0 UNION ALL SELECT a + 1 FROM n WHERE a < 4999)"
        " INSERT INTO notes SELECT a, a % 7, json_array(hex(zeroblob(2000)), a) FROM n"
    )
    tracemalloc.start()
    try:
        await migration.rewrite("notes", "body", lambda old: [*old, old[1]], where="b = 0 OR b > 1")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5000 * 4000 / 4
    for a, b, body in await migration.run("SELECT * FROM notes"):
        assert json.loads(body)[1:] == ([a] if b == 1 else [a, a])


async def test_a_row_that_is_not_json_is_left_as_it_is(migration):
    await migration.script(
        "CREATE TABLE notes (body);"
        """INSERT INTO notes VALUES (NULL), (''), ('{"cut'), (CAST(x'22ff22' AS TEXT)), ('"é"')"""
    )
    await migration.rewrite("notes", "body", lambda old: {"was": old})
    rows = await migration.run("SELECT CAST(body AS BLOB) FROM notes")
    assert rows == [(None,), (b"",), (b'{"cut',), (b'"\xff"',), ('{"was":"é"}'.encode(),)]


async def test_a_row_that_a_step_does_not_expect_fails_the_migration_by_name(migration):
    await migration.script("CREATE TABLE notes (body); INSERT INTO notes VALUES ('[1]'), ('[]')")
    with pytest.raises(sqlite3.Error, match=r"notes\.body cannot be migrated in row 2"):
        await migration.rewrite("notes", "body", lambda old: old[0])
