"""Domino Poker's tiles and hands. The order is traditional, and not by rarity."""

from bot.frozen import replace
from bot.games.contract import Example
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.poker.ranking import HandName, Ranking, Strength
from bot.games.tiles import TILES, halves, in_order, is_double, weight
from bot.text.phrases import phrase

SET: Pieces = tuple(tile for tile in TILES if halves(tile)[1] and tile != "1-1")

CHART = tuple(
    Example(name, tuple(tiles.split()), defining)
    for name, tiles, defining in (
        (phrase("Royal"), "6-6 5-5 4-4 3-3 2-2", 5),
        (phrase("Straight Sixes"), "6-6 6-5 6-4 6-3 6-2", 5),
        (phrase("Four of a Kind"), "6-6 5-5 4-4 2-2 3-1", 4),
        (phrase("Straight Fives"), "5-5 5-4 5-3 5-2 5-1", 5),
        (phrase("Full House"), "6-6 4-4 2-2 5-3 5-1", 5),
        (phrase("Straight Fours"), "5-4 4-4 4-3 4-2 4-1", 5),
        (phrase("Three of a Kind"), "5-5 3-3 2-2 6-4 2-1", 3),
        (phrase("Flush"), "6-3 5-3 4-3 3-2 3-1", 5),
        (phrase("Pair"), "6-6 3-3 5-2 4-1 2-1", 2),
        (phrase("Heaviest Tile"), "6-3 5-4 5-1 4-2 2-1", 1),
    )
)

# Rows of the chart.
_FULL_HOUSE, _FLUSH = 4, 7
_STRAIGHTS = {6: 1, 5: 3, 4: 5}
_BY_DOUBLES = {5: 0, 4: 2, 3: 6, 2: 8, 1: 9, 0: 9}

_NUMBERS = {
    1: phrase("ones"),
    2: phrase("twos"),
    3: phrase("threes"),
    4: phrase("fours"),
    5: phrase("fives"),
    6: phrase("sixes"),
}
_DETAILS = {
    1: phrase("{hand}, {tile}"),
    2: phrase("{hand}, two doubles to {tile}"),
    3: phrase("{hand}, three doubles to {tile}"),
    4: phrase("{hand}, four doubles to {tile}"),
    5: phrase("{hand}, five doubles to {tile}"),
}
"""For a hand that goes by its doubles or its heaviest tile, by how many tiles play."""


def rank(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    tiles = in_order(hole)
    row, shared = _row(tiles)
    height = shared if row == _FLUSH else 0
    if not shared:
        pips, high = weight(tiles[0])
        height = 100 * sum(map(is_double, tiles)) + 7 * pips + high
    return Strength(1000 * (len(CHART) - 1 - row) + height, tiles[: CHART[row].defining])


def name_hand(best: Pieces) -> HandName:
    """From the tiles that play, in a `Strength`'s order."""
    row, shared = _row(best)
    values = {"hand": CHART[row].name, "tile": best[0], "number": _NUMBERS.get(shared)}
    if row == _FLUSH:
        name = phrase("{hand}, all {number}", **values)
    elif row == _FULL_HOUSE:
        name = phrase("{hand}, three doubles and two {number}", **values)
    elif shared:
        name = phrase("{hand}, a run in {number}", **values)
    else:
        name = replace(_DETAILS[len(best)], values=values)
    return HandName(row, name, name, CHART[row].name, CHART[row].name, len(best))


def _row(tiles: Pieces) -> tuple[int, int]:
    """The first row of the chart that fits, and the number that its tiles share, or 0."""
    doubles, whole = sum(map(is_double, tiles)), len(tiles) == 5
    if whole and (shared := _shared(tiles)):
        others = sorted(sum(halves(tile)) - shared for tile in tiles)
        return _STRAIGHTS.get(shared, _FLUSH) if others[-1] - others[0] == 4 else _FLUSH, shared
    if whole and doubles == 3 and (shared := _shared(tiles[3:])):
        return _FULL_HOUSE, shared
    return _BY_DOUBLES[doubles], 0


def _shared(tiles: Pieces) -> int:
    """The number that they all bear, or 0."""
    return max(set.intersection(*(set(halves(tile)) for tile in tiles)), default=0)


TILE_HANDS = Ranking(rank, lambda *hand: rank(*hand).score, name_hand, lambda _: CHART)
