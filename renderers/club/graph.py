"""A line graph of chips. Each line leads to its owner's name, so colour is never needed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby, pairwise

from PIL import Image, ImageDraw

from bot.table.player import Player
from bot.text.phrases import number
from renderers.common import palette
from renderers.common.palette import Colour
from renderers.common.picture import Picture, PicturePart, encode, ending_at, painted, starting_at
from renderers.common.shapes import Box
from renderers.common.text import abbreviated, fitted, legible, letters, name_of, width

SIZE = (960, 720)
MOST_LINES = 10

_MARGIN = 20
_TOP, _BOTTOM = 146, 644
_LETTERS = 30
_LABEL_PITCH = 44
_NAME_ROOM = 170
_LEAD = 52
"""Between the plot and the labels, where a line's end is led to its label."""
_OVERSAMPLE = 2
_COLOURS: tuple[Colour, ...] = (
    palette.GOLD,
    palette.TURN,
    palette.PALE_RED,
    (112, 226, 130),
    (196, 156, 255),
    palette.WHITE,
    (255, 158, 66),
    (122, 158, 255),
    (255, 150, 216),
    (196, 210, 120),
)

Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    username: str
    points: tuple[tuple[float, int], ...]
    """From left to right."""
    breaks: tuple[int, ...] = ()
    """The places of points that are not joined to the one before."""


@dataclass(frozen=True, slots=True)
class Graph:
    title: str
    subtitle: str
    lines: tuple[Series, ...]
    """Only the first `MOST_LINES` are drawn."""
    ends: tuple[str, str] | None = None
    """Written under the left and right of the plot, in place of the numbers."""
    signed: bool = True
    """Whether a line's last value has a plus sign, as winnings do and stacks do not."""


@dataclass(frozen=True, slots=True)
class _Plot:
    box: Box
    across: tuple[float, float]
    levels: range

    def height_of(self, chips: int) -> float:
        low, high = self.levels[0], self.levels[-1]
        return self.box.bottom - self.box.height * (chips - low) / (high - low)

    def spot(self, point: tuple[float, int]) -> Spot:
        first, last = self.across
        along = (point[0] - first) / (last - first) if last > first else 0.5
        return self.box.left + self.box.width * along, self.height_of(point[1])


def draw_graph(graph: Graph) -> Picture:
    return encode(painted(*graph_parts(graph)))


def graph_parts(graph: Graph) -> tuple[Image.Image, list[PicturePart]]:
    """The plot, and the lettering that goes round it."""
    lines = [line for line in graph.lines if line.points][:MOST_LINES]
    points = [point for line in lines for point in line.points] or [(0, 0)]
    levels = _levels(min(y for _, y in points), max(y for _, y in points))
    marks = [letters(_value(level), 28, palette.FADED, "Medium") for level in levels]
    labels = _labels(lines, graph.signed)
    left = _MARGIN + max(mark.width for mark in marks) + 16
    labels_left = SIZE[0] - _MARGIN - max((label.width for label in labels), default=0)
    box = Box(left, _TOP, labels_left - _LEAD - left, _BOTTOM - _TOP)
    plot = _Plot(box, (min(x for x, _ in points), max(x for x, _ in points)), levels)
    heights = _spread([plot.height_of(line.points[-1][1]) for line in lines])

    parts = [*_headings(graph), *_feet(graph, plot)]
    for mark, level in zip(marks, levels, strict=True):
        parts.append(ending_at("level", mark, left - 16, plot.height_of(level)))
    for label, height in zip(labels, heights, strict=True):
        parts.append(starting_at("label", label, labels_left, height))
    return _ground(plot, lines, heights), parts


