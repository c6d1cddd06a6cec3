"""Where everything goes, for each number of places at the table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bot.frozen import replace
from renderers.common.shapes import Box, Size
from renderers.common.table import WIDTH

_BORDER = 16
"""Round the plan, for the glow of a seat at its edge."""

_PLAN_WIDTH = WIDTH - 2 * _BORDER
BOARD_GAP = 8
POT_ROW = 35
BUTTON = 44

_MIDDLE = WIDTH // 2
_BET = (156, 40)
_SHORT_CARD = (92, 112)
"""On either of two boards."""

Point = tuple[int, int]
_Spot = tuple[Point, Point, Point]
"""The centres of a seat, its bet and its button."""


class Place(NamedTuple):
    seat: Box
    bet: Box
    button: Box


@dataclass(frozen=True, slots=True)
class Layout:
    size: Size
    table: Box
    radius: int
    board_card: Size
    headline: Box
    board: Box
    """In a game with no board, a line of text goes here."""
    pots: Box
    places: tuple[Place, ...]
    """Clockwise from the bottom."""
    second: tuple[Box, Box] | None = None
    """A second board's headline and cards."""


class _Room(NamedTuple):
    height: int
    radius: int
    board_y: int
    board_card: Size
    pot_rows: int
    middle_width: int
    """What the seats at the sides leave for the pots."""
    headline: int = 48


_SMALL = _Room(784, 300, 414, (100, 136), 2, 464)
_MEDIUM = _Room(872, 310, 448, (92, 128), 2, 492)
_LARGE = _Room(960, 300, 484, (92, 128), 3, 500)

_NO_BOARD = _Room(868, 260, 478, (150, 40), 1, 790, headline=64)

_Plan = tuple[_Room, Size, Sequence[_Spot]]
"""The room, a seat's size, and the spots up the left side, which the right side mirrors."""

_TWO = ((480, 694), (480, 584), (302, 700)), ((480, 136), (480, 248), (658, 190))
_THREE = ((480, 694), (480, 584), (316, 700)), ((176, 186), (398, 240), (340, 188))
_FOUR = ((176, 654), (398, 640), (340, 692)), ((176, 178), (398, 240), (340, 188))
_SIX_LOW = ((480, 696), (480, 586), (622, 712)), ((122, 578), (320, 584), (264, 636))
_SIX_HIGH = ((122, 222), (322, 256), (150, 334)), ((480, 136), (480, 246), (624, 188))
_EIGHT_SIDE = (
    ((116, 584), (310, 614), (254, 662)),
    ((116, 290), (310, 300), (150, 400)),
    ((336, 136), (384, 244), (201, 160)),
)
_TEN_LOW = (
    ((480, 872), (480, 764), (610, 884)),
    ((176, 850), (270, 746), (306, 868)),
    ((112, 616), (302, 684), (110, 722)),
    ((112, 348), (302, 338), (150, 456)),
)
_TEN_HIGH = ((176, 162), (300, 268), (306, 208)), ((480, 136), (480, 244), (610, 180))
_PLANS: dict[int, _Plan] = {
    2: (_SMALL, (300, 168), _TWO),
    3: (_SMALL, (272, 168), _THREE),
    4: (_SMALL, (272, 184), _FOUR),
    5: (_SMALL, (232, 168), [*_SIX_LOW, ((250, 142), (330, 252), (394, 190))]),
    6: (_SMALL, (232, 168), [*_SIX_LOW, *_SIX_HIGH]),
    7: (_MEDIUM, (220, 164), [((480, 784), (480, 676), (618, 790)), *_EIGHT_SIDE]),
    8: (_MEDIUM, (220, 164), [((336, 784), (396, 678), (200, 800)), *_EIGHT_SIDE]),
    9: (_LARGE, (212, 164), [*_TEN_LOW, ((316, 138), (372, 248), (448, 190))]),
    10: (_LARGE, (212, 164), [*_TEN_LOW, *_TEN_HIGH]),
}

