"""Where the board's cards lie in the deck. A card is burned before each street."""

from collections.abc import Sequence

from bot.games.poker.variants import Street, Variant

Places = tuple[tuple[int, ...], ...]
"""Positions in the deck, street by street."""


def first_board(variant: Variant, players: int) -> Places:
    return _places(variant.streets[1:], players * variant.hole)


def second_board(variant: Variant, players: int, after: int) -> Places:
    """The streets after this one again, from where the first board ends."""
    return _places(variant.streets[after + 1 :], first_board(variant, players)[-1][-1] + 1)


def _places(streets: Sequence[Street], burn: int) -> Places:
    places = []
    for street in streets:
        places.append(tuple(range(burn + 1, burn + 1 + street.board)))
        burn += 1 + street.board
    return tuple(places)
