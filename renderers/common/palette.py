"""The room's colours."""

Colour = tuple[int, int, int]

ROOM: Colour = (19, 22, 29)
ROOM_LIGHT: Colour = (44, 50, 64)
FELT: Colour = (28, 132, 88)
FELT_EDGE: Colour = (10, 78, 54)
FELT_LINE: Colour = (62, 154, 114)
FELT_SHADE: Colour = (7, 52, 37)
FELT_TEXT: Colour = (178, 226, 202)
RAIL: Colour = (48, 30, 22)
RAIL_LIGHT: Colour = (112, 74, 50)
BRASS: Colour = (190, 150, 84)

PLATE: Colour = (23, 27, 36)
PLATE_EDGE: Colour = (92, 102, 122)
TRAY: Colour = (14, 17, 23)
FADED_EDGE: Colour = (52, 58, 72)
FADED: Colour = (142, 151, 168)
SILVER: Colour = (208, 215, 228)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
INK: Colour = (20, 22, 28)
GOLD: Colour = (255, 203, 61)
PALE_GOLD: Colour = (255, 224, 138)
TURN: Colour = (64, 216, 255)
BLURPLE: Colour = (88, 101, 242)

SLATE: Colour = (66, 75, 94)
TEAL: Colour = (13, 124, 134)
BLUE: Colour = (28, 100, 222)
ORANGE: Colour = (208, 92, 8)
RED: Colour = (216, 32, 48)
PALE_RED: Colour = (255, 122, 122)
GREEN: Colour = (12, 136, 56)
PURPLE: Colour = (128, 66, 200)

PAPER: Colour = (253, 252, 248)
CARD_BACK: Colour = (168, 36, 54)
CARD_INLAY: Colour = (134, 24, 44)
CARD_BACK_LINE: Colour = (200, 84, 98)
SUITS: dict[str, Colour] = {"s": INK, "h": RED, "d": BLUE, "c": GREEN}

LIT_PAPER: Colour = (255, 244, 200)
TILE_BACK: Colour = (38, 56, 104)
NUMBERS: tuple[Colour, ...] = (
    SLATE,
    (0, 132, 150),
    GREEN,
    RED,
    BLUE,
    (222, 104, 0),
    INK,
    (132, 48, 214),
    (124, 84, 24),
    (222, 36, 150),
)
"""The pips of each, from the blank. Those most alike in pattern are least alike in colour."""
SIDES: tuple[Colour, ...] = ((206, 44, 116), (44, 104, 228), (196, 100, 0), (0, 128, 112))
SHEET: Colour = (244, 238, 222)
SHEET_RULE: Colour = (206, 196, 172)
