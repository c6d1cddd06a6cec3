"""The pictures of a table and of a player's own hand, in any game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PIL import Image

from bot.games.catalog import View, family_of
from bot.games.contract import Family
from renderers.common.picture import Picture, encode
from renderers.common.scene import Scene
from renderers.dominoes.hand import paint_goat_hand
from renderers.dominoes.table import paint_goat_table, paint_lobby
from renderers.poker.hand import paint_poker_hand
from renderers.poker.table import paint_poker_table


class Painter(NamedTuple):
    table: Callable[[Scene, Any], Image.Image]
    hand: Callable[[Any, int], Image.Image]
    """From a view and its viewer's seat."""


PAINTERS: dict[Family, Painter] = {
    "poker": Painter(paint_poker_table, paint_poker_hand),
    "dominoes": Painter(paint_goat_table, paint_goat_hand),
}


def draw_table(scene: Scene) -> Picture:
    return encode(paint_table(scene))


def paint_table(scene: Scene) -> Image.Image:
    if scene.play:
        return PAINTERS[family_of(scene.play)].table(scene, scene.play)
    return paint_lobby(scene) if scene.sides else paint_poker_table(scene, None)


def draw_hand(view: View) -> Picture:
    if view.seat is None:
        raise ValueError("A spectator has no hand to draw.")
    return encode(PAINTERS[family_of(view)].hand(view, view.seat))
