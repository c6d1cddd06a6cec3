"""The pictures of a table, for everyone and from one player's seat, in any game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PIL import Image

from bot.games.catalog import family_of
from bot.games.contract import Family
from renderers.common.picture import Picture, encode
from renderers.common.scene import Scene
from renderers.dominoes.from_seat import paint_domino_seat
from renderers.dominoes.table import paint_domino_table, paint_lobby
from renderers.poker.from_seat.table import paint_poker_seat
from renderers.poker.table import paint_poker_table


class Painter(NamedTuple):
    table: Callable[[Scene, Any], Image.Image]
    seat: Callable[[Scene, Any], Image.Image]
    """The table as the view's own player sees it."""


PAINTERS: dict[Family, Painter] = {
    "poker": Painter(paint_poker_table, paint_poker_seat),
    "dominoes": Painter(paint_domino_table, paint_domino_seat),
}


def draw_table(scene: Scene) -> Picture:
    return encode(paint_table(scene))


def paint_table(scene: Scene) -> Image.Image:
    if scene.play:
        return PAINTERS[family_of(scene.play)].table(scene, scene.play)
    return paint_lobby(scene) if scene.match else paint_poker_table(scene, None)


def draw_seat(scene: Scene) -> Picture:
    return encode(paint_seat(scene))


def paint_seat(scene: Scene) -> Image.Image:
    if scene.play is None or scene.play.seat is None:
        raise ValueError("A spectator has no seat to draw the table from.")
    return PAINTERS[family_of(scene.play)].seat(scene, scene.play)
