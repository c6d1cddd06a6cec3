"""Who has the button and the blinds, and who is dealt in. Chairs are numbered clockwise."""

from collections.abc import Collection, Mapping
from typing import Literal

from bot.games.pieces import CARDS, Piece
from bot.games.tiles import is_tile, weight
from bot.stored import stored

BlindEntry = Literal["in", "waiting", "posting"]
"""A player is in the game, waiting for the big blind, or ready to post one to come in sooner."""


@stored("Positions")
class Positions:
    """Chairs. The button's and the small blind's may be empty: they are then dead."""

    button: int
    small: int
    big: int
    order: tuple[int, ...]
    """Those dealt in, from the button's left."""
    posting: tuple[int, ...] = ()


def highest(draw: Mapping[int, Piece]) -> int:
    """The chair that wins the draw. Spades, hearts, diamonds, clubs break a tie of cards, and
    the higher end one of tiles."""
    if all(map(is_tile, draw.values())):
        return max(draw, key=lambda chair: weight(draw[chair]))
    return max(draw, key=lambda chair: CARDS.index(draw[chair]))


def first_positions(chairs: Collection[int], button: int) -> Positions:
    order = clockwise(chairs, button + 1)
    small, big = (button, order[0]) if len(order) == 2 else order[:2]
    return Positions(button, small, big, order)


def next_positions(last: Positions, ready: Mapping[int, BlindEntry]) -> Positions:
    """The big blind moves to the next player, and the small blind and the button follow it."""
    big = clockwise(ready, last.big + 1)[0]
    playing = {chair for chair, entry in ready.items() if entry == "in"}
    if len(playing) < 2:  # There is no game in progress to wait for.
        playing = set(ready)
    posting = tuple(
        chair
        for chair, entry in ready.items()
        if entry == "posting"
        and chair not in (*playing, big, last.small, last.big)
        and not between(last.small, chair, last.big)
    )
    dealt = {*playing, big, *posting}
    if len(dealt) == 2:
        (button,) = dealt - {big}
        return Positions(button, button, big, (big, button))
    order = clockwise(dealt, last.big)
    # The button stays on the last small blind's chair, unless a player would then sit behind it.
    stays = last.small == order[-1] or between(order[-1], last.small, last.big)
    return Positions(last.small if stays else order[-1], last.big, big, order, posting)


def clockwise(chairs: Collection[int], start: int) -> tuple[int, ...]:
    return tuple(sorted(chairs, key=lambda chair: (chair < start, chair)))


def between(start: int, chair: int, end: int) -> bool:
    """Whether a chair is passed on the way clockwise from one chair to another."""
    return start < chair < end if start < end else chair > start or chair < end