def _levels(least: int, most: int) -> range:
    """A few round numbers, zero among them, that take in every value."""
    least, most = min(least, 0), max(most, 0)
    if least == most:
        return range(-1, 2)
    steps = (figure * 10**power for power in count() for figure in (1, 2, 5))
    step = next(step for step in steps if -(-most // step) - least // step <= 7)
    return range(least // step * step, most + step, step)


def _value(chips: int, signed: bool = False, in_full_below: int = 0) -> str:
    figures = number(abs(chips)) if abs(chips) < in_full_below else abbreviated(abs(chips))
    sign = "−" if chips < 0 else "+" if signed and chips else ""
    return sign + figures


def _labels(lines: Sequence[Series], signed: bool) -> list[Image.Image]:
    """Names in one column and last values in another. A lone line may have no name."""
    names = [
        name_of(Player(0, line.name, line.username)) if line.name or line.username else ""
        for line in lines
    ]
    values = [_value(line.points[-1][1], signed, in_full_below=100_000) for line in lines]
    name_room = min(max((width(name, _LETTERS) for name in names if name), default=0), _NAME_ROOM)
    value_room = max((width(value, _LETTERS) for value in values), default=0)
    labels = []
    for name, value, colour in zip(names, values, _COLOURS, strict=False):
        label = Image.new("RGBA", (name_room + 22 * bool(name_room) + value_room, 36))
        if name:
            written = fitted([name], range(28, _LETTERS + 1), name_room, colour)
            label.paste(written, (0, (label.height - written.height) // 2))
        figure = letters(value, _LETTERS, colour)
        label.paste(figure, (label.width - figure.width, 0))
        labels.append(label)
    return labels


def _spread(wanted: Sequence[float]) -> list[float]:
    """Heights in the same order, a label apart, and as near to those wanted as can be."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    runs: list[list[float]] = []

    def top(run: list[float]) -> float:
        reach = (len(run) - 1) * _LABEL_PITCH
        return max(_TOP, min(sum(run) / len(run) - reach / 2, _BOTTOM - reach))

    for place in order:
        runs.append([wanted[place]])
        while len(runs) > 1 and top(runs[-2]) + len(runs[-2]) * _LABEL_PITCH > top(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    heights = (top(run) + step * _LABEL_PITCH for run in runs for step in range(len(run)))
    return [height for _, height in sorted(zip(order, heights, strict=True))]


def _headings(graph: Graph) -> Iterator[PicturePart]:
    room = SIZE[0] - 2 * _MARGIN
    if title := legible(graph.title):
        written = fitted([title], range(34, 45, 2), room, palette.WHITE)
        yield starting_at("title", written, _MARGIN, 42)
    if subtitle := legible(graph.subtitle):
        written = fitted([subtitle], range(28, 31), room, palette.SILVER, "Medium")
        yield starting_at("subtitle", written, _MARGIN, 92)


def _feet(graph: Graph, plot: _Plot) -> Iterator[PicturePart]:
    box, (first, last) = plot.box, plot.across
    words = graph.ends or (number(round(first)), number(round(last)))
    for text, along in zip(words, (0, 1), strict=True) if last > first else [(words[1], 0.5)]:
        if text := legible(text):
            foot = fitted([text], range(28, 29), box.width // 2 - 8, palette.FADED, "Medium")
            left = box.left + round((box.width - foot.width) * along)
            yield starting_at("foot", foot, left, _BOTTOM + 42)


def _ground(plot: _Plot, lines: Sequence[Series], heights: Sequence[float]) -> Image.Image:
    canvas = Image.new("RGB", (SIZE[0] * _OVERSAMPLE, SIZE[1] * _OVERSAMPLE), palette.ROOM)
    draw, box = ImageDraw.Draw(canvas), plot.box

    def stroke(spots: Sequence[Spot], colour: Colour, thickness: int) -> None:
        large = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in spots]
        draw.line(large, colour, thickness * _OVERSAMPLE, joint="curve")

    def dot(spot: Spot, colour: Colour, radius: float) -> None:
        draw.circle((spot[0] * _OVERSAMPLE, spot[1] * _OVERSAMPLE), radius * _OVERSAMPLE, colour)

    for level in plot.levels:
        rule = [(box.left, plot.height_of(level)), (box.right, plot.height_of(level))]
        stroke(rule, palette.FADED_EDGE if level else palette.FADED, 2 if level else 3)
    drawn = list(zip(lines, heights, _COLOURS, strict=False))[::-1]
    for line, _, colour in drawn:
        for start, stop in pairwise((0, *line.breaks, len(line.points))):
            spots = _thinned([plot.spot(point) for point in line.points[start:stop]])
            stroke(spots, colour, 5 if len(lines) <= 4 else 4)
            for spot in spots[:1] + spots[-1:]:
                dot(spot, colour, 4)
    for line, height, colour in drawn:
        x, y = plot.spot(line.points[-1])
        for along in range(round(x), box.right, 14):
            dot((along, y), colour, 2.5)
        label = box.right + _LEAD
        stroke([(box.right, y), (label - 20, height), (label - 8, height)], colour, 3)
        dot((x, y), colour, 8)
    return canvas.reduce(_OVERSAMPLE)


def _thinned(spots: Sequence[Spot]) -> list[Spot]:
    """The ends, and the highest and lowest in every few pixels: no peak is lost."""
    kept = {0, len(spots) - 1} if spots else set()
    for _, group in groupby(range(len(spots)), key=lambda place: spots[place][0] // 4):
        places = sorted(group, key=lambda place: spots[place][1])
        kept |= {places[0], places[-1]}
    return [spots[place] for place in sorted(kept)]
