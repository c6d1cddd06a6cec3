"""The buttons of a turn at dominoes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.games.contract import Option
from bot.games.dominoes.typed_plays import EndName, end_name
from bot.games.dominoes.view import DominoView
from bot.games.pieces import Pieces
from bot.text.phrases import tr
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress, OptionPress
from cogs.core.message import BLUE, GREEN, MOST_ROWS, Button, Row, in_rows

_TILES_IN_A_ROW = 4
_ROWS = MOST_ROWS - 1
_MOST_IN_A_ROW = 5


class NamedPlay(NamedTuple):
    tiles: Pieces
    end: EndName | None = None
    points: int = 0

    @property
    def label(self) -> str:
        tiles = " + ".join(self.tiles)
        if self.end is not None:
            tiles = tr("{tile} on {end}", tile=tiles, end=self.end)
        return tiles + self._score

    @property
    def typed(self) -> str:
        """As `/tile` reads it, which is the same in every language."""
        return (
            " + ".join(self.tiles) + ("" if self.end is None else f" on {self.end}") + self._score
        )

    @property
    def width(self) -> float:
        """Beside that of a bare tile. An end or a score takes half as much room again."""
        return 1 + (len(self.tiles[1:]) + (self.end is not None) + bool(self.points)) / 2

    @property
    def _score(self) -> str:
        return f" (+{self.points})" if self.points else ""


def move_rows(table: int, hand: HandView[DominoView], turn: Turn | None) -> tuple[Row, ...]:
    if hand.play.seat is None:
        play = Button(tr("Play a tile"), CardsPress(table), BLUE)
        return (play,), ()
    assert turn is not None
    press = partial(OptionPress, table, hand.number, turn.seat, turn.id)
    named = named_plays(turn.options)
    shown = _as_many_as_fit(turn.options, list(named))
    plays = [Button(named[place].label, press(place), GREEN) for place in shown]
    rows = _across_a_phone(plays, [named[place].width for place in shown])
    return (*(rows if len(rows) <= _ROWS else in_rows(plays, _MOST_IN_A_ROW)), ())


def named_plays(options: Sequence[Option]) -> dict[int, NamedPlay]:
    """By place among the options. Each names its end only where that matters."""
    offered = {place: option for place, option in enumerate(options) if option.offered}
    ways = Counter(option.pieces for option in offered.values())
    return {
        place: NamedPlay(
            option.pieces,
            end_name(option, options) if ways[option.pieces] > 1 else None,
            option.points,
        )
        for place, option in offered.items()
    }


def _as_many_as_fit(options: Sequence[Option], places: list[int]) -> list[int]:
    """Every tile keeps its best way. A way that is left out can still be typed."""
    firsts = {options[place].pieces: place for place in reversed(places)}.values()
    wanted = sorted(places, key=lambda place: (place not in firsts, -options[place].points))
    return sorted(wanted[: _ROWS * _MOST_IN_A_ROW])


def _across_a_phone(plays: Sequence[Button], widths: Sequence[float]) -> list[Row]:
    filled: list[Row] = [()]
    taken = 0.0
    for play, width in zip(plays, widths, strict=True):
        if taken + width > _TILES_IN_A_ROW:
            filled.append(())
            taken = 0
        filled[-1] += (play,)
        taken += width
    return filled
