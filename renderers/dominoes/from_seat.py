"""The domino table from a player's own seat. It is read at 302 px, so no text is under 30 px.

From the top: the scores, the others in their order of play, the line, the viewer, and their tiles.
"""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.games.dominoes.plays import playable
from bot.games.dominoes.view import DominoView
from bot.table.player import Player
from bot.text.phrases import tr
from renderers.common import palette
from renderers.common.avatar import draw_avatar
from renderers.common.cache import cached
from renderers.common.palette import Colour
from renderers.common.picture import PicturePart, centred, ending_at, painted, starting_at
from renderers.common.scene import Scene, Sitter
from renderers.common.shapes import Box, Size, framed, glow, lay, lay_from, panel, pill, row, shrunk
from renderers.common.table import PLAYING, TO_ACT, Look, draw_felt
from renderers.common.text import fitted, legible, letters, name_of
from renderers.dominoes.deal_result import own_result_parts
from renderers.dominoes.line import line_parts
from renderers.dominoes.line_layout import folded
from renderers.dominoes.own_tiles import own_tile_parts
from renderers.dominoes.score_sheet import draw_scores, seated, sides_of
from renderers.dominoes.seat import Tag, draw_label, draw_lacks, notes_of, tiles_held

SIZE = (960, 800)
FIELD = Box(8, 214, 944, 300)
_SCORES = Box(0, 0, 960, 48)
_TABLE = Box(-80, 96, 1120, 466)
"""Its sides are out of the picture, which leaves the whole width to the line."""
_PLATES_MIDDLE, _LACKS_MIDDLE, _OWN_MIDDLE = 113, 193, 545
_PLATE_HEIGHT = 120
_PLATE_WIDTHS = {1: 460, 2: 420, 3: 310}
"""By the number of other players."""
_HAND = Box(8, 576, 944, 222)
_MARGIN = 8


class _Told(NamedTuple):
    of_another: str
    of_the_viewer: str
    colour: Colour


def paint_domino_seat(scene: Scene, view: DominoView) -> Image.Image:
    if view.scored:
        return painted(Image.new("RGB", SIZE, palette.ROOM), seat_parts(scene, view))
    return painted(draw_felt(SIZE, _TABLE, 40, ruled=False), seat_parts(scene, view))


def seat_parts(scene: Scene, view: DominoView) -> Iterator[PicturePart]:
    if view.scored:
        yield from own_result_parts(scene, view, view.scored, SIZE)
        return
    seat = view.seat
    assert seat is not None
    yield centred("sheet", _scores(scene, view, seat), _SCORES)
    yield from _others(scene, view, seat)
    yield from line_parts(view, FIELD, folded)
    yield from _own_row(scene, view, seat)
    own, fit = view.players[seat], playable(view, seat) if seat in scene.to_act else ()
    yield from own_tile_parts(own.pieces, own.drawn, fit, _HAND)


def last_move(view: DominoView, seat: int) -> Tag | None:
    told = _told(view, seat)
    return (told.of_another, told.colour) if told else None


def _told(view: DominoView, seat: int) -> _Told | None:
    moves = view.latest_turn(seat)
    drawn = sum(isinstance(move, Drew) for move in moves)
    match moves[-1:]:
        case [Laid(_, (laid,), _, _, points)] if points:
            return _Told(
                tr("Scored {points:d} with {tile}", points=points, tile=laid),
                tr("You scored {points:d} with {tile}", points=points, tile=laid),
                palette.PALE_GOLD,
            )
        case [Laid(_, tiles)] if drawn:
            laid = " + ".join(tiles)
            return _Told(
                tr("Drew {tiles:d}, laid {laid}", tiles=drawn, laid=laid),
                tr("You drew {tiles:d}, laid {laid}", tiles=drawn, laid=laid),
                palette.PALE_GOLD,
            )
        case [Laid(_, tiles)]:
            laid = " + ".join(tiles)
            return _Told(
                tr("Laid {laid}", laid=laid), tr("You laid {laid}", laid=laid), palette.PALE_GOLD
            )
        case [Knocked()] if drawn:
            return _Told(
                tr("Drew {tiles:d}, knocked", tiles=drawn),
                tr("You drew {tiles:d}, knocked", tiles=drawn),
                palette.RED,
            )
        case [Knocked()]:
            return _Told(tr("Knocked"), tr("You knocked"), palette.RED)
    if not drawn:
        return None
    return _Told(
        tr("Drew {tiles:d}", tiles=drawn), tr("You drew {tiles:d}", tiles=drawn), palette.PURPLE
    )


