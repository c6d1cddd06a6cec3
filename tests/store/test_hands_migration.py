"""The upgrade of stored hands, where the database is large, damaged or interrupted."""

import logging
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store import codec, hands
from bot.store.database import Database
from tests.store.schema_7 import DATABASE


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(DATABASE, tmp_path / "club.db")


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


async def upgrade(path):
    database = Database(path)
    await database.open()
    await database.close()


async def test_a_long_upgrade_says_how_far_it_has_come(path, caplog):
    query(
        path,
        """INSERT INTO hands WITH RECURSIVE n(i) AS (
            SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 5999
        ) SELECT NULL, 1, i, 1, 'void', '', NULL, 0 FROM n""",
    )
    with caplog.at_level(logging.INFO, "bot"):
        await upgrade(path)
    assert "5000 of 5179 hands are done" in caplog.text


async def test_a_damaged_hand_stays_unreadable_and_costs_no_other(path):
    ((first, second),) = query(path, "SELECT min(id), max(id) FROM hands WHERE facts IS NOT NULL")
    query(path, f"UPDATE hands SET deal = substr(deal, 1, 900) WHERE id = {first}")
    query(path, f"UPDATE hands SET facts = CAST(x'22ff' AS TEXT) WHERE id = {second}")
    await upgrade(path)
    unreadable = set()
    for key, players, deal, facts in query(
        path, "SELECT id, players, deal, facts FROM hands WHERE status = 'finished'"
    ):
        try:
            assert codec.load_deal(deal, players).deck and codec.load_facts(facts)
        except ValueError:
            unreadable.add(key)
    assert unreadable == {first, second}


async def test_an_open_hand_whose_deck_a_backup_left_out_is_withdrawn(path):
    emptied = "json_replace(deal, '$.deck', json('[]'), '$.salts', json('[]'))"
    query(path, f"UPDATE hands SET deal = {emptied} WHERE status = 'open'")
    database = Database(path)
    await database.open()
    try:
        (hand, *_) = query(path, "SELECT server, number FROM hands WHERE status = 'open'")
        with pytest.raises(hands.Withdrawn):
            await hands.read_open(database.reader, database.key, *hand)
    finally:
        await database.close()


async def test_a_rebuilding_that_a_reader_holds_up_is_finished_at_the_next_start(path):
    due = "SELECT count(*) FROM meta WHERE key = 'rebuild due'"
    query(path, "PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute(due).fetchall()
        await upgrade(path)
    assert query(path, due) == [(1,)]
    await upgrade(path)
    assert query(path, due) == [(0,)] and b'"salts"' not in path.read_bytes()
