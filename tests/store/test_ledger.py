import sqlite3
from contextlib import closing

import pytest

from bot.store import ledger
from bot.store.audit import audit
from bot.store.database import Database, StoreError
from bot.store.migrations import SCHEMA_VERSION

HOUSE, ANN, SEAT = ledger.house(1), ledger.bankroll(1, 2), ledger.seat(1, 3, 2)
GRANT = ledger.Transfer("grant", HOUSE, ANN, 100, "grant")


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    yield database
    await database.close()


async def post(database, *transfers):
    async with database.transaction() as sql:
        await ledger.post_all(sql, transfers, 0)


async def test_a_transfer_made_twice_pays_once(database):
    await post(database, GRANT, GRANT)
    await post(database, GRANT)
    assert [await ledger.balance(database.reader, a) for a in (HOUSE, ANN)] == [-100, 100]


async def test_a_transfer_can_spend_only_what_those_before_it_brought(database):
    buy = ledger.Transfer("buy", ANN, SEAT, 100, "buy-in")
    with pytest.raises(ledger.Overdrawn):
        await post(database, buy, GRANT)
    await post(database, GRANT, buy)
    assert [await ledger.balance(database.reader, a) for a in (ANN, SEAT)] == [0, 100]


async def test_more_transfers_than_fit_one_statement_are_all_posted(database):
    members = [ledger.bankroll(1, user) for user in range(1, 8001)]
    await post(database, *(GRANT._replace(key=str(to.user), target=to) for to in members))
    assert await ledger.balance(database.reader, HOUSE) == -800_000
    assert await ledger.balance(database.reader, members[-1]) == 100


async def test_a_key_cannot_be_used_for_another_transfer(database):
    with pytest.raises(ledger.KeyReused):
        await post(database, GRANT, GRANT._replace(amount=5))


async def test_only_the_house_goes_negative_and_a_failed_transaction_leaves_nothing(database):
    with pytest.raises(ledger.Overdrawn):
        await post(database, GRANT, ledger.Transfer("buy", ANN, SEAT, 101, "buy-in"))
    assert await ledger.balance(database.reader, ANN) == 0


@pytest.mark.parametrize("statement", ["UPDATE transfers SET amount = 1", "DELETE FROM transfers"])
async def test_the_ledger_is_append_only(database, statement):
    await post(database, GRANT)
    with pytest.raises(StoreError, match="append-only"):
        async with database.transaction() as sql:
            await sql.run(statement)


async def test_a_reader_never_sees_half_a_transaction(database):
    async with database.transaction() as sql:
        await ledger.post_all(sql, [GRANT], 0)
        assert await ledger.balance(database.reader, ANN) == 0


async def test_commits_are_durable(database):
    async with database.transaction() as sql:
        modes = [await sql.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous")]
    assert modes == ["wal", 2]


async def test_the_audit_finds_chips_in_a_seat_that_no_table_knows_of(database):
    await post(database, GRANT, ledger.Transfer("buy", ANN, SEAT, 40, "buy-in"))
    assert (await audit(database.path)).faults == (
        "At table 3, user 2 has 0 chips on the table and 40 in the ledger.",
    )


async def test_one_process_owns_a_database(database):
    with pytest.raises(StoreError, match="another Homegame process"):
        await Database(database.path).open()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA user_version = {SCHEMA_VERSION + 1}", "newer Homegame"),
        ("PRAGMA user_version = 6", "other.db has schema 6, which is older than any release"),
        ("CREATE TABLE recipes (name)", "not a Homegame database"),
    ],
)
async def test_a_database_that_is_not_ours_to_use_is_left_as_it_was(tmp_path, script, cause):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        await Database(path).open()
    assert path.read_bytes() == before
