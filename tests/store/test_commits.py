"""A transaction raises if, and only if, it left nothing behind. Several may share a COMMIT."""

import asyncio

import pytest

from bot.store.database import Database, Sql, StoreError


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "club.db")
    await database.open()
    yield database
    await database.close()


async def add(database, server, then=None):
    async with database.transaction() as sql:
        await sql.run("INSERT INTO clubs (server, default_stakes) VALUES (?, 'default')", server)
        if then:
            await then(sql)
    assert server in await servers(database), "It returned before its commit."


async def servers(database):
    return await database.reader.column("SELECT server FROM clubs ORDER BY server")


async def outcomes(*transactions):
    results = await asyncio.gather(*transactions, return_exceptions=True)
    return [result and type(result) for result in results]


async def refuse(sql):
    raise LookupError


async def lose_the_transaction(sql):
    """As SQLite may do on a full disk, it rolls back everything by itself."""
    await sql.run("INSERT OR ROLLBACK INTO meta VALUES ('claim', '')")


async def test_transactions_that_wait_together_share_one_commit(database):
    statements = []
    async with database.exclusive() as sql:
        await sql.connection.set_trace_callback(statements.append)
    assert await outcomes(*(add(database, server) for server in range(20))) == [None] * 20
    assert statements.count("COMMIT") == 1


@pytest.mark.parametrize("refused", [0, 1, 2])
async def test_a_refusal_undoes_only_its_own_transaction(database, refused):
    together = [add(database, n, refuse if n == refused else None) for n in range(3)]
    assert await outcomes(*together) == [LookupError if n == refused else None for n in range(3)]
    assert await servers(database) == [n for n in range(3) if n != refused]


async def test_all_who_lose_their_writes_with_a_neighbour_are_told(database):
    together = add(database, 1), add(database, 2, lose_the_transaction), add(database, 3)
    assert await outcomes(*together) == [StoreError, StoreError, None]
    assert await servers(database) == [3]


@pytest.mark.parametrize("cancelled", ["the first, waiting", "in its block", "the last, queued"])
async def test_a_cancelled_transaction_keeps_no_other_from_its_commit(database, cancelled):
    victim = ["the first, waiting", "in its block", "the last, queued"].index(cancelled)

    async def cancel(sql):
        tasks[victim].cancel()
        await sql.run("SELECT 1")

    tasks = [asyncio.create_task(add(database, n, cancel if n == 1 else None)) for n in range(3)]
    ended = await outcomes(*tasks)
    assert ended == [asyncio.CancelledError if n == victim else None for n in range(3)]
    # The first had finished its block, as one that is cancelled during its COMMIT has.
    assert await servers(database) == [n for n in range(3) if n != victim or n == 0]


async def test_whoever_wants_the_writer_alone_finds_no_transaction_open(database):
    async def alone():
        async with database.exclusive() as sql:
            assert not sql.connection.in_transaction
            assert await servers(database) == [1]

    assert await outcomes(add(database, 1), alone(), add(database, 2)) == [None] * 3


@pytest.mark.parametrize("lands", [True, False])
async def test_a_commit_that_reports_failure_is_judged_by_what_is_on_disk(
    database, monkeypatch, lands
):
    run = Sql.run

    async def failing(sql, statement, *values):
        if lands or statement != "COMMIT":
            await run(sql, statement, *values)
        if statement == "COMMIT":
            raise StoreError("disk I/O error")

    await add(database, 1)
    monkeypatch.setattr(Sql, "run", failing)
    assert await outcomes(add(database, 2), add(database, 3)) == [None if lands else StoreError] * 2
    assert await servers(database) == ([1, 2, 3] if lands else [1])