_WIDE_FOOT = (480, 738), (480, 584), (232, 810)
_WIDE_HIGH = (236, 184), (270, 338), (420, 340)
_PLANS_WITH_NO_BOARD: dict[int, _Plan] = {
    2: (_NO_BOARD, (436, 246), [_WIDE_FOOT, ((480, 184), (480, 338), (728, 266))]),
    3: (_NO_BOARD, (436, 246), [_WIDE_FOOT, _WIDE_HIGH]),
    4: (_NO_BOARD, (436, 246), [((236, 738), (270, 584), (420, 582)), _WIDE_HIGH]),
}


@lru_cache(maxsize=32)
def layout_for(count: int, has_board: bool = True, twice: bool = False) -> Layout:
    if twice:
        return _with_two_boards(layout_for(count))
    plans = _PLANS if has_board else _PLANS_WITH_NO_BOARD
    room, seat, half = plans[max(count, 2)]
    left = [[(x + _BORDER, y) for x, y in spot] for spot in half]
    # A seat at the foot or the head is its own mirror image.
    right = [[(WIDTH - x, y) for x, y in spot] for spot in reversed(left) if spot[0][0] != _MIDDLE]
    sizes = seat, _BET, (BUTTON, BUTTON)
    card_width, card_height = room.board_card
    board = Box.around((_MIDDLE, room.board_y), (5 * card_width + 4 * BOARD_GAP, card_height))
    margin = _MIDDLE - room.middle_width // 2
    return Layout(
        size=(WIDTH, room.height + _BORDER),
        table=Box(30 + _BORDER, 108, _PLAN_WIDTH - 60, room.height - 130),
        radius=room.radius,
        board_card=room.board_card,
        headline=Box(margin, board.top - room.headline - 10, room.middle_width, room.headline),
        board=board,
        pots=Box(margin, board.bottom + 8, room.middle_width, room.pot_rows * POT_ROW),
        places=tuple(Place(*map(Box.around, spot, sizes)) for spot in left + right),
    )


def _with_two_boards(layout: Layout) -> Layout:
    """The table is let out across its middle, as for an extra leaf."""
    width, height = _SHORT_CARD
    cards = (5 * width + 4 * BOARD_GAP, height)
    board = Box.around((_MIDDLE, layout.board.top + height // 2), cards)
    step = board.bottom + 14 - layout.headline.top
    leaf = board.bottom + step - layout.board.bottom

    def lowered(box: Box, by: int) -> Box:
        return box._replace(top=box.top + by)

    def moved(place: Place) -> Place:
        below = place.seat.centre[1] > layout.board.centre[1]
        return Place(*(lowered(box, leaf * below) for box in place))

    return replace(
        layout,
        size=(WIDTH, layout.size[1] + leaf),
        table=layout.table._replace(height=layout.table.height + leaf),
        board_card=_SHORT_CARD,
        board=board,
        second=(lowered(layout.headline, step), lowered(board, step)),
        pots=lowered(layout.pots, leaf),
        places=tuple(map(moved, layout.places)),
    )


@lru_cache(maxsize=64)
def dead_button(count: int, after: int, has_board: bool = True, twice: bool = False) -> Box:
    """The free spot nearest to halfway round from one place to the next."""
    layout = layout_for(count, has_board, twice)
    x, y = layout.table.centre
    across, down = layout.table.width / 2 - 80, layout.table.height / 2 - 80
    start, end = (
        math.atan2((seat.centre[1] - y) / down, (seat.centre[0] - x) / across)
        for seat, _, _ in (layout.places[after], layout.places[(after + 1) % len(layout.places)])
    )
    angle = start + (end - start) % math.tau / 2
    x, y = round(x + across * math.cos(angle)), round(y + down * math.sin(angle))
    taken = [layout.headline, layout.board, layout.pots, *(layout.second or ())]
    taken += [box for place in layout.places for box in (place.seat, place.bet)]
    steps = sorted(product(range(-120, 121, 4), repeat=2), key=lambda step: math.hypot(*step))
    spots = (Box.around((x + dx, y + dy), (BUTTON, BUTTON)) for dx, dy in steps)
    return next(spot for spot in spots if not any(map(spot.grown(2).overlaps, taken)))
