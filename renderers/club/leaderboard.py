"""A page of a leaderboard, with the asker's own place below it if that is on another page."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.table.player import Player
from bot.text.phrases import number
from renderers.common import palette
from renderers.common.palette import Colour
from renderers.common.picture import Picture, encode
from renderers.common.shapes import OVERSAMPLE, framed, lay_from, lay_to, panel, tinted
from renderers.common.shapes import row as side_by_side
from renderers.common.text import abbreviated, fitted, legible, letters, name_of, shortened

_WIDTH = 960
_MARGIN = 20
_HEADING = 140
_PITCH = 84
_PLATE = (_WIDTH - 2 * _MARGIN, 76)
_APART = 24
_NAME_AT = 118
_CHIPS_ROOM = 290
_POINTS_ROOM = 116
_ARROW = 24
_MEDALS: dict[int, Colour] = {1: palette.GOLD, 2: palette.SILVER, 3: (214, 142, 86)}
_AHEAD: Colour = (112, 226, 130)


@dataclass(frozen=True, slots=True)
class LeaderboardRow:
    rank: int
    player: Player
    score: int
    own: bool = False
    rose: int = 0
    """Places up, or down if negative."""


@dataclass(frozen=True, slots=True)
class LeaderboardPage:
    title: str
    subtitle: str
    rows: tuple[LeaderboardRow, ...]
    signed: bool
    """The scores are winnings."""
    apart: LeaderboardRow | None = None


def draw_leaderboard(page: LeaderboardPage) -> Picture:
    below = _APART + _PITCH if page.apart else 0
    height = _HEADING + _PITCH * len(page.rows) + below + _MARGIN - (_PITCH - _PLATE[1])
    canvas = Image.new("RGB", (_WIDTH, height), palette.ROOM)
    room = _PLATE[0] - 8
    title = fitted([legible(page.title)], range(36, 53, 2), room, palette.GOLD, "Black")
    subtitle = fitted([legible(page.subtitle)], range(28, 35, 2), room, palette.SILVER, "Medium")
    lay_from(canvas, title, (_MARGIN + 4, 48))
    lay_from(canvas, subtitle, (_MARGIN + 4, 104))
    middle = _HEADING + _PLATE[1] // 2
    for row in page.rows:
        lay_from(canvas, _plate(row, page.signed), (_MARGIN, middle))
        middle += _PITCH
    if page.apart:
        lay_from(canvas, _plate(page.apart, page.signed), (_MARGIN, middle + _APART))
    return encode(canvas)


def _plate(row: LeaderboardRow, signed: bool) -> Image.Image:
    plate = panel(_PLATE, 16, palette.ROOM_LIGHT, palette.TURN if row.own else None, 4)
    middle = _PLATE[1] // 2
    lay_from(plate, draw_rank(row.rank, 84, 22, palette.PLATE), (12, middle))
    score = _score(row.score, signed)
    lay_to(plate, score, (_PLATE[0] - 22, middle))
    taken = score.width
    if row.rose:
        movement, taken = _movement(row.rose), max(taken, _POINTS_ROOM) + 24
        lay_to(plate, movement, (_PLATE[0] - 22 - taken, middle))
        taken += movement.width
    room = _PLATE[0] - _NAME_AT - taken - 50
    name = shortened(name_of(row.player), 34, room)
    lay_from(plate, fitted([name], range(34, 43, 2), room, palette.WHITE), (_NAME_AT, middle))
    return plate


def draw_rank(
    rank: int, width: int, smallest: int, fill: Colour, medals: bool = True
) -> Image.Image:
    """`smallest` is the least size for its figures."""
    medal = _MEDALS.get(rank) if medals else None
    ink = palette.INK if medal else palette.SILVER
    figures = fitted([str(rank)], range(smallest, 41, 2), width - 10, ink, "Black")
    return framed(figures, (width, 56), 12, medal or fill)


def _movement(rose: int) -> Image.Image:
    colour, across = _AHEAD if rose > 0 else palette.PALE_RED, _ARROW * OVERSAMPLE
    tip, base = (0, across) if rose > 0 else (across, 0)
    arrow = Image.new("L", (across, across))
    ImageDraw.Draw(arrow).polygon([(0, base), (across, base), (across // 2, tip)], 255)
    return side_by_side(
        [tinted(arrow.reduce(OVERSAMPLE), colour), letters(str(abs(rose)), 34, colour)], 6
    )


def _score(chips: int, signed: bool) -> Image.Image:
    sign, colour = "", palette.PALE_GOLD
    if signed and chips:
        sign, colour = ("+", _AHEAD) if chips > 0 else ("\N{MINUS SIGN}", palette.PALE_RED)
    wordings = [sign + number(abs(chips)), sign + abbreviated(abs(chips))]
    return fitted(wordings, range(36, 45, 2), _CHIPS_ROOM, colour)
