"""A season's story: its champion, and its records."""

from dataclasses import dataclass

from PIL import Image

from bot.table.player import Player
from bot.text.phrases import tr_plural
from renderers.common import palette
from renderers.common.picture import Picture, encode
from renderers.common.shapes import lay, lay_from, lay_to, panel
from renderers.common.text import fitted, legible, name_of

_WIDTH = 960
_MARGIN = 20
_ACROSS = _WIDTH - 2 * _MARGIN
_HEADING = 104
_CHAMPION = (_ACROSS, 252)
_RECORD = (_ACROSS, 132)
_GAP = 12
_INSET = 26
_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Honour:
    title: str
    holders: tuple[Player, ...]
    figure: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class SeasonPage:
    title: str
    champion: Honour | None
    records: tuple[Honour, ...]


def draw_season(page: SeasonPage) -> Picture:
    plates = [*([_champion(page.champion)] if page.champion else ()), *map(_record, page.records)]
    height = _HEADING + sum(plate.height + _GAP for plate in plates) + _MARGIN - _GAP
    canvas, top = Image.new("RGB", (_WIDTH, height), palette.ROOM), _HEADING
    title = fitted([legible(page.title)], range(36, 57, 2), _ACROSS, palette.GOLD, "Black")
    lay(canvas, title, (_WIDTH // 2, _HEADING // 2 + 2))
    for plate in plates:
        lay_from(canvas, plate, (_MARGIN, top + plate.height // 2))
        top += plate.height + _GAP
    return encode(canvas)


def _champion(honour: Honour) -> Image.Image:
    plate, room = panel(_CHAMPION, 24, palette.GOLD, palette.PALE_GOLD, 4), _ACROSS - 2 * _INSET
    lines = (
        (48, fitted([honour.title], range(30, 37, 2), room, palette.INK, "Medium")),
        (126, fitted(_names(honour), range(40, 89, 4), room, palette.INK, "Black")),
        (204, fitted([honour.figure], range(30, 47, 2), room, palette.INK)),
    )
    for middle, line in lines:
        lay(plate, line, (_ACROSS // 2, middle))
    return plate


def _record(honour: Honour) -> Image.Image:
    plate, right = panel(_RECORD, 16, palette.ROOM_LIGHT), _ACROSS - _INSET
    figure = fitted([honour.figure], range(32, 47, 2), 300, palette.PALE_GOLD)
    room = right - figure.width - 2 * _INSET
    lay_from(
        plate, fitted([honour.title], range(28, 33, 2), 520, palette.SILVER, "Medium"), (_INSET, 36)
    )
    lay_from(plate, fitted(_names(honour), range(34, 45, 2), room, palette.WHITE), (_INSET, 90))
    lay_to(plate, figure, (right, 90))
    if honour.note:
        note = fitted([honour.note], range(28, 31, 2), 320, palette.SILVER, "Medium")
        lay_to(plate, note, (right, 36))
    return plate


def _names(honour: Honour) -> list[str]:
    """Ever fewer of them, for `fitted` to choose from."""
    names = [name_of(player) for player in honour.holders]
    counts = range(min(len(names), _MOST_NAMED), 0, -1)
    wordings = [", ".join(names[:n]) + (f" +{len(names) - n}" if names[n:] else "") for n in counts]
    if len(names) == 1:
        return wordings
    return [*wordings, tr_plural("{count} player", "{count} players", len(names))]
