import random
from itertools import accumulate

import pytest

from renderers.club.graph import SIZE, Graph, Series, graph_parts
from renderers.common import palette
from tests.renderers.looking import assert_parts_apart, holds, of_kind

NAMES = ("Ann", "W" * 32, "山田太郎", "Борис", "Cy", "Dee 🎲", "Eve", "Finn", "Gus", "Hal")


def walk(seed, steps, stride):
    rng = random.Random(seed)
    return tuple(enumerate(accumulate(rng.randint(-stride, stride) for _ in range(steps))))


def graph(*paths):
    lines = (Series(name, "user", path) for name, path in zip(NAMES, paths, strict=False))
    return Graph("Winnings " * 9, "This season " * 9, tuple(lines))


GRAPHS = {
    "empty": graph(),
    "point": graph(((7, -40),)),
    "flat": graph(*[((0, 0), (9, 0))] * 10),
    "long": graph(walk(1, 4000, 90)),
    "full": graph(*(walk(seed, 60 - 4 * seed, 200) for seed in range(10))),
    "vast": graph(((0, 0), (1, 10**12)), *[((0, 0), (1, -(10**12)))] * 9),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_every_line_has_a_label_in_the_order_of_its_end_and_no_lettering_covers_another(name):
    _, parts = graph_parts(GRAPHS[name])
    assert_parts_apart(parts, SIZE)
    ends = [line.points[-1][1] for line in GRAPHS[name].lines]
    tops = [label.box.top for label in of_kind(parts, "label")]
    downward = [end for _, end in sorted(zip(tops, ends, strict=True))]
    assert downward == sorted(ends, reverse=True)


def test_one_hands_peak_among_thousands_is_drawn():
    ground, parts = graph_parts(graph(tuple((x, 700 * (x == 1234)) for x in range(5000))))
    top = of_kind(parts, "level")[-1].box
    assert holds(ground.crop((0, top.top, SIZE[0], top.bottom)), palette.GOLD)