def _scores(scene: Scene, view: DominoView, seat: int) -> Image.Image:
    you, sides = seated(scene, view)[seat].player, []
    for side in sides_of(scene, view):
        others = tuple(player for player in side if player != you)
        sides.append((Player(you.id, tr("You")), *others) if you in side else side)
    return draw_scores(tuple(sides), view.sheet_now, int(view.rules["target"]), _SCORES.size)


def _others(scene: Scene, view: DominoView, own: int) -> Iterator[PicturePart]:
    sitters, count = seated(scene, view), len(view.players)
    size, pitch = (_PLATE_WIDTHS[count - 1], _PLATE_HEIGHT), (SIZE[0] - _MARGIN) // (count - 1)
    for place in range(count - 1):
        steps = count - 1 - place if view.variant.counter_clockwise else 1 + place
        seat, x = (own + steps) % count, _MARGIN // 2 + place * pitch + pitch // 2
        hand, to_act, side = view.players[seat], seat in scene.to_act, seat % len(view.sides)
        role = tr("Partner") if own in view.sides[side] else ""
        look, held = TO_ACT if to_act else PLAYING, tiles_held(hand.held)
        move = last_move(view, seat)
        plate = _draw_other(sitters[seat], palette.SIDES[side], look, size, held, role, move)
        box = Box.around((x, _PLATES_MIDDLE), size)
        yield PicturePart("seat", box, plate)
        if to_act:
            yield centred("glow", glow(size, palette.TURN), box)
        if hand.knocks:
            lacks = draw_lacks(hand.knocks, palette.WHITE, size[0])
            yield starting_at("lacks", lacks, x - lacks.width // 2, _LACKS_MIDDLE)


@cached(megabytes=8)
def _draw_other(
    sitter: Sitter, side: Colour, look: Look, size: Size, held: str, role: str, move: Tag | None
) -> Image.Image:
    image = panel(size, 16, look.fill, look.edge if look.glows else side, 4)
    lay(image, _ringed(sitter, side, 68), (44, 42))
    left, room = 86, size[0] - 96
    name = fitted([name_of(sitter.player)], range(30, 35, 2), room, look.name, "Medium")
    lay_from(image, name, (left, 24))
    count = letters(held, 32, look.stack)
    lay_from(image, count, (left, 58))
    if role:
        said = shrunk(letters(role, 30, look.name, "Medium"), room - count.width - 8)
        lay_from(image, said, (left + count.width + 12, 58))
    tags = [move] if move else []
    if note := legible(sitter.note):
        tags.append((note, palette.SLATE))
    left = 10
    for words, fill in tags:
        label = draw_label(words, fill, size[0] - 20)
        if left + label.width <= size[0] - 10:
            lay_from(image, label, (left, 96))
            left += label.width + 6
    return image


def _ringed(sitter: Sitter, side: Colour, diameter: int) -> Image.Image:
    return framed(draw_avatar(sitter, diameter - 10), (diameter, diameter), diameter // 2, side)


def _own_row(scene: Scene, view: DominoView, seat: int) -> Iterator[PicturePart]:
    """The viewer's own last move and whose turn it is, and then what else is on the table."""
    sitters, right = seated(scene, view), SIZE[0] - _MARGIN
    for kind, words, fill in notes_of(view):
        part = ending_at(kind, draw_label(words, fill, 240), right, _OWN_MIDDLE)
        right = part.box.left - _MARGIN
        yield part
    move = _told(view, seat)
    # On their turn, only a draw is news: the tile that they laid before is a whole round old.
    if move and seat in scene.to_act and not isinstance(view.course[-1], Drew):
        move = None
    items = [_ringed(sitters[seat], palette.SIDES[seat % len(view.sides)], 60)]
    if move:
        items.append(draw_label(move.of_the_viewer, move.colour, 340))
    room = right - _MARGIN - sum(image.width + _MARGIN for image in items)
    if status := _status(scene, sitters, seat, room):
        items.append(status)
    yield starting_at("you", row(items, _MARGIN), _MARGIN, _OWN_MIDDLE)


def _status(scene: Scene, sitters: tuple[Sitter, ...], seat: int, room: int) -> Image.Image | None:
    if banner := legible(scene.banner):
        words, ink, fill = [banner], palette.INK, palette.GOLD
    elif seat in scene.to_act:
        words, ink, fill = [tr("Your turn")], palette.INK, palette.TURN
    elif scene.to_act:
        name = name_of(sitters[scene.to_act[0]].player)
        words = [tr("{name} to play", name=name), tr("Waiting")]
        ink, fill = palette.WHITE, palette.PLATE
    else:
        return None
    text = fitted(words, range(30, 39, 4), room - 36, ink)
    return pill(text, (text.width + 36, 52), fill)
