import random
from itertools import combinations, pairwise

import pytest

from bot.games.dominoes.line import Line
from bot.games.tiles import TILES, is_double
from renderers.dominoes.line_layout import WIDTHS, spread
from renderers.dominoes.table import FIELD


def whole_set(rng):
    """All 28 in a line. Doubles laid at the first chance come as close together as they can."""
    while True:
        left, eager = rng.sample(TILES, 28), rng.random() < 0.5
        line = Line().with_tile(left.pop(), None)
        while fitting := [piece for piece in left if line.fits(piece)]:
            piece = max(fitting, key=lambda piece: eager and is_double(piece))
            left.remove(piece)
            line = line.with_tile(piece, rng.choice(line.fits(piece)))
        if not left:
            return line.tiles


@pytest.fixture(scope="module")
def spreads():
    rng, lines = random.Random(28), []
    for _ in range(25):
        tiles = whole_set(rng)
        for length in range(1, 29):
            lines += [Line(tiles, length - 1), Line(tiles[:length], rng.randrange(length))]
    return [(line, spread(line, FIELD)) for line in lines]


def contact(a, b):
    """The length of the edge that two boxes share."""
    across = min(a.right, b.right) - max(a.left, b.left)
    down = min(a.bottom, b.bottom) - max(a.top, b.top)
    return max(across, down) if min(across, down) == 0 else 0


def upright(lying):
    return lying.box.height > lying.box.width


def test_a_line_and_its_ends_stay_on_the_table(spreads):
    for line, (tiles, ends) in spreads:
        for box in (*(lying.box for lying in tiles), *ends):
            assert FIELD.left <= box.left and box.right <= FIELD.right, line
            assert FIELD.top <= box.top and box.bottom <= FIELD.bottom, line


def test_nothing_overlaps_and_only_neighbours_touch(spreads):
    for line, (tiles, ends) in spreads:
        boxes = [ends[0], *(lying.box for lying in tiles), ends[1]]
        for (one, a), (other, b) in combinations(enumerate(boxes), 2):
            assert not (a if other == one + 1 else a.grown(1)).overlaps(b), line


def test_matching_halves_touch_along_a_whole_side(spreads):
    for line, (tiles, ends) in spreads:
        sides = [
            (lying.box, lying.box) if one == other else lying
            for (one, other), lying in zip(line.tiles, tiles, strict=True)
        ]
        for (_, a), (b, _) in pairwise([(None, ends[0]), *sides, (ends[1], None)]):
            assert contact(a, b) == ends[0].width, line
        assert all(contact(*lying) == ends[0].width for lying in tiles)


def test_a_double_lies_squarely_across_the_tile_that_it_joined(spreads):
    for line, (tiles, _) in spreads:
        for place, (one, other) in enumerate(line.tiles):
            if one == other and place == line.lead:
                assert upright(tiles[place])
            elif one == other:
                double, joined = tiles[place], tiles[place + (1 if place < line.lead else -1)]
                assert upright(double) != upright(joined), line
                axis = 0 if upright(joined) else 1
                assert double.box.centre[axis] == joined.box.centre[axis], line


def test_a_new_tile_moves_the_others_only_all_together_or_to_make_them_smaller(spreads):
    for line, after in spreads:
        if line.lead == len(line.tiles) - 1:
            continue
        before = spread(line._replace(tiles=line.tiles[:-1]), FIELD)
        assert before.ends[0].width >= after.ends[0].width
        if before.ends[0].width == after.ends[0].width:
            pairs = zip(before.tiles, after.tiles, strict=False)
            shifts = {(a.box.left - b.box.left, a.box.top - b.box.top) for a, b in pairs}
            assert len(shifts) == 1 and shifts.pop()[0] == 0, line


def test_a_short_line_is_drawn_largest_and_none_too_small_for_a_phone(spreads):
    for line, (_, ends) in spreads:
        assert ends[0].width >= (WIDTHS[0] if len(line.tiles) <= 5 else 46), line
