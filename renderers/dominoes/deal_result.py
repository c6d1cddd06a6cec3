"""The end of a deal: how it ended, the hands turned up, the new sheet, and perhaps a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from PIL import Image

from bot.games.dominoes.facts import Scored
from bot.games.dominoes.view import DominoView
from bot.games.tiles import pips
from bot.text.phrases import listed, tr, tr_plural
from renderers.common import palette
from renderers.common.outlines import draw_goat
from renderers.common.picture import PicturePart, painted
from renderers.common.pieces import draw_piece, draw_rows
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, Size, lay, lay_from, lay_to, panel, row
from renderers.common.table import HEADER, PLAYING, WIDTH, WINNER, draw_cloth, header_of
from renderers.common.text import fitted, letters
from renderers.dominoes.score_sheet import (
    Side,
    draw_gain,
    draw_scores,
    draw_sheet,
    seated,
    side_name,
    sides_of,
)
from renderers.dominoes.seat import draw_plate

_MARGIN = 20
_GAP = 10
_INSET = 6
_BAND = 112
_PLATE = (330, 96)
_MOST_IN_A_ROW = 11
_FITTINGS = ((80, True), (56, True), (56, False), (48, False), (44, False))
"""From a seat, the first that fits: a tile's width, and whether the sheet gives its reasons."""

_Band = tuple[str, Image.Image]


def paint_result(scene: Scene, view: DominoView, scored: Scored) -> Image.Image:
    parts = list(result_parts(scene, view, scored))
    # One cloth is stretched to fit, since the height differs from deal to deal.
    size = WIDTH, parts[-1].box.bottom + _MARGIN
    return painted(draw_cloth((WIDTH, 256)).resize(size, Image.Resampling.NEAREST), parts)


def result_parts(scene: Scene, view: DominoView, scored: Scored) -> Iterator[PicturePart]:
    sides, across = sides_of(scene, view), WIDTH - 2 * _MARGIN
    seats = [seat for side in view.sides for seat in side]
    bands = [
        ("ending", _ending(seated(scene, view)[scored.seat], view, scored, across)),
        *_hands(scene, view, scored, seats, across, 52),
        *_sheet(sides, view, scored, across, reasons=True),
    ]
    if scored.goats:
        bands.append(("goat", _verdict(sides, view, scored, across)))
    yield header_of(scene)
    yield from _stacked(bands, _MARGIN, HEADER.bottom + _GAP, _GAP)


