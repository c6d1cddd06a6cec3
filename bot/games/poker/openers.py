"""Who bets first, on a street where the cards that are showing decide it."""

from collections.abc import Callable, Mapping

from bot.games.pieces import SUITS, Piece, Pieces, known, rank, suit
from bot.games.poker.lows import low_rank
from bot.games.poker.variant import Opener


def opener(rule: Opener, showing: Mapping[int, Pieces]) -> int:
    """A tie goes to the first from the dealer's left. A record may leave some cards unknown, and
    then those who are known decide."""
    seen = {seat: up for seat, up in showing.items() if known(up)} or {min(showing): ()}
    number = rank if rule in ("lowest card", "highest hand") else low_rank
    measure = _card if rule.endswith("card") else _hand
    choose = min if rule.startswith("lowest") else max
    return choose(sorted(seen), key=lambda seat: measure(seen[seat], number))


def _card(up: Pieces, number: Callable[[Piece], int]) -> list[int]:
    """Clubs, diamonds, hearts and spades break a tie, from the lowest."""
    return [part for card in up for part in (number(card), SUITS.index(suit(card)))]


def _hand(up: Pieces, number: Callable[[Piece], int]) -> list[int]:
    """Pairs and sets count, and straights and flushes do not."""
    ranks = [number(card) for card in up]
    ordered = sorted(ranks, key=lambda one: (ranks.count(one), one), reverse=True)
    return [*map(ranks.count, ordered), *ordered]
