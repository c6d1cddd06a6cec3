"""Poker variants, as records."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.games.contract import Example
from bot.games.house_rules import HouseRule, Rules
from bot.games.pieces import CARDS, Pieces
from bot.games.poker import house, ranking


@dataclass(frozen=True, slots=True)
class Street:
    name: str
    board: int = 0
    """Cards turned up, after a burn, before its betting."""
    big_bets: bool = False


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    name: str
    hole: int
    streets: tuple[Street, ...]
    rank: Callable[[Pieces, Pieces, Rules], ranking.Strength]
    house_rules: tuple[HouseRule, ...]
    about: str
    pieces: Pieces = CARDS
    chart: tuple[Example, ...] = ranking.CHART
    most_seats: int = 10


_STREETS = (
    Street("pre-flop"),
    Street("flop", board=3),
    Street("turn", board=1, big_bets=True),
    Street("river", board=1, big_bets=True),
)

HOLDEM = Variant(
    key="holdem",
    name="Texas Hold'em",
    hole=2,
    streets=_STREETS,
    rank=ranking.best_five,
    house_rules=(
        house.limit("no-limit", "pot-limit", "fixed-limit"),
        house.HOLE_CARDS,
        *house.BLIND_GAMES,
    ),
    about="Everyone gets two cards. There are four rounds of betting: before the flop, after its"
    " three cards, after the turn and after the river. The best five-card hand wins.",
)

OMAHA = Variant(
    key="omaha",
    name="Omaha",
    hole=4,
    streets=_STREETS,
    rank=ranking.exactly_two,
    house_rules=(house.limit("pot-limit", "no-limit", "fixed-limit"), *house.BLIND_GAMES),
    about="Everyone gets four cards, and the betting and the board are as in Hold'em. A hand is"
    " exactly two of your cards with exactly three from the board.",
)
