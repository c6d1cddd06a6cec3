"""Poker variants, as records."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from bot.games.contract import Example
from bot.games.house_rules import HouseRule, Rules
from bot.games.pieces import CARDS, Pieces
from bot.games.poker import house_rules, ranking, tile_ranking
from bot.games.poker.house_rules import CARD_GAMES, HOLE_CARDS, SEVEN_TWO, limit
from bot.text.phrases import Phrase, phrase, sentences


@dataclass(frozen=True, slots=True)
class Street:
    key: str
    name: Phrase
    board: int = 0
    """Cards turned up, after a burn, before its betting."""
    big_bets: bool = False
    discards: int = 0
    """What everyone throws away after its betting."""


@dataclass(frozen=True)
class Variant:
    key: str
    name: Phrase
    hole: int
    streets: tuple[Street, ...]
    rank: Callable[[Pieces, Pieces, Rules], ranking.Strength]
    house_rules: tuple[HouseRule, ...]
    about: Phrase
    pieces: Pieces = CARDS
    chart: tuple[Example, ...] = ranking.CHART
    name_hand: Callable[[Pieces], ranking.HandName] = ranking.name_hand
    most_seats: int = 10

    @cached_property
    def pack(self) -> frozenset[str]:
        return frozenset(self.pieces)

    @property
    def kept(self) -> int:
        """How many pieces a player has at the showdown."""
        return self.hole - sum(street.discards for street in self.streets)

    def positions(self, players: int, street: int, again_after: int | None) -> tuple[int, ...]:
        """Where a street's cards lie in the deck. A card is burned before each street, and a
        second board, of the streets after `again_after`, follows the whole of the first."""
        before = self.streets[1:street]
        if again_after is not None:
            before = self.streets[1:] + self.streets[again_after + 1 : street]
        first = players * self.hole + sum([1 + earlier.board for earlier in before]) + 1
        return tuple(range(first, first + self.streets[street].board))

    def positions_after(self, players: int, street: int) -> tuple[int, ...]:
        """Of all the first board's cards that are still to come."""
        later = range(street + 1, len(self.streets))
        return tuple(at for each in later for at in self.positions(players, each, None))


_STREETS = (
    Street("pre-flop", phrase("Pre-flop")),
    Street("flop", phrase("Flop"), board=3),
    Street("turn", phrase("Turn"), board=1, big_bets=True),
    Street("river", phrase("River"), board=1, big_bets=True),
)

_BOARD = phrase(
    "Five more, the board, are turned up for all to share: first three (the flop), then one (the"
    " turn) and one more (the river). There is betting before the flop, and after each of these."
)

HOLDEM = Variant(
    key="holdem",
    name=phrase("Texas Hold'em"),
    hole=2,
    streets=_STREETS,
    rank=ranking.best_five,
    house_rules=(limit("no-limit", "pot-limit", "fixed-limit"), HOLE_CARDS, *CARD_GAMES, SEVEN_TWO),
    about=sentences(phrase("Everyone gets two cards, which only they can see."), _BOARD),
)

OMAHA = replace(
    HOLDEM,
    key="omaha",
    name=phrase("Omaha"),
    hole=4,
    rank=ranking.exactly_two,
    house_rules=(limit("pot-limit", "no-limit", "fixed-limit"), *CARD_GAMES),
    about=sentences(
        phrase("Everyone gets four cards, which only they can see."),
        _BOARD,
        phrase("Your hand is exactly two of your cards with exactly three from the board."),
    ),
)


def _with_discards(key: str, name: Phrase, hole: int, deal: Phrase, discard: Phrase) -> Variant:
    before, flop, *after = _STREETS
    return replace(
        HOLDEM,
        key=key,
        name=name,
        hole=hole,
        streets=(before, replace(flop, discards=hole - 2), *after),
        house_rules=(limit("no-limit", "pot-limit"), HOLE_CARDS, *CARD_GAMES),
        about=sentences(deal, _BOARD, discard),
    )


IRISH = _with_discards(
    "irish",
    phrase("Irish Poker"),
    4,
    phrase("Everyone gets four cards, which only they can see."),
    phrase("After the flop's betting, everyone still in secretly throws two of theirs away."),
)
PINEAPPLE = _with_discards(
    "pineapple",
    phrase("Crazy Pineapple"),
    3,
    phrase("Everyone gets three cards, which only they can see."),
    phrase("After the flop's betting, everyone still in secretly throws one of theirs away."),
)

DOMINO_POKER = Variant(
    key="domino-poker",
    name=phrase("Domino Poker"),
    hole=5,
    streets=(Street("betting", phrase("Betting")),),
    rank=tile_ranking.rank,
    house_rules=house_rules.DOMINO_POKER,
    about=phrase(
        "Everyone gets five tiles, which only they can see, from a set of twenty that has no"
        " blanks and no double one. No tiles are laid. There is one round of betting, and then"
        " everyone still in shows theirs."
    ),
    pieces=tile_ranking.SET,
    chart=tile_ranking.CHART,
    name_hand=tile_ranking.name_hand,
    most_seats=4,
)
