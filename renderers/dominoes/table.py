"""The table at dominoes, before a match and during a deal.

Seats are at the corners, which leaves the whole width to the line.
"""

from collections.abc import Iterator

from PIL import Image

from bot.games.dominoes.variant import DominoVariant
from bot.games.dominoes.variants import VARIANTS
from bot.games.dominoes.view import DominoView
from bot.games.tiles import TILES, UNKNOWN_TILE
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.picture import PicturePart, centred, painted
from renderers.common.pieces import draw_piece
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, glow, lay, panel, pill, row
from renderers.common.table import (
    PLAYING,
    TO_ACT,
    WIDTH,
    draw_banner,
    draw_empty_chair,
    draw_felt,
    header_of,
)
from renderers.common.text import legible, letters
from renderers.dominoes.deal_result import paint_result
from renderers.dominoes.line import line_parts
from renderers.dominoes.line_layout import folded, spread
from renderers.dominoes.score_sheet import draw_strip, goal_of, seated, side_name, sides_of
from renderers.dominoes.seat import Tag, draw_plate, ink_on, notes_of, tags_of, tiles_held

FIELD = Box(10, 166, WIDTH - 20, 648)
"""The line's. Only a double that juts from a corner reaches the rail."""

_SIZE = (WIDTH, 1040)
_LOBBY_SIZE = (WIDTH, 600)
_PLATE = (452, 98)
_TOP, _BOTTOM, _LOBBY_BOTTOM = 110, 870, 526
_LEFT, _MIDDLE, _RIGHT = 250, WIDTH // 2, WIDTH - 250
_STRIP = Box(12, 934, WIDTH - 24, 96)
_NOTES = Box(10, FIELD.bottom - 52, WIDTH - 20, 52)
_RADIUS = 90


def paint_lobby(scene: Scene) -> Image.Image:
    return painted(_felt(_LOBBY_SIZE, _LOBBY_BOTTOM), lobby_parts(scene))


def paint_domino_table(scene: Scene, view: DominoView) -> Image.Image:
    if view.scored:
        return paint_result(scene, view, view.scored)
    return painted(_felt(_SIZE, _BOTTOM), deal_parts(scene, view))


def _felt(size: tuple[int, int], bottom: int) -> Image.Image:
    return draw_felt(size, Box(0, _TOP - 24, WIDTH, bottom - _TOP + 48), _RADIUS, ruled=False)


def _places(variant: DominoVariant, count: int, bottom: int) -> list[Box]:
    """In the order of play. The corner at the bottom right is free unless four play."""
    corners = [(_LEFT, bottom), (_LEFT, _TOP), (_RIGHT, _TOP), (_RIGHT, bottom)]
    if variant.counter_clockwise:
        corners[1:] = corners[:0:-1]
    facing = [(_MIDDLE, bottom), (_MIDDLE, _TOP)]
    centres = {2: facing, 3: [facing[0], *corners[1:3]]}.get(count, corners)
    return [Box.around(centre, _PLATE) for centre in centres]


def _noted(sitter: Sitter) -> tuple[Tag, ...]:
    note = legible(sitter.note)
    return (
        ((note, palette.GREEN if note == legible(tr("Ready")) else palette.SLATE),) if note else ()
    )


def lobby_parts(scene: Scene) -> Iterator[PicturePart]:
    yield header_of(scene)
    sitters = {sitter.chair: sitter for sitter in scene.sitters}
    # Until the fourth sits down, nobody has a partner.
    variant = VARIANTS[scene.match]
    partners = variant.partners and len(sitters) == 4
    paired = variant.partners and max(len(sitters), variant.least_seats) >= 4
    for chair, place in enumerate(_places(variant, scene.chairs, _LOBBY_BOTTOM)):
        if sitter := sitters.get(chair):
            # A substitute can make five, in the wait after a void deal.
            side = palette.SIDES[chair % 2 if paired else sorted(sitters).index(chair)]
            plate = draw_plate(sitter, side, PLAYING, _PLATE, tags=_noted(sitter))
            yield centred("seat", plate, place)
        else:
            yield centred("chair", draw_empty_chair(), place)
    if banner := legible(scene.banner):
        yield centred("banner", draw_banner(banner, 760), Box(0, 248, WIDTH, 84))
    if partners:
        sides = [(sitters[chair].player, sitters[chair + 2].player) for chair in (0, 1)]
        names = (letters(side_name(side, 32, 360), 32, palette.WHITE) for side in sides)
        one, other = (
            pill(name, (name.width + 40, 52), colour)
            for name, colour in zip(names, palette.SIDES, strict=False)
        )
        below = row([one, letters(tr("v"), 32, palette.FELT_TEXT), other], 14)
    else:
        words = tr("Opposite corners are partners") if paired else tr("Everyone plays alone")
        if variant.partners and not paired:
            words = tr("If four play, opposite corners are partners")
        below = letters(words, 32, palette.FELT_TEXT, "Medium")
    yield centred("sides", below, Box(0, 352, WIDTH, 52))


def deal_parts(scene: Scene, view: DominoView) -> Iterator[PicturePart]:
    yield header_of(scene)
    places = _places(view.variant, len(view.players), _BOTTOM)
    for seat, (sitter, place) in enumerate(zip(seated(scene, view), places, strict=True)):
        hand, to_act = view.players[seat], seat in scene.to_act
        side, look = palette.SIDES[seat % len(view.sides)], TO_ACT if to_act else PLAYING
        tags = _noted(sitter) + tags_of(view, seat, to_act)
        plate = draw_plate(sitter, side, look, _PLATE, tiles_held(hand.held), tags, hand.knocks)
        yield centred("seat", plate, place)
        if to_act:
            yield centred("glow", glow(_PLATE, palette.TURN), place)
    field = FIELD
    if view.variant.fives or (view.draws and len(view.players) == 4 and not view.partners):
        field = FIELD._replace(height=FIELD.height - _NOTES.height)
        if notes := [_note(words, fill) for _, words, fill in notes_of(view, summed=True)]:
            yield centred("notes", row(notes, 16), _NOTES)
    elif view.left_to_draw:
        yield centred("boneyard", _boneyard(view.boneyard), Box(740, _BOTTOM - 49, 226, 98))
    # Forty tiles are too many to spread out.
    yield from line_parts(view, field, spread if view.variant.pack(view.rules) == TILES else folded)
    strip = draw_strip(sides_of(scene, view), view.sheet_now, goal_of(view), _STRIP.size)
    yield centred("sheet", strip, _STRIP)


def _note(words: str, fill: Colour) -> Image.Image:
    text = letters(words, 36, ink_on(fill))
    return pill(text, (text.width + 40, _NOTES.height - 4), fill)


@cached(megabytes=1.5)
def _boneyard(count: int) -> Image.Image:
    image = panel((226, 80), 16, palette.FELT_SHADE, palette.FELT_LINE)
    lay(image, letters(tr("Boneyard"), 28, palette.FELT_TEXT, "Medium"), (113, 21))
    amount = letters(str(count), 36, palette.WHITE)
    lay(image, row([draw_piece(UNKNOWN_TILE, (54, 28)), amount], 12), (113, 56))
    return image
