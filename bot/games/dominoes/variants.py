"""The domino games."""

from bot.games.contract import Example
from bot.games.dominoes import house_rules
from bot.games.dominoes.variant import DominoVariant
from bot.games.tiles import tile
from bot.text.phrases import phrase

_TILE_CHART = (
    Example(phrase("This tile has 10 pips"), ("6-4",), 1),
    Example(phrase("A blank half counts 0"), ("3-0",), 1),
    Example(phrase("These are doubles"), ("6-6", "3-3", "0-0"), 3),
    Example(phrase("These fit an open 5"), ("6-5", "5-5", "5-2"), 3),
)

GOAT = DominoVariant(
    "goat",
    phrase("Goat"),
    phrase(
        "Everyone gets seven tiles, and takes turns to lay them in a line. Try to lay all of yours"
        " first, because what you are left holding counts against you. Low scores are good, and"
        " whoever ends with the highest is the goat."
    ),
    _TILE_CHART,
    house_rules.GOAT,
    low_is_good=True,
    first_doubles=tuple(tile(number, number) for number in (1, 2, 3, 4, 5, 6, 0)),
    misdeal=5,
)
PARTNERS = DominoVariant(
    "partner-dominoes",
    phrase("Partner Dominoes"),
    phrase(
        "Two pairs take turns to lay their tiles in a line. When you or your partner lays a last"
        " tile, your side scores what the other side still holds. The first side to reach the"
        " target wins."
    ),
    _TILE_CHART,
    house_rules.PARTNERS,
    least_seats=4,
    counter_clockwise=True,
)
DRAW = DominoVariant(
    "draw-dominoes",
    phrase("Draw Dominoes"),
    phrase(
        "Everyone plays alone, and takes turns to lay their tiles in a line. Lay all of yours"
        " first, and you score what the others still hold. The first to reach the target wins."
    ),
    _TILE_CHART,
    house_rules.DRAW,
    crowded_hand=5,
    partners=False,
    name_without_draws=phrase("Block Dominoes"),
)
ALL_FIVES = DominoVariant(
    "all-fives",
    phrase("All Fives"),
    phrase(
        "Take turns to lay your tiles end to end. Whenever your tile makes the open ends add up to"
        " 5, 10, 15 or another multiple of five, you score that much. You also score for laying"
        " all of your tiles first. The first side to reach the target wins."
    ),
    _TILE_CHART,
    house_rules.ALL_FIVES,
    crowded_hand=5,
    draws=True,
    fives=True,
)

VARIANTS = {variant.key: variant for variant in (GOAT, PARTNERS, DRAW, ALL_FIVES)}


def sides_of(game: str, players: int) -> tuple[range, ...]:
    """Each side's seats."""
    return VARIANTS[game].sides(players)
