"""The running totals, over more play than a table could give in a test, and from old databases."""

from itertools import accumulate
from random import Random

from bot.club import totals
from bot.club.totals import MOST_POINTS, Counts, Curve, Result
from bot.store import codec, tallies
from bot.store.database import Database


def test_a_graph_stays_small_and_every_point_of_it_is_true():
    rng, curve = Random(0), Curve()
    nets = [0, *accumulate(rng.randint(-50, 50) for _ in range(1100))]
    for played, net in enumerate(nets[1:], 1):
        curve = curve.passing((played - 1, nets[played - 1])).after(played, net)
        points = curve.points(played, net)
        assert min(played, MOST_POINTS // 2) < len(points) <= MOST_POINTS + 4
        assert all(nets[after] == chips for after, chips in points)
        assert (points[0], points[-1]) == ((0, 0), (played, net))


async def test_a_graph_keeps_a_brief_peak_and_trough_but_not_one_that_was_undone(tmp_path):
    wins = [1] * 300
    wins[100:102], wins[200:202] = (5000, -5000), (-7000, 7000)
    database = Database(tmp_path / "club.db")
    await database.open()
    try:
        async with database.transaction() as sql:
            await sql.run("INSERT INTO clubs (server, default_stakes) VALUES (1, '')")
            for chips in (*wins, 9000):
                await totals.add(sql, 1, "holdem", [Result(7, Counts(hands=1), chips)], 0)
            await totals.correct(sql, 1, "holdem", Result(7, Counts(hands=-1), -9000), -1, 301, 0)
            (row,) = await tallies.get(sql, 1, ["holdem"], [7])
    finally:
        await database.close()
    points = codec.load(Curve, row.curve).points(row.played, row.net)
    assert {(101, 5100), (201, -6802)} < set(points) and points[-1] == (300, 296)
    assert points == tuple(sorted(points))
