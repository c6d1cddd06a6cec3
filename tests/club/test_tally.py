"""The running totals, over more play than a table could give in a test, and from old databases."""

import shutil
import sqlite3
from contextlib import closing
from itertools import accumulate
from random import Random

from bot.club.tally import MOST_POINTS, Curve
from bot.engine import tallying
from bot.store.database import Database
from tests.cogs.test_statistics import lose_a_match_by_a_substitute
from tests.store.test_released_databases import FIXTURES


def read(path, query):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query).fetchall()


async def catch_up(path):
    database = Database(path)
    await database.open()
    try:
        await tallying.catch_up(database)
    finally:
        await database.close()


def test_a_graph_stays_small_and_every_point_of_it_is_true():
    rng, curve = Random(0), Curve()
    nets = [0, *accumulate(rng.randint(-50, 50) for _ in range(1100))]
    for played, net in enumerate(nets[1:], 1):
        curve = curve.after(played, net)
        points = curve.points(played, net)
        assert min(played, MOST_POINTS // 2) < len(points) <= MOST_POINTS + 2
        assert all(nets[after] == chips for after, chips in points)
        assert (points[0], points[-1]) == ((0, 0), (played, net))


async def test_hands_from_before_there_were_tallies_are_counted_once(tmp_path):
    path = tmp_path / "club.db"
    shutil.copy(FIXTURES[0], path)
    for _ in range(2):
        await catch_up(path)
        totals = read(path, "SELECT played, net FROM tallies WHERE game = '' ORDER BY user")
        assert totals == [(5, 17), (5, 15), (5, -32)]


async def test_an_old_match_is_counted_as_it_would_have_been_then(room):
    await room.start(room.ann, room.admin, practice=True)
    await room.do(room.ann, "table close")
    await room.play((room.admin, "fold"))
    await lose_a_match_by_a_substitute(room)
    await room.env.bot.close()
    path, everything = room.settings.database, "SELECT * FROM tallies ORDER BY game, user"
    live = read(path, everything)
    read(path, "DELETE FROM tallies")
    read(path, "INSERT INTO meta VALUES ('tallied to', '0')")
    await catch_up(path)
    assert read(path, everything) == live and len(live) == 6
