"""Where everything goes, for each number of places at the table.

The picture is 960 px wide and read at 350, so 28 px is the smallest size for text that matters.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from renderers.shapes import Box, Size

WIDTH = 960
HEADER = Box(0, 0, WIDTH, 48)
BOARD_GAP = 8
POT_ROW = 35
BUTTON = 44

_MIDDLE = WIDTH // 2
_BET = (156, 40)
_HEADLINE = 48

Point = tuple[int, int]


class _Spot(NamedTuple):
    """The centres of a seat, its bet and its button."""

    seat: Point
    bet: Point
    button: Point

    def mirrored(self) -> "_Spot":
        return _Spot(*((WIDTH - x, y) for x, y in self))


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
    pots: Box
    places: tuple[Place, ...]
    """Clockwise from the bottom."""


class _Room(NamedTuple):
    height: int
    radius: int
    board_y: int
    board_card: Size
    pot_rows: int
    middle_width: int
    """What the seats at the sides leave for the pots."""


_SMALL = _Room(768, 290, 400, (98, 134), 2, 464)
_MEDIUM = _Room(872, 310, 440, (92, 128), 2, 492)
_LARGE = _Room(960, 300, 474, (92, 128), 3, 500)


def _plan(count: int) -> tuple[_Room, Size, _Spot | None, tuple[_Spot, ...], _Spot | None]:
    """The room, a seat's size, and the bottom spot, those up the left side and the top one."""
    if count == 2:
        foot = _Spot((480, 680), (480, 572), (302, 660))
        return _SMALL, (300, 168), foot, (), _Spot((480, 136), (480, 248), (658, 196))
    if count <= 4:
        low = _Spot((176, 626), (396, 610), (340, 668))
        high = _Spot((176, 178), (396, 236), (340, 180))
        if count == 4:
            return _SMALL, (272, 176), None, (low, high), None
        foot = _Spot((480, 680), (480, 570), (316, 660))
        return _SMALL, (272, 168), foot, (high,), None
    if count <= 6:
        foot = _Spot((480, 680), (480, 570), (624, 668))
        low = _Spot((122, 572), (320, 570), (266, 624))
        high = _Spot((122, 222), (320, 248), (150, 334))
        if count == 6:
            return _SMALL, (232, 168), foot, (low, high), _Spot((480, 136), (480, 248), (624, 188))
        return _SMALL, (232, 168), foot, (low, _Spot((250, 142), (330, 252), (394, 190))), None
    if count <= 8:
        low = _Spot((116, 596), (308, 606), (254, 656))
        high = _Spot((116, 298), (308, 288), (150, 408))
        top = _Spot((336, 136), (372, 244), (198, 180))
        if count == 8:
            bottom = _Spot((336, 786), (388, 676), (198, 752))
            return _MEDIUM, (220, 164), None, (bottom, low, high, top), None
        foot = _Spot((480, 786), (480, 676), (618, 770))
        return _MEDIUM, (220, 164), foot, (low, high, top), None
    foot = _Spot((480, 874), (480, 766), (612, 832))
    bottom = _Spot((208, 850), (300, 744), (340, 800))
    low = _Spot((112, 616), (302, 672), (150, 724))
    high = _Spot((112, 352), (302, 326), (150, 460))
    if count == 9:
        top = _Spot((316, 138), (372, 250), (448, 194))
        return _LARGE, (212, 164), foot, (bottom, low, high, top), None
    top = _Spot((208, 158), (310, 266), (340, 214))
    head = _Spot((480, 136), (480, 244), (612, 170))
    return _LARGE, (212, 164), foot, (bottom, low, high, top), head


@lru_cache(maxsize=16)
def layout_for(count: int) -> Layout:
    room, seat, foot, left, head = _plan(max(count, 2))
    spots = (foot, *left, head, *(spot.mirrored() for spot in reversed(left)))
    card_width, card_height = room.board_card
    board = Box.around((_MIDDLE, room.board_y), (5 * card_width + 4 * BOARD_GAP, card_height))
    margin = _MIDDLE - room.middle_width // 2
    return Layout(
        size=(WIDTH, room.height),
        table=Box(30, 104, WIDTH - 60, room.height - 128),
        radius=room.radius,
        board_card=room.board_card,
        headline=Box(margin, board.top - _HEADLINE - 10, room.middle_width, _HEADLINE),
        board=board,
        pots=Box(margin, board.bottom + 8, room.middle_width, room.pot_rows * POT_ROW),
        places=tuple(
            Place(
                Box.around(spot.seat, seat),
                Box.around(spot.bet, _BET),
                Box.around(spot.button, (BUTTON, BUTTON)),
            )
            for spot in spots
            if spot
        ),
    )


@lru_cache(maxsize=64)
def dead_button(count: int, after: int) -> Box:
    """The free spot nearest to halfway round from one place to the next."""
    layout = layout_for(count)
    x, y = layout.table.centre
    across, down = layout.table.width / 2 - 80, layout.table.height / 2 - 80
    start, end = (
        math.atan2((seat.centre[1] - y) / down, (seat.centre[0] - x) / across)
        for seat, _, _ in (layout.places[after], layout.places[(after + 1) % len(layout.places)])
    )
    angle = start + (end - start) % math.tau / 2
    x, y = round(x + across * math.cos(angle)), round(y + down * math.sin(angle))
    taken = [layout.headline, layout.board, layout.pots]
    taken += [box for place in layout.places for box in (place.seat, place.bet)]
    steps = sorted(product(range(-120, 121, 4), repeat=2), key=lambda step: math.hypot(*step))
    spots = (Box.around((x + dx, y + dy), (BUTTON, BUTTON)) for dx, dy in steps)
    return next(spot for spot in spots if not any(map(spot.grown(2).overlaps, taken)))
