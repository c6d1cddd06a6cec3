"""Poker variants, as records."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from bot.games.contract import Example
from bot.games.house_rules import HouseRule, Rules
from bot.games.pieces import CARDS, Pieces
from bot.games.poker import house_rules, ranking, tile_ranking


@dataclass(frozen=True, slots=True)
class Street:
    name: str
    board: int = 0
    """Cards turned up, after a burn, before its betting."""
    big_bets: bool = False
    discards: int = 0
    """What everyone throws away after its betting."""


@dataclass(frozen=True)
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

    @cached_property
    def pack(self) -> frozenset[str]:
        return frozenset(self.pieces)

    @property
    def kept(self) -> int:
        """How many pieces a player has at the showdown."""
        return self.hole - sum(street.discards for street in self.streets)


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
        house_rules.limit("no-limit", "pot-limit", "fixed-limit"),
        house_rules.HOLE_CARDS,
        *house_rules.BLIND_GAMES,
        *house_rules.FAVOURITES,
        house_rules.SEVEN_TWO,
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
    house_rules=(
        house_rules.limit("pot-limit", "no-limit", "fixed-limit"),
        *house_rules.BLIND_GAMES,
        *house_rules.FAVOURITES,
    ),
    about="Everyone gets four cards, and the betting and the board are as in Hold'em. A hand is"
    " exactly two of your cards with exactly three from the board.",
)


def _with_discards(key: str, name: str, hole: int, dealt: str, thrown: str) -> Variant:
    before, flop, *after = _STREETS
    return replace(
        HOLDEM,
        key=key,
        name=name,
        hole=hole,
        streets=(before, replace(flop, discards=hole - 2), *after),
        house_rules=(
            house_rules.limit("no-limit", "pot-limit"),
            house_rules.HOLE_CARDS,
            *house_rules.BLIND_GAMES,
            *house_rules.FAVOURITES,
        ),
        about=f"Hold'em with {dealt} cards each. After the flop's betting, everyone still in throws"
        f" {thrown} away at the same time and in secret, all-in players too. If time runs out, you"
        " keep the two that make the best hand with the flop.",
    )


IRISH = _with_discards("irish", "Irish Poker", 4, "four", "two")
PINEAPPLE = _with_discards("pineapple", "Crazy Pineapple", 3, "three", "one")

DOMINO_POKER = Variant(
    key="domino-poker",
    name="Domino Poker",
    hole=5,
    streets=(Street("betting"),),
    rank=tile_ranking.rank,
    house_rules=house_rules.DOMINO_POKER,
    about="Twenty tiles: no blanks, and no 1-1. Everyone antes and gets five. There is one round of"
    " betting, from the dealer's left, and then everyone still in shows. A straight all bears one"
    " number, with its other ends in a run; a flush just bears one number; a full house is three"
    " doubles and two tiles that share a number. Between equal rows, the higher flush, double or"
    " tile wins.",
    pieces=tile_ranking.SET,
    chart=tile_ranking.CHART,
    most_seats=4,
)
