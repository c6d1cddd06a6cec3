"""A tournament's clock, above its standings."""

from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from bot.table.player import Player
from bot.text.phrases import phrase, tr
from renderers.club.leaderboard import draw_rank
from renderers.common import palette, picture
from renderers.common.palette import Colour
from renderers.common.picture import Picture, PicturePart, centred, ending_at, starting_at
from renderers.common.shapes import Box, Size, lay, panel, rounded
from renderers.common.table import draw_cloth
from renderers.common.text import (
    figures,
    fitted,
    legible,
    letters,
    name_of,
    shortened,
    with_figures,
)

_WIDTH = 960
_CLOCK = Box(20, 88, 920, 256)
_LEFT, _RIGHT = 48, 912
_BAR = Box(_LEFT, 200, _RIGHT - _LEFT, 16)
_HEADING = 380
_ROWS = 408
_PLATE = (920, 80)
_PITCH = 86
_NAME_AT = 116
_COLUMN = 180
_GAP = 24


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    name: str
    username: str
    stack: int | None
    """None once they are out."""
    note: str
    prize: int


@dataclass(frozen=True, slots=True)
class TournamentStatus:
    title: str
    headline: str
    """Such as "Level 3", "Break" or "Registering"."""
    clock: str
    """Such as "4:20 left"."""
    progress: float
    """From 0 to 1."""
    blinds: str
    upcoming: str
    pool: int
    rows: tuple[Standing, ...]
    started: bool = True
    """Until then the stacks are not known, as they depend on how many enter."""


def draw_status(status: TournamentStatus) -> Picture:
    return picture.encode(picture.painted(_ground(status), parts_of(status)))


def size_of(status: TournamentStatus) -> Size:
    return _WIDTH, (_ROWS + _PITCH * len(status.rows) + 14 if status.rows else _CLOCK.bottom + 20)


def parts_of(status: TournamentStatus) -> list[PicturePart]:
    parts = list(_clock(status))
    prizes = any(row.prize for row in status.rows)
    chips_end = _RIGHT - (_COLUMN + _GAP) * prizes
    if status.rows and status.started:
        parts.append(
            ending_at("heading", letters(tr("Chips"), 30, palette.FADED), chips_end, _HEADING)
        )
    if prizes:
        parts.append(
            ending_at("heading", letters(tr("Prize"), 30, palette.FADED), _RIGHT, _HEADING)
        )
    for index, row in enumerate(status.rows):
        parts += _row(row, _middle(index), chips_end, status.started)
    return parts


def _ground(status: TournamentStatus) -> Image.Image:
    ground = Image.new("RGB", size_of(status), palette.ROOM)
    ground.paste(draw_cloth(_CLOCK.size), _CLOCK[:2], rounded(_CLOCK.size, 20))
    for index, row in enumerate(status.rows):
        fill = palette.PLATE if row.stack is None else palette.ROOM_LIGHT
        lay(ground, panel(_PLATE, 16, fill, palette.ROOM_LIGHT), (_WIDTH // 2, _middle(index)))
    return ground


def _clock(status: TournamentStatus) -> Iterator[PicturePart]:
    room = _RIGHT - _LEFT
    pools = with_figures(phrase("Pool {chips}"), status.pool)
    pool = fitted(pools, range(36, 43, 2), 300, palette.PALE_GOLD)
    yield ending_at("pool", pool, _CLOCK.right - 4, 46)
    title_room = _CLOCK.width - 8 - pool.width - _GAP
    title = fitted([legible(status.title)], range(32, 47, 2), title_room, palette.WHITE, "Black")
    yield starting_at("title", title, _CLOCK.left + 4, 46)

    clock = fitted([legible(status.clock)], range(36, 69, 4), 480, palette.WHITE, "Black")
    yield ending_at("clock", clock, _RIGHT, 146)
    beside = room - clock.width - _GAP
    headline = fitted([legible(status.headline)], range(36, 69, 4), beside, palette.GOLD, "Black")
    yield starting_at("headline", headline, _LEFT, 146)
    yield centred("bar", _bar(status.progress), _BAR)
    blinds = fitted([legible(status.blinds)], range(32, 53, 4), room, palette.WHITE)
    yield starting_at("blinds", blinds, _LEFT, 256)
    upcoming = fitted([legible(status.upcoming)], range(30, 37, 2), room, palette.WHITE, "Medium")
    yield starting_at("upcoming", upcoming, _LEFT, 310)


def _bar(progress: float) -> Image.Image:
    bar = Image.new("RGBA", _BAR.size, palette.FELT_SHADE)
    bar.paste(palette.GOLD, (0, 0, round(_BAR.width * max(0, min(progress, 1))), _BAR.height))
    bar.putalpha(rounded(_BAR.size, _BAR.height // 2))
    return bar


def _row(row: Standing, middle: int, chips_end: int, started: bool) -> Iterator[PicturePart]:
    badge = draw_rank(row.place, 68, 24, palette.ROOM, medals=bool(row.prize))
    yield starting_at("place", badge, 32, middle)
    if row.stack is None:
        chips = letters(tr("Knocked out"), 36, palette.FADED, "Medium")
    elif not started:
        chips = letters(tr("Entered"), 36, palette.FADED, "Medium")
    else:
        chips = _amount(row.stack, palette.WHITE)
    yield ending_at("chips", chips, chips_end, middle)
    if row.prize:
        yield ending_at("prize", _amount(row.prize, palette.GOLD), _RIGHT, middle)

    room, note = chips_end - chips.width - _GAP - _NAME_AT, legible(row.note)
    name = shortened(name_of(Player(0, row.name, row.username)), 34, room)
    ink = palette.FADED if row.stack is None else palette.WHITE
    sizes = range(34, 37 if note else 43, 2)
    yield starting_at("name", fitted([name], sizes, room, ink), _NAME_AT, middle - 18 * bool(note))
    if note:
        noted = fitted([note], range(28, 29), room, palette.SILVER, "Medium")
        yield starting_at("note", noted, _NAME_AT, middle + 21)


def _amount(chips: int, colour: Colour) -> Image.Image:
    return fitted(figures(chips), range(36, 43, 2), _COLUMN, colour)


def _middle(index: int) -> int:
    return _ROWS + _PITCH * index + _PLATE[1] // 2