def own_result_parts(
    scene: Scene, view: DominoView, scored: Scored, size: Size
) -> Iterator[PicturePart]:
    """Within this size, with the viewer's own hand at the bottom."""
    sides, across, count = sides_of(scene, view), size[0] - 2 * _GAP, len(view.players)
    seats = [((view.seat or 0) + step) % count for step in range(1, count + 1)]
    if scored.goats:
        heading = "goat", _verdict(sides, view, scored, across)
    else:
        heading = "ending", _ending(seated(scene, view)[scored.seat], view, scored, across)
    for tile, reasons in _FITTINGS:
        sheet = _sheet(sides, view, scored, across, reasons)
        bands = [heading, *sheet, *_hands(scene, view, scored, seats, across, tile)]
        spare = size[1] - sum(image.height for _, image in bands)
        if (gap := min(spare // (len(bands) + 1), 2 * _GAP)) >= 4:
            break
    return _stacked(bands, _GAP, (spare - gap * (len(bands) - 1)) // 2, gap)


def _sheet(
    sides: tuple[Side, ...], view: DominoView, scored: Scored, across: int, reasons: bool
) -> Iterator[_Band]:
    if view.variant.low_is_good:
        yield "sheet", draw_sheet(sides, view, scored, across, reasons)
    else:
        yield "gain", draw_gain(sides, scored, across)
        yield "sheet", draw_scores(sides, scored.sheet, int(view.rules["target"]), (across, 52))


def _stacked(bands: Sequence[_Band], left: int, top: int, gap: int) -> Iterator[PicturePart]:
    for kind, image in bands:
        yield PicturePart(kind, Box(left, top, *image.size), image)
        top += image.height + gap


def _ending(finisher: Sitter, view: DominoView, scored: Scored, across: int) -> Image.Image:
    image = panel((across, _BAND), 16, palette.FELT_SHADE)
    room = across - 56
    if view.last:
        last = row([draw_piece(piece, (128, 64), "lit") for piece in view.last.tiles], 10)
        words = tr("Last tiles") if view.last.tiles[1:] else tr("Last tile")
        lay_to(image, last, (across - 20, 73))
        lay(image, letters(words, 30, palette.FELT_TEXT), (across - 20 - last.width // 2, 21))
        room -= last.width + 10
    side, low_is_good = (finisher.player,), view.variant.low_is_good
    if scored.ending == "out":
        title = tr("{name} went out", name=side_name(side, 48, room - 210))
        if low_is_good:
            detail = tr("The first tile was {tile}", tile=scored.led)
        else:
            detail = tr("That wins the deal")
    elif scored.ending == "target":
        name = side_name(side, 48, room - 250)
        title = tr("{name} scored {points:d}", name=name, points=view.line.points)
        detail = tr("That reached the target")
    else:
        name = side_name(side, 48, room - 310)
        if low_is_good:
            title = tr("{name} made a fish", name=name)
        else:
            title = tr("{name} made a block", name=name)
        ends = _either(map(str, sorted(set(view.line.ends))))
        if scored.charges or scored.gain:
            detail = tr("Nobody could play on {ends}", ends=ends)
        else:
            detail = tr("Nobody could play on {ends}. It is a tie", ends=ends)
    lay_from(image, letters(title, 48, palette.PALE_GOLD), (24, 38))
    lay_from(image, fitted([detail], range(30, 31), room, palette.FELT_TEXT, "Medium"), (24, 86))
    return image


def _either(ends: Iterable[str]) -> str:
    """`1 or 3 or 5`."""
    return reduce(lambda some, last: listed((some, last), "or"), ends)


def _hands(
    scene: Scene, view: DominoView, scored: Scored, seats: Sequence[int], across: int, tile: int
) -> Iterator[_Band]:
    sitters, room = seated(scene, view), across - _PLATE[0] - _GAP - 2 * _INSET
    # Four hands leave no height for a second row, and none of them can be very long.
    most = _MOST_IN_A_ROW + 2 * (len(seats) == 4)
    for seat in seats:
        shown, value, side = view.players[seat].shown, scored.values[seat], seat % len(view.sides)
        if view.variant.low_is_good:
            tag = tr_plural("{count:d} point", "{count:d} points", value), palette.PALE_GOLD
        else:
            tag = tr_plural("{count:d} pip", "{count:d} pips", value), palette.PALE_GOLD
        spared = scored.ending == "out" and scored.seat in view.sides[side]
        if scored.ending == "target" or (
            spared and not (shown and view.rules.get("count") == "all")
        ):
            tag = tr("Not counted") if shown else tr("Went out"), palette.SLATE
        look = PLAYING if shown else WINNER
        items = [draw_plate(sitters[seat], palette.SIDES[side], look, _PLATE, tags=(tag,))]
        if shown:
            size = tile, 2 * tile
            items.append(draw_rows([(p, "plain") for p in shown], size, room, 5, most))
        if value != sum(map(pips, shown)) and not spared:
            alone = tr("Left alone, it counts {points:d}", points=value)
            items.append(letters(alone, 32, palette.WHITE, "Medium"))
        content = row(items, _GAP)
        band = panel((across, content.height + 2 * _INSET), 22, palette.FELT_EDGE)
        lay_from(band, content, (_INSET, band.height // 2))
        yield "hand", band


def _verdict(sides: tuple[Side, ...], view: DominoView, scored: Scored, across: int) -> Image.Image:
    image, goats = (
        panel((across, _BAND), 16, palette.CARD_INLAY, palette.GOLD, 3),
        view.variant.low_is_good,
    )
    named = [side for number, side in enumerate(sides) if (number in scored.goats) == goats]
    emblem = draw_goat(100) if goats else draw_piece("6-6", (44, 88), "lit")
    lay(image, emblem, (76, _BAND // 2))
    room = across - 172
    names = ", ".join(side_name(side, 46, room // len(named) - 24) for side in named)
    if goats and named[1:]:
        label = tr("The match is over. The goats:")
    elif goats:
        label = tr("The match is over. The goat:")
    elif view.partners:
        label = tr("The match is over. The winners:")
    else:
        label = tr("The match is over. The winner:")
    lay_from(image, letters(label, 32, palette.PALE_GOLD, "Medium"), (148, 30))
    lay_from(image, letters(names, 46, palette.WHITE), (148, 76))
    return image
