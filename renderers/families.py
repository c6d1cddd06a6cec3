"""The pictures of a table and of a player's own hand, in any game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PIL import Image

from bot.games.catalog import View, family_of
from bot.games.contract import Family
from renderers.common.picture import Picture, encode
from renderers.common.scene import Scene
from renderers.dominoes.from_seat import paint_goat_seat
from renderers.dominoes.hand import held_at_goat, paint_tiles
from renderers.dominoes.table import paint_goat_table, paint_lobby
from renderers.poker.from_seat.table import paint_poker_seat
from renderers.poker.hand import held_at_poker, paint_poker_hand
from renderers.poker.table import paint_poker_table


class Painter(NamedTuple):
    table: Callable[[Scene, Any], Image.Image]
    seat: Callable[[Scene, Any], Image.Image]
    """The table as the view's own player sees it."""
    held: Callable[[Any, int], tuple[object, ...]]
    """From a view and its viewer's seat, the arguments of `hand`."""
    hand: Callable[..., Image.Image]


class OwnHand(NamedTuple):
    """All that the picture of a player's own hand depends on."""

    family: Family
    held: tuple[object, ...]


PAINTERS: dict[Family, Painter] = {
    "poker": Painter(paint_poker_table, paint_poker_seat, held_at_poker, paint_poker_hand),
    "dominoes": Painter(paint_goat_table, paint_goat_seat, held_at_goat, paint_tiles),
}


def draw_table(scene: Scene) -> Picture:
    return encode(paint_table(scene))


def paint_table(scene: Scene) -> Image.Image:
    if scene.play:
        return PAINTERS[family_of(scene.play)].table(scene, scene.play)
    return paint_lobby(scene) if scene.sides else paint_poker_table(scene, None)


def draw_seat(scene: Scene) -> Picture:
    return encode(paint_seat(scene))


def paint_seat(scene: Scene) -> Image.Image:
    if scene.play is None or scene.play.seat is None:
        raise ValueError("A spectator has no seat to draw the table from.")
    return PAINTERS[family_of(scene.play)].seat(scene, scene.play)


def own_hand(view: View) -> OwnHand:
    if view.seat is None:
        raise ValueError("A spectator has no hand to draw.")
    family = family_of(view)
    return OwnHand(family, PAINTERS[family].held(view, view.seat))


def draw_hand(hand: OwnHand) -> Picture:
    return encode(PAINTERS[hand.family].hand(*hand.held))
