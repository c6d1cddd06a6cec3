"""The end of a deal: how it ended, the hands turned up, the new sheet, and perhaps the goat."""

from collections.abc import Iterator

from PIL import Image

from bot.games.dominoes.facts import Scored
from bot.games.dominoes.view import GoatView
from bot.games.tiles import pips
from renderers.common import palette
from renderers.common.outlines import draw_goat
from renderers.common.picture import PicturePart, painted
from renderers.common.pieces import draw_piece, draw_rows
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, lay, lay_from, lay_to, panel, row
from renderers.common.table import HEADER, PLAYING, WIDTH, WINNER, draw_cloth, header_of
from renderers.common.text import fitted, letters
from renderers.dominoes.score_sheet import Side, draw_sheet, seated, side_name, sides_of
from renderers.dominoes.seat import Tag, draw_plate

_MARGIN = 20
_ACROSS = WIDTH - 2 * _MARGIN
_GAP = 10
_INSET = 8
_PLATE = (372, 104)
_TILE = (52, 104)
_MOST_IN_A_ROW = 11


def paint_result(scene: Scene, view: GoatView, scored: Scored) -> Image.Image:
    parts = list(result_parts(scene, view, scored))
    # One cloth is stretched to fit, since the height differs from deal to deal.
    size = WIDTH, parts[-1].box.bottom + _MARGIN
    return painted(draw_cloth((WIDTH, 256)).resize(size, Image.Resampling.NEAREST), parts)


def result_parts(scene: Scene, view: GoatView, scored: Scored) -> Iterator[PicturePart]:
    sitters, sides = seated(scene, view), sides_of(scene, view)
    bands = [("ending", _ending(sitters[scored.seat], view, scored))]
    for side, seats in enumerate(view.sides):
        bands += [("hand", _hand(sitters[seat], seat, side, view, scored)) for seat in seats]
    target = int(view.rules["target"])
    bands.append(("sheet", draw_sheet(sides, view.sheet, scored, target, _ACROSS)))
    if scored.goats:
        bands.append(("goat", _verdict([sides[side] for side in scored.goats])))
    yield header_of(scene)
    top = HEADER.bottom + _GAP
    for kind, image in bands:
        yield PicturePart(kind, Box(_MARGIN, top, *image.size), image)
        top += image.height + _GAP


def _ending(finisher: Sitter, view: GoatView, scored: Scored) -> Image.Image:
    image = panel((_ACROSS, 112), 16, palette.FELT_SHADE)
    room = _ACROSS - 56
    if view.last:
        last = row([draw_piece(piece, (128, 64), "lit") for piece in view.last.tiles], 10)
        label = letters("Last tile" + "s" * (len(view.last.tiles) - 1), 26, palette.FELT_TEXT)
        lay_to(image, last, (_ACROSS - 20, 70))
        lay(image, label, (_ACROSS - 20 - last.width // 2, 20))
        room -= last.width + 10
    if scored.ending == "out":
        title = f"{side_name((finisher.player,), 48, room - 210)} went out"
        detail = f"The lead was {scored.led}"
    else:
        title = "Fish" if scored.charges else "Tied fish"
        ends = " or ".join(map(str, sorted(set(view.line.ends))))
        detail = f"Nobody could play on {ends}. The lead was {scored.led}"
    lay_from(image, letters(title, 48, palette.PALE_GOLD), (24, 38))
    text = fitted([detail], range(28, 31, 2), room, palette.FELT_TEXT, "Medium")
    lay_from(image, text, (24, 86))
    return image


def _hand(sitter: Sitter, seat: int, side: int, view: GoatView, scored: Scored) -> Image.Image:
    shown, value = view.players[seat].shown, scored.values[seat]
    spared = scored.ending == "out" and scored.seat in view.sides[side]
    tags: tuple[Tag, ...] = ()
    if seat == scored.seat:
        tags = (("Went out" if spared else "Made the fish", palette.SLATE),)
    elif spared:
        tags = (("Not counted", palette.SLATE),)
    count = value, "point" if value == 1 else "points"
    look = PLAYING if shown else WINNER
    plate = draw_plate(sitter.player, palette.SIDES[side], look, _PLATE, count, tags)
    items = [plate]
    if shown:
        room = _ACROSS - _PLATE[0] - _GAP - 2 * _INSET
        items.append(draw_rows([(p, "plain") for p in shown], _TILE, room, 5, _MOST_IN_A_ROW))
    if value != sum(map(pips, shown)):
        items.append(letters(f"counts {value} alone", 30, palette.WHITE, "Medium"))
    content = row(items, _GAP)
    band = panel((_ACROSS, content.height + 2 * _INSET), 22, palette.FELT_EDGE)
    lay_from(band, content, (_INSET, band.height // 2))
    return band


def _verdict(goats: list[Side]) -> Image.Image:
    image = panel((_ACROSS, 140), 16, palette.CARD_INLAY, palette.GOLD, 3)
    lay(image, draw_goat(120), (88, 70))
    room = _ACROSS - 196
    names = ", ".join(side_name(side, 46, room // len(goats) - 24) for side in goats)
    label = "The goat" if len(goats) == 1 else "The goats"
    lay_from(image, letters(f"Match over. {label}:", 32, palette.PALE_GOLD, "Medium"), (172, 40))
    lay_from(image, letters(names, 46, palette.WHITE), (172, 92))
    return image
