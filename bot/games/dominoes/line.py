"""The tiles on the table: a line, and in All Fives two more arms from its spinner."""

from typing import NamedTuple

from bot.games.pieces import Piece, put
from bot.games.tiles import halves, is_double, tile

Run = tuple[tuple[int, int], ...]
"""Tiles end to end, each turned so that its second half touches the next's first."""

FIRST, LAST, UP, DOWN = range(4)


class End(NamedTuple):
    way: int
    number: int
    tile: Piece
    """What the next tile would be laid against."""
    counts: int
    """What it adds to the count in All Fives."""
    length: int
    """The tiles between it and the spinner, or else the led tile."""

    @property
    def is_spinners_side(self) -> bool:
        """Covering it brings the other two arms nearer to opening."""
        return self.way < UP and not self.length and is_double(self.tile)


class Line(NamedTuple):
    tiles: Run = ()
    """From one end to the other."""
    lead: int = 0
    """Where the led tile is among them."""
    spins: bool = False
    """The first double laid is a spinner."""
    spinner: int | None = None
    """Where that is among them."""
    arms: tuple[Run, Run] = ((), ())
    """From the spinner outward."""

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that a tile may join: two, or four once the spinner's sides are covered."""
        both = self.tiles[0][0], self.tiles[-1][1]
        if self.spinner is None or not 0 < self.spinner < len(self.tiles) - 1:
            return both
        return *both, *((arm or self.tiles[: self.spinner])[-1][1] for arm in self.arms)

    @property
    def open_ends(self) -> tuple[End, ...]:
        middle = self.lead if self.spinner is None else self.spinner
        outermost = self.tiles[0], self.tiles[-1], *(arm[-1] if arm else None for arm in self.arms)
        lengths = middle, len(self.tiles) - 1 - middle, *map(len, self.arms)
        ends = []
        for way, number in enumerate(self.ends):
            one, other = outermost[way] or (number, number)
            counts = 2 * number if one == other else number
            # An arm that is not begun counts nothing, and a lone double counts only once.
            if not outermost[way] or (way == LAST and len(self.tiles) == 1 and one == other):
                counts = 0
            ends.append(End(way, number, tile(one, other), counts, lengths[way]))
        return tuple(ends)

    @property
    def total(self) -> int:
        """The count of All Fives."""
        return sum(end.counts for end in self.open_ends)

    @property
    def points(self) -> int:
        """What the last tile scored."""
        return self.total if self.spins and self.total % 5 == 0 else 0

    @property
    def led(self) -> Piece:
        return tile(*self.tiles[self.lead])

    def fits(self, piece: Piece) -> list[int]:
        """The different numbers that it could join, the higher first."""
        return sorted(set(halves(piece)) & set(self.ends), reverse=True)

    def with_tile(self, piece: Piece, end: int | None, against: Piece = "") -> "Line":
        """A double needs no `end`. When both ends show the number, the shorter arm takes it."""
        high, low = halves(piece)
        turns = self.spins and self.spinner is None and high == low
        if not self.tiles:
            return Line(((high, low),), 0, self.spins, 0 if turns else None)
        end = high if end is None else end
        other, count = high + low - end, len(self.tiles)
        if against:
            way = max(e.way for e in self.open_ends if (e.number, e.tile) == (end, against))
        else:
            first, last, *_ = self.ends
            way = FIRST if first == end and (last != end or 2 * self.lead < count - 1) else LAST
        if way == FIRST:
            spinner = 0 if turns else None if self.spinner is None else self.spinner + 1
            return Line(((other, end), *self.tiles), self.lead + 1, self.spins, spinner, self.arms)
        if way == LAST:
            spinner = count if turns else self.spinner
            return Line((*self.tiles, (end, other)), self.lead, self.spins, spinner, self.arms)
        up, down = put(self.arms, way - UP, (*self.arms[way - UP], (end, other)))
        return self._replace(arms=(up, down))
