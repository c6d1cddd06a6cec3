"""A second reading of Domino Poker's chart, sharing nothing with the bot's.

A tile is `(low, high)`.
"""

TILES = [(a, b) for a in range(1, 7) for b in range(a, 7) if (a, b) != (1, 1)]

# Best first, with how many of the 15,504 hands the rules put in each row.
COUNTS = {
    "Royal": 1,
    "Straight Sixes": 2,
    "Four of a Kind": 75,
    "Straight Fives": 2,
    "Full House": 600,
    "Straight Fours": 2,
    "Three of a Kind": 450,
    "Flush": 25,
    "Pair": 4550,
    "Heaviest Tile": 9797,
}


def straight(hand, number):
    others = sorted(sum(tile) - number for tile in hand if number in tile)
    return others in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6])


def rank(hand):
    """The first row that fits, and what decides between two hands in that row."""
    doubles = [a for a, b in hand if a == b]
    plain = [set(tile) for tile in hand if tile[0] != tile[1]]
    common = [n for n in range(1, 7) if all(n in tile for tile in hand)]
    heaviest = max((a == b, a + b, b) for a, b in hand)
    rows = [
        ("Royal", len(doubles) == 5, ()),
        ("Straight Sixes", straight(hand, 6), ()),
        ("Four of a Kind", len(doubles) == 4, ()),
        ("Straight Fives", straight(hand, 5), ()),
        ("Full House", len(doubles) == 3 and plain[0] & plain[1], ()),
        ("Straight Fours", straight(hand, 4), ()),
        ("Three of a Kind", len(doubles) == 3, ()),
        ("Flush", common, tuple(common)),
        ("Pair", len(doubles) == 2, (max(doubles, default=0),)),
        ("Heaviest Tile", True, heaviest),
    ]
    return next((name, decider) for name, fits, decider in rows if fits)


def strength(hand):
    name, decider = rank(hand)
    return -list(COUNTS).index(name), decider
