"""Where each tile lies around a spinner. There is no drawing here.

Each arm snakes through a quarter of the room of its own: the right one goes on downward, the left
one upward, the top one to the right and the bottom one to the left. The spinner leaves the middle
only to make room for a long arm.
"""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from bot.games.dominoes.line import DOWN, FIRST, LAST, UP, Line, Run
from renderers.common.shapes import Box
from renderers.dominoes.line_layout import Lying

WIDTHS = (72, 60, 52, 44)
"""A tile's, in pixels. Narrower pips could not be counted on a phone."""
_PITCH = 4 / 3
"""From row to row. Lengths are in halves of a tile, from the middle of the spinner."""
_TURNS = {LAST: (1, 1), FIRST: (-1, -1), UP: (1, -1), DOWN: (-1, 1)}
"""The way that each arm goes across, and down."""

_Cell = tuple[float, float]


class Arm(NamedTuple):
    numbers: Run
    """From the spinner outward."""
    tiles: tuple[Lying, ...]
    end: Box
    """The free square where the next tile would join."""
    left_out: int
    """If it is set, the first of `tiles` stands for so many, for which there is no room."""


class Cross(NamedTuple):
    spinner: Box
    arms: tuple[Arm, ...]
    """In the order of the line's ends."""


def cross(line: Line, room: Box) -> Cross:
    """At the largest size that fits."""
    assert line.spinner is not None
    before = tuple((far, near) for near, far in reversed(line.tiles[: line.spinner]))
    runs = (before, line.tiles[line.spinner + 1 :], *line.arms)[: len(line.ends)]
    for width in WIDTHS:
        for centre in _centres(room, width):
            paths = [_path(way, room, centre, width, len(run)) for way, run in enumerate(runs)]
            if all(len(path) > 2 * len(run) for path, run in zip(paths, runs, strict=True)):
                return Cross(Box.around(centre, (width, 2 * width)), tuple(map(_arm, runs, paths)))
    paths = [_path(way, room, room.centre, width, len(run)) for way, run in enumerate(runs)]
    return Cross(Box.around(room.centre, (width, 2 * width)), tuple(map(_arm, runs, paths)))


def _centres(room: Box, width: int) -> list[tuple[int, int]]:
    """The nearest to the middle first. Only the smallest tiles are worth a long way from it."""
    reach = 6 if width == WIDTHS[-1] else 1
    x, y = room.centre
    steps = sorted(product(range(-reach, reach + 1), repeat=2), key=lambda s: abs(s[0]) + abs(s[1]))
    inside = room.grown(-2 * width)
    spots = ((x + across * width, y + down * width) for across, down in steps)
    return [
        (x, y)
        for x, y in spots
        if inside.left <= x <= inside.right and inside.top <= y <= inside.bottom
    ]


def _arm(run: Run, path: list[Box]) -> Arm:
    count = min(len(run), (len(path) - 1) // 2)
    tiles = tuple(map(Lying, path[: 2 * count : 2], path[1 : 2 * count : 2]))
    left_out = len(run) - count + 1 if count < len(run) else 0
    return Arm(run[len(run) - count :], tiles, path[2 * count], left_out)


def _path(way: int, room: Box, centre: tuple[int, int], width: int, tiles: int) -> list[Box]:
    """The squares of so many tiles' halves and of one more, or as many as are in the room."""
    (x, y), (across, down) = centre, _TURNS[way]
    wide = ((room.right - x) if across > 0 else (x - room.left)) / width - 0.5
    high = ((room.bottom - y) if down > 0 else (y - room.top)) / width - 0.5
    # In a tall room the top and bottom arms begin upright, so that the whole looks like a cross.
    cells = _snake(way >= UP, upright=room.height > 8 * width, wide=wide)
    squares = []
    for along, out in islice(cells, 2 * tiles + 1):
        if along > wide or out > high:
            break
        middle = x + round(across * along * width), y + round(down * out * width)
        squares.append(Box.around(middle, (width, width)))
    return squares


def _snake(from_the_tip: bool, upright: bool, wide: float) -> Iterator[_Cell]:
    """A tile stands at each bend. Later rows keep clear of the next quarter's arm."""
    x, y, heading = (0, 1.5, 1) if from_the_tip else (1, 0.0, 1)
    if from_the_tip and upright:
        yield from ((0, 1.5), (0, 2.5))
        x, y = 1, 2.5
    nearest = 1 if from_the_tip and not upright else 2
    while True:
        while nearest <= x + 2 * heading <= wide:
            yield from ((x, y), (x + heading, y))
            x += 2 * heading
        if x <= 2 and heading > 0 and y < 3:
            return
        yield from ((x, y + (_PITCH - 1) / 2), (x, y + (_PITCH + 1) / 2))
        heading, y = -heading, y + _PITCH
        x += heading
