"""Where everything goes, for each number of other players."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from renderers.common.shapes import Box, Size

WIDTH = 960
SMALLEST_TEXT = 30
"""The picture is read at 302 px."""
LINE = 36
BUTTON = 42
MARGIN = 8

_MIDDLE = WIDTH // 2
_MOST_AT_A_SHORT_TABLE = 6
_MOST_IN_ONE_ROW = 3
_BAR = 116
_STATUS = 52
_BETWEEN_SIDES = 464
_AT_EACH_SIDE = {4: 1, 5: 2, 6: 2, 7: 2, 8: 3, 9: 3}


class SeatShape(NamedTuple):
    """A plate, and beneath it a tray for the last move or the pieces that are shown."""

    width: int
    plate: int
    tray: int
    text: int
    """The size of the largest."""

    @property
    def size(self) -> Size:
        return self.width, self.plate + self.tray


_NARROW = SeatShape(232, 76, 72, 32)
_WIDTHS_IN_ONE_ROW = {1: 380, 2: 360, 3: 308}


@dataclass(frozen=True, slots=True)
class Layout:
    size: Size
    table: Box
    shape: SeatShape
    seats: tuple[Box, ...]
    """Clockwise from the viewer's left."""
    middle: Box
    status: Box
    """The viewer's own move, or that it is their turn."""
    pieces: Box
    """The most that the viewer's own may take. They stand on the bar."""
    bar: Box

    @property
    def is_wide(self) -> bool:
        """Nobody sits beside the middle."""
        return self.middle.width > _BETWEEN_SIDES


def height_for(dealt: int) -> int:
    """Those who sit down or leave during a hand do not change it, so its buttons stay put."""
    return 720 if dealt <= _MOST_AT_A_SHORT_TABLE else 800


@lru_cache(maxsize=64)
def layout_for(others: int, height: int, has_board: bool = True) -> Layout:
    bar = Box(0, height - _BAR, WIDTH, _BAR)
    pieces = Box(_MIDDLE - _BETWEEN_SIDES // 2, height - 216, _BETWEEN_SIDES, 204)
    if others <= _MOST_IN_ONE_ROW:
        # Tiles are tall, and their hand is named beneath them.
        shape = SeatShape(_WIDTHS_IN_ONE_ROW[others], 88, 88 if has_board else 156, 38)
        seats, across = tuple(_top_row(others, shape)), WIDTH - 200
    else:
        shape, beside = _NARROW, _AT_EACH_SIDE[others]
        top = list(_top_row(others - 2 * beside, shape))
        left = list(_left_side(beside, top[0], bar.top))
        right = [box._replace(left=WIDTH - box.right) for box in left]
        seats, across = (*reversed(left), *top, *right), _BETWEEN_SIDES
    edge = _MIDDLE - across // 2
    status = Box(edge, pieces.top - _STATUS - 6, across, _STATUS)
    start = MARGIN + shape.size[1] + 2
    middle = Box(edge, start, across, status.top - start - 2)
    table = Box(20, 36, WIDTH - 40, height + 300)
    return Layout((WIDTH, height), table, shape, seats, middle, status, pieces, bar)


def _top_row(count: int, shape: SeatShape) -> Iterator[Box]:
    step = shape.width + (10 if count > 2 else 72)
    for place in range(count):
        centre = _MIDDLE + round((place - (count - 1) / 2) * step)
        yield Box(centre - shape.width // 2, MARGIN, *shape.size)


def _left_side(count: int, corner: Box, bottom: int) -> Iterator[Box]:
    """From the top down. `corner` is the first seat of the top row."""
    width, height = _NARROW.size
    top = corner.bottom if corner.left < MARGIN + width + 100 else corner.centre[1]
    share = (bottom - top) / count
    for place in range(count):
        yield Box(MARGIN, round(top + share * place + (share - height) / 2), width, height)


@lru_cache(maxsize=64)
def dead_button(layout: Layout, after: int) -> Box:
    """The free spot nearest to halfway between two places, of which the viewer's is 0."""
    places = (layout.pieces, *layout.seats)
    (x, y), (next_x, next_y) = places[after].centre, places[(after + 1) % len(places)].centre
    halfway = (x + next_x) / 2, (y + next_y) / 2
    taken = (*places, layout.middle, layout.status, layout.bar)
    grid = product(range(24, WIDTH - 23, 8), range(24, layout.bar.top, 8))
    nearest = sorted(grid, key=lambda spot: math.dist(spot, halfway))
    spots = (Box.around(spot, (BUTTON, BUTTON)) for spot in nearest)
    return next(spot for spot in spots if not any(map(spot.overlaps, taken)))
