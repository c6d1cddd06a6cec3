"""The running totals, over more play than a table could give in a test, and from old databases."""

from itertools import accumulate
from random import Random

from bot.club.totals import MOST_POINTS, Curve


def test_a_graph_stays_small_and_every_point_of_it_is_true():
    rng, curve = Random(0), Curve()
    nets = [0, *accumulate(rng.randint(-50, 50) for _ in range(1100))]
    for played, net in enumerate(nets[1:], 1):
        curve = curve.after(played, net)
        points = curve.points(played, net)
        assert min(played, MOST_POINTS // 2) < len(points) <= MOST_POINTS + 2
        assert all(nets[after] == chips for after, chips in points)
        assert (points[0], points[-1]) == ((0, 0), (played, net))
