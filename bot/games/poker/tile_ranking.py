"""Domino Poker's tiles and hands. The order is traditional, and not by rarity."""

from bot.games.contract import Example
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.poker.ranking import Strength
from bot.games.tiles import TILES, halves, is_double, weight

SET: Pieces = tuple(tile for tile in TILES if halves(tile)[1] and tile != "1-1")

CHART = tuple(
    Example(name, tuple(tiles.split()), telling)
    for name, tiles, telling in (
        ("Royal", "6-6 5-5 4-4 3-3 2-2", 5),
        ("Straight Sixes", "6-6 6-5 6-4 6-3 6-2", 5),
        ("Four of a Kind", "6-6 5-5 4-4 2-2 3-1", 4),
        ("Straight Fives", "5-5 5-4 5-3 5-2 5-1", 5),
        ("Full House", "6-6 4-4 2-2 5-3 5-1", 5),
        ("Straight Fours", "5-4 4-4 4-3 4-2 4-1", 5),
        ("Three of a Kind", "5-5 3-3 2-2 6-4 2-1", 3),
        ("Flush", "6-3 5-3 4-3 3-2 3-1", 5),
        ("Pair", "6-6 3-3 5-2 4-1 2-1", 2),
        ("Heaviest Tile", "6-3 5-4 5-1 4-2 2-1", 1),
    )
)

_ORDER = [example.name for example in reversed(CHART)]
_NUMBERS = ("", "ones", "twos", "threes", "fours", "fives", "sixes")
_BY_DOUBLES = {5: "Royal", 4: "Four of a Kind", 3: "Three of a Kind", 2: "Pair"}


def rank(hole: Pieces, board: Pieces, rules: Rules) -> Strength:
    """A hand takes the first row of the chart that fits."""
    tiles = tuple(sorted(hole, key=lambda tile: (is_double(tile), weight(tile)), reverse=True))
    doubles = tuple(filter(is_double, tiles))
    if shared := _shared(tiles):
        others = sorted(sum(halves(tile)) - shared for tile in tiles)
        if shared >= 4 and others[-1] - others[0] == 4:
            name = f"Straight {_NUMBERS[shared].capitalize()}"
            return _strength(name, 0, f"a run in {_NUMBERS[shared]}", tiles)
        return _strength("Flush", shared, f"all {_NUMBERS[shared]}", tiles)
    if len(doubles) == 3 and (shared := _shared(tiles[3:])):
        return _strength("Full House", 0, f"three doubles and two {_NUMBERS[shared]}", tiles)
    pips, high = weight(tiles[0])
    height = 100 * len(doubles) + 7 * pips + high
    if len(doubles) < 2:
        return _strength("Heaviest Tile", height, tiles[0], tiles[:1])
    count = ("two", "three", "four", "five")[len(doubles) - 2]
    return _strength(_BY_DOUBLES[len(doubles)], height, f"{count} doubles to {tiles[0]}", doubles)


def _shared(tiles: Pieces) -> int:
    """The number that they all bear, or 0."""
    return max(set.intersection(*(set(halves(tile)) for tile in tiles)), default=0)


def _strength(name: str, height: int, detail: str, best: Pieces) -> Strength:
    return Strength(1000 * _ORDER.index(name) + height, f"{name}, {detail}", best)
