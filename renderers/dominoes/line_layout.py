"""Where each tile of a line lies. There is no drawing here.

The led tile lies in the middle. One arm runs right and snakes down; the other runs left and
snakes up. A tile's place follows from those before it in its arm, so laying one moves no other
until the line outgrows its room.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.games.dominoes.line import Line
from renderers.common.shapes import Box

WIDTHS = (80, 60, 54, 48, 46)
"""A tile's, in pixels. There are few, because every tile moves when the line takes the next."""

_FOLDS = ((78, 5), (66, 6), (58, 7), (52, 8))
"""A tile's width, and the tiles that lie in a row."""
_LEAST_PITCH = 1.15
"""From row to row, beside a tile's width."""
_PLAIN = (0, 1)


class Lying(NamedTuple):
    """A tile's halves, in the line's order."""

    first: Box
    second: Box

    @property
    def box(self) -> Box:
        left, top = min(self.first.left, self.second.left), min(self.first.top, self.second.top)
        right = max(self.first.right, self.second.right)
        return Box(left, top, right - left, max(self.first.bottom, self.second.bottom) - top)


class Spread(NamedTuple):
    tiles: tuple[Lying, ...]
    ends: tuple[Box, ...]
    """The free squares where the next tiles would join."""


_Cell = tuple[int, int]
"""The centre of a half, from the middle of the led tile. A half is two steps across."""


def spread(line: Line, room: Box) -> Spread:
    """At the largest size that fits."""
    for width in WIDTHS:
        step = width // 2
        tiles, ends = _cells(line, room.width // 2 // step)
        heights = [y * step for pair in (*tiles, ends) for _, y in pair]
        top, bottom = min(heights) - step, max(heights) + step
        if bottom - top <= room.height:
            break
    across, down = room.centre
    down = min(max(down, room.top - top), room.bottom - bottom)

    def square(cell: _Cell) -> Box:
        return Box.around((across + cell[0] * step, down + cell[1] * step), (width, width))

    lying = tuple(Lying(square(first), square(second)) for first, second in tiles)
    return Spread(lying, (square(ends[0]), square(ends[1])))


def folded(line: Line, room: Box) -> Spread:
    """In close rows with the doubles lengthwise, for a room too low to `spread` it in.

    The places are fixed. The led tile takes the middle one, until an arm runs out of places and
    the whole line moves along.
    """
    count = len(line.tiles)
    paths = (_path(room, *fold) for fold in _FOLDS)
    squares = next(path for path in paths if len(path) >= 2 * count + 2)
    places = len(squares) // 2 - 1
    start = 2 * max(0, min(places // 2 - line.lead, places - count))
    first, *halves, last = squares[start : start + 2 * count + 2]
    return Spread(tuple(map(Lying, halves[::2], halves[1::2])), (first, last))


def _path(room: Box, width: int, across: int) -> list[Box]:
    """Every half's square in order, with one more at each end. A tile stands at each bend, and
    touches the row before it and the row after."""
    rows = 1 + int((room.height - width) / (width * _LEAST_PITCH))
    pitch = min((room.height - width) // (rows - 1), width * 4 // 3)
    left, top, _, _ = Box.around(
        room.centre, ((2 * across + 2) * width, width + (rows - 1) * pitch)
    )
    squares = []
    for number in range(rows):
        columns = range(2 * across + 2)
        for place, column in enumerate(columns if number % 2 else reversed(columns)):
            y = top + number * pitch
            if place == columns[0] and number > 0:
                y -= (pitch - width + 1) // 2
            elif place == columns[-1] and number < rows - 1:
                y += (pitch - width) // 2
            squares.append(Box(left + column * width, y, width, width))
    return squares


def _cells(line: Line, reach: int) -> tuple[list[tuple[_Cell, _Cell]], tuple[_Cell, _Cell]]:
    """The tiles, and the two ends."""
    led = line.tiles[line.lead]
    crosswise = led[0] == led[1]
    # An open end is marked where one more tile would begin.
    *after, (last, _) = _arm((*line.tiles[line.lead + 1 :], _PLAIN), crosswise, reach)
    *before, (first, _) = _arm((*line.tiles[: line.lead][::-1], _PLAIN), crosswise, reach)
    lead = ((0, -1), (0, 1)) if crosswise else ((-1, 0), (1, 0))
    turned = [(_opposite(far), _opposite(near)) for near, far in reversed(before)]
    return [*turned, lead, *after], (_opposite(first), last)


def _opposite(cell: _Cell) -> _Cell:
    return -cell[0], -cell[1]


def _arm(
    tiles: Sequence[tuple[int, int]], after_double: bool, reach: int
) -> Iterator[tuple[_Cell, _Cell]]:
    """Each tile's near half and far half, no more than `reach` steps to either side.

    A double lies across the tile that it joins. At a corner, the next leaves from its end.
    """
    # The open half, or the middle of an open double.
    x, y = (0 if after_double else 1), 0
    heading, falling, dropped = 1, False, False
    for one, other in tiles:
        double = one == other
        if falling:
            falling, heading = False, -heading
            if double:
                near, far = (x - heading, y + 2), (x + heading, y + 2)
            elif dropped:
                near, far = (x + 2 * heading, y), (x + 4 * heading, y)
            else:
                near, far = (x, y + 2), (x + 2 * heading, y + 2)
            (x, y), after_double = far, False
        elif double:
            x, after_double = x + 2 * heading, True
            near, far = (x, y - 1), (x, y + 1)
        # Past the tile there must be room for a double, and one more that juts from the corner.
        elif x * heading + 8 <= reach:
            near, far = (x + 2 * heading, y), (x + 4 * heading, y)
            (x, y), after_double = far, False
        else:
            # From a double's end it hangs lower, so the next row can start at its side.
            falling, dropped = True, after_double
            y += 5 if dropped else 4
            near, far = (x, y - 2), (x, y)
        yield near, far
