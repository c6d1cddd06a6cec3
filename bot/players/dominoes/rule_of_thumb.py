"""The rule of thumb: shed weight, keep a reply, starve the next player and feed the partner."""

from typing import NamedTuple

from bot.players.dominoes.bit_sets import Play, Tiles

# In pips, fitted by playing matches between nearby values.
DOUBLE, REPLY, BLOCK, FEED = 8, 3, 7, 2


class Sight(NamedTuple):
    """What a player goes by."""

    hand: Tiles
    next_may: Tiles
    """What the next player may hold, for all that this one knows."""
    partner_may: Tiles


def worth(play: Play, hand: Tiles, next_may: Tiles, partner_may: Tiles) -> int:
    tiles, ends, pips, doubles = play
    return (
        pips
        + DOUBLE * doubles
        + REPLY * ((hand ^ tiles) & ends).bit_count()
        - BLOCK * (next_may & ends).bit_count()
        + FEED * (partner_may & ends).bit_count()
    )


def sight(seat: int, hand: Tiles, unplayed: Tiles, lacks: list[Tiles]) -> Sight:
    unseen, players = unplayed ^ hand, len(lacks)
    partner_may = unseen & ~lacks[seat ^ 2] if players == 4 else 0
    return Sight(hand, unseen & ~lacks[(seat + 1) % players], partner_may)
