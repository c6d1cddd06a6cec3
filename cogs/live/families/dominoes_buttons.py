"""The buttons of a turn at dominoes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.games.contract import Option
from bot.games.dominoes.typed_plays import end_name
from bot.games.dominoes.view import DominoView
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress, OptionPress
from cogs.core.message import BLUE, GREEN, MOST_ROWS, Button, Row, in_rows

_TILES_IN_A_ROW = 4
_ROWS = MOST_ROWS - 1
_MOST_IN_A_ROW = 5


def move_rows(table: int, hand: HandView[DominoView], turn: Turn | None) -> tuple[Row, ...]:
    if hand.play.seat is None:
        play = Button("Play a tile", CardsPress(table), BLUE)
        return (play,), ()
    assert turn is not None
    press, labels = (
        partial(OptionPress, table, hand.number, turn.seat, turn.id),
        play_labels(turn.options),
    )
    shown = _as_many_as_fit(turn.options, list(labels))
    plays = [Button(labels[place], press(place), GREEN) for place in shown]
    rows = _across_a_phone(plays)
    return (*(rows if len(rows) <= _ROWS else in_rows(plays, _MOST_IN_A_ROW)), ())


def play_labels(options: Sequence[Option]) -> dict[int, str]:
    """By place among the options. Each names its end only where that matters."""
    offered = {place: option for place, option in enumerate(options) if option.offered}
    ways = Counter(option.pieces for option in offered.values())
    return {
        place: " + ".join(option.pieces)
        + (f" on {end_name(option, options)}" if ways[option.pieces] > 1 else "")
        + (f" (+{option.points})" if option.points else "")
        for place, option in offered.items()
    }


def _as_many_as_fit(options: Sequence[Option], places: list[int]) -> list[int]:
    """Every tile keeps its best way. A way that is left out can still be typed."""
    firsts = {options[place].pieces: place for place in reversed(places)}.values()
    wanted = sorted(places, key=lambda place: (place not in firsts, -options[place].points))
    return sorted(wanted[: _ROWS * _MOST_IN_A_ROW])


def _across_a_phone(plays: Sequence[Button]) -> list[Row]:
    filled: list[Row] = [()]
    for play in plays:
        labels = (button.label for button in (*filled[-1], play))
        if sum(map(_width, labels)) > _TILES_IN_A_ROW:
            filled.append(())
        filled[-1] += (play,)
    return filled


def _width(label: str) -> float:
    """Beside that of a bare tile. An end or a score takes half as much room again."""
    return 1 + len(label.split()[1::2]) / 2
