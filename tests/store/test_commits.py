"""A transaction raises if, and only if, it left nothing behind."""

from contextlib import nullcontext

import pytest

from bot.store.database import Database, Sql, StoreError


@pytest.mark.parametrize("lands", [True, False])
async def test_a_commit_that_reports_failure_is_judged_by_what_is_on_disk(
    tmp_path, monkeypatch, lands
):
    run = Sql.run

    async def failing(sql, statement, *values):
        if lands or statement != "COMMIT":
            await run(sql, statement, *values)
        if statement == "COMMIT":
            raise StoreError("disk I/O error")

    database = Database(tmp_path / "club.db")
    await database.open()
    try:
        async with database.transaction() as sql:
            await sql.run("INSERT INTO clubs (server, default_stakes) VALUES (1, 'default')")
        monkeypatch.setattr(Sql, "run", failing)
        with nullcontext() if lands else pytest.raises(StoreError):
            async with database.transaction() as sql:
                await sql.run("INSERT INTO clubs (server, default_stakes) VALUES (2, 'default')")
        assert await database.reader.value("SELECT count(*) FROM clubs") == 1 + lands
    finally:
        await database.close()
