"""The line of tiles on the table."""

from typing import NamedTuple

from bot.games.pieces import Piece
from bot.games.tiles import halves, tile


class Line(NamedTuple):
    tiles: tuple[tuple[int, int], ...] = ()
    """From one end to the other, each turned so that its second half touches the next's first."""
    lead: int = 0
    """Where the led tile is among them."""

    @property
    def ends(self) -> tuple[int, int]:
        return self.tiles[0][0], self.tiles[-1][1]

    @property
    def led(self) -> Piece:
        return tile(*self.tiles[self.lead])

    def fits(self, piece: Piece) -> list[int]:
        """The different numbers that it could join, the higher first."""
        return sorted(set(halves(piece)) & set(self.ends), reverse=True)

    def with_tile(self, piece: Piece, end: int | None) -> "Line":
        """A double needs no `end`. When both ends show the number, the shorter arm takes it."""
        high, low = halves(piece)
        if not self.tiles:
            return Line(((high, low),))
        end = high if end is None else end
        other = high + low - end
        first, last = self.ends
        if first == end and (last != end or 2 * self.lead < len(self.tiles) - 1):
            return Line(((other, end), *self.tiles), self.lead + 1)
        return Line((*self.tiles, (end, other)), self.lead)
