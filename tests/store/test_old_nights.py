"""Tables that were played before there were books, or that can no longer be read."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

from bot.app import DiscordClock
from bot.club.club import Club
from bot.engine.house import House
from bot.engine.journal import Journal
from bot.engine.lobby import Lobby
from bot.store.database import Database
from tests.simulation import nights
from tests.store.test_released_databases import FIXTURES, play_out


async def check(path):
    with closing(sqlite3.connect(path)) as sqlite:
        await nights.check(
            SimpleNamespace(tally={"second sitting": 0}, clock=SimpleNamespace(set_back=0)), sqlite
        )


async def test_schema_1s_open_tables_get_books_that_play_on_and_close(tmp_path):
    database, clock = Database(Path(shutil.copy(FIXTURES[0], tmp_path / "club.db"))), DiscordClock()
    await database.open()
    lobby = Lobby(House(Journal(database, clock), None, clock, Random(0), 0))
    try:
        await check(database.path)
        async with database.transaction() as sql:
            await sql.run("UPDATE tables SET state = 'unreadable' WHERE id = 6")
        await lobby.restore()
        sessions, books = lobby.tables(), Club(database).nights.books
        server = sessions[0].server

        # Its top-up of 100 still waits for the hand to end.
        night = await books(server, [5])
        assert [(r.buy_in, r.stack) for r in night.results] == [(1000, 1022), *[(1000, 989)] * 2]
        assert (night.biggest_pot.number, night.biggest_pot.chips) == (9, 33)
        for session in sessions:
            await play_out(session)
            await session.abandon("for the night")
        await check(database.path)
        night = await books(server, range(1, 7))
        assert len(night.sittings) == 18 and all(one.ended_at for one in night.sittings)
        assert sum(one.buy_in for one in night.sittings) == 15_700
    finally:
        await lobby.stop()
        await database.close()
