"""Simulated members: honest ones of mixed skill, and three ways to cheat some of the time.

They judge their cards by rules of thumb that share nothing with the detector's measure.
"""

from collections import Counter
from typing import NamedTuple

from bot.games.pieces import Pieces, rank, suit
from bot.games.tiles import is_double, pips


class Style(NamedTuple):
    loose: float
    """Added to a hand's worth when deciding to call."""
    bold: float
    """How often a hand that is good enough is bet."""
    bluffs: float
    blur: float
    """How far a hand is misjudged."""
    size: float = 0.66
    reads: bool = False
    """Plays each opponent differently, according to their style."""


STYLES = {
    "strong": Style(0.0, 0.85, 0.14, 0.03, reads=True),
    "tight": Style(-0.07, 0.75, 0.04, 0.05),
    "loose": Style(0.12, 0.65, 0.15, 0.08, reads=True),
    "station": Style(0.3, 0.3, 0.02, 0.1, 0.5),
    "maniac": Style(0.2, 0.95, 0.45, 0.12, 1.0),
    "timid": Style(-0.2, 0.3, 0.01, 0.08, 0.5),
    "weak": Style(0.1, 0.5, 0.08, 0.22),
}


class Spot(NamedTuple):
    """What the player to act knows. Other players are given by their users."""

    worth: float
    first_round: bool
    last_round: bool
    pot: int
    owed: int
    stack: int
    raises: int
    bettor: int | None
    rivals: frozenset[int]
    ahead_of: object
    """Whether this hand beats a user's, which only a partner would tell."""


FOLD, CALL = "fold", "call"
"""Any other choice is a bet or raise, as a share of the pot. With nothing owed, both check."""


def vary(style, rng):
    return style._replace(
        loose=style.loose + rng.uniform(-0.04, 0.04),
        bold=min(1, style.bold * rng.uniform(0.85, 1.15)),
        bluffs=style.bluffs * rng.uniform(0.6, 1.4),
    )


def worth(variant, hole, board):
    if variant.key == "domino-poker":
        return min(0.97, 0.2 + _dominoes(hole, variant.ranking.rank(hole, board, {}).best))
    extra = len(hole) - 2
    if not board:
        return _starting(hole) - 0.05 * extra
    made = _made(hole, variant.ranking.rank(hole, board, {}).best, board)
    suits = Counter(map(suit, hole + board))
    if len(board) < 5 and any(suits[suit(card)] == 4 for card in hole):
        made = max(made, 0.5)
    return made + 0.06 - 0.05 * extra


def _dominoes(hole: Pieces, best: Pieces) -> float:
    """0 to 1, by how many tiles make the hand and how high the first is."""
    height = pips(best[0]) / 60 if any(map(is_double, hole)) else 0
    return min(0.95, 0.3 * len(best) - 0.15 + height)


def _starting(hole: Pieces) -> float:
    """0 to 1, by the two highest cards."""
    low, high = sorted(hole, key=rank)[-2:]
    if rank(low) == rank(high):
        return 0.5 + rank(high) / 28
    joined = 0.06 * (suit(low) == suit(high)) + 0.06 * (rank(high) - rank(low) == 1)
    return (rank(high) + rank(low)) / 40 + joined


def _made(hole: Pieces, best: Pieces, board: Pieces) -> float:
    """0 to 1, by what the player's own cards add to the board."""
    ranks = [rank(card) for card in best]
    flush = len({suit(card) for card in best}) == 1
    straight = len(set(ranks)) == 5 and (max(ranks) - min(ranks) == 4 or ranks[0] == 5)
    if (flush or straight) and set(hole) & set(best):
        return 0.95
    paired = [rank(card) for card in hole if card in best and ranks.count(rank(card)) > 1]
    if not paired:
        return 0.12 + max(map(rank, hole)) / 100
    top = max(paired) >= max(map(rank, board))
    return 0.4 + 0.25 * top + 0.25 * (len(set(ranks)) <= 3)


def honest(style, spot, styles, rng):
    liking = spot.worth + rng.gauss(0, style.blur)
    loose, bold, bluffs = style.loose, style.bold, style.bluffs
    facing = min(spot.rivals) if len(spot.rivals) == 1 else spot.bettor
    if style.reads and facing is not None:
        # Calls down and re-raises a bluffer, traps them, and never bluffs a caller.
        other = styles[facing]
        if spot.bettor is not None:
            liking += 0.3 * (other.bluffs - 0.12)
        elif other.bluffs > 0.3:
            bold *= 0.7
        bluffs *= 0.3 if other.loose > 0.15 else 1.8 if other.loose < -0.1 else 1
    if liking > 0.6 + 0.13 * spot.raises and rng.random() < bold:
        return style.size * rng.uniform(0.75, 1.25)
    if rng.random() < bluffs / (1 + 2 * spot.raises) ** 1.2:
        return style.size * rng.uniform(0.75, 1.25)
    price = spot.owed / (spot.pot + spot.owed)
    needed = 0.22 + 0.55 * price + 0.2 * spot.owed / spot.stack + 0.04 * spot.raises
    return CALL if liking + loose > needed + 0.08 * spot.first_round else FOLD


def dump(giving, partner, spot, rng):
    """The taker bets, and the giver comes along. At the end they compare cards: the giver folds the
    better hand, and pays with the worse."""
    if spot.bettor not in (None, partner):
        return None
    if not giving:
        may_bet = spot.rivals == {partner} or spot.first_round or spot.worth > 0.45
        return rng.uniform(0.6, 1) if may_bet and spot.bettor is None else None
    return FOLD if spot.last_round and spot.ahead_of(partner) else CALL


def dump_blind(giving, partner, spot, rng):
    """The same, but the giver goes by their own cards: folding good ones, and paying with bad."""
    if giving and spot.last_round and spot.bettor == partner:
        return FOLD if spot.worth > 0.45 else CALL
    return dump(giving, partner, spot, rng)


def hand_over(giving, partner, spot, rng):
    """In a hurry: once alone, they raise each other until the pot is most of a buy-in each."""
    if spot.rivals == {partner} and spot.pot + spot.owed < 900:
        return min(1, 450 / (spot.pot + spot.owed) - 0.45)
    if spot.rivals == {partner} and not giving:
        return 0.5 if spot.last_round and not spot.owed else CALL
    return dump(giving, partner, spot, rng)


def go_soft(giving, partner, spot, rng):
    """Neither raises the other, and left alone together, neither bets."""
    if spot.rivals == {partner} or spot.bettor == partner:
        return CALL if spot.worth > 0.45 else FOLD
    return None


def squeeze(giving, partner, spot, rng):
    """With any fair cards, one raises the other's bet while somebody else is still in."""
    if spot.bettor == partner and len(spot.rivals) > 1 and spot.raises < 4 and spot.worth > 0.25:
        return rng.uniform(0.5, 0.9)
    return None


class Scheme(NamedTuple):
    play: object
    often: tuple[float, float]
    """Each planted pair cheats in a share of its hands that is drawn from this range."""


SCHEMES = {
    "dumping": Scheme(dump, (0.05, 0.15)),
    "dumping blind": Scheme(dump_blind, (0.05, 0.15)),
    "handing over": Scheme(hand_over, (0.7, 1.0)),
    "soft play": Scheme(go_soft, (0.7, 0.95)),
    "squeezing": Scheme(squeeze, (0.25, 0.6)),
}
