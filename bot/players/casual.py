"""A casual poker player: it bets good hands, calls at a fair price, and sometimes bluffs."""

from random import Random

from bot.games.contract import Decision, Move
from bot.games.pieces import Pieces, rank, suit
from bot.games.poker.view import PokerView
from bot.games.poker.wagers import pot_raise
from bot.games.tiles import is_double, pips


def choose(view: PokerView, decision: Decision, rng: Random) -> Move:
    seat = decision.seat
    own = view.players[seat]
    if not view.has_board:
        liking = _dominoes(own.pieces, own.best)
    else:
        liking = _made(own.pieces, own.best, view.board) if view.board else _starting(own.pieces)
    liking += rng.uniform(-0.12, 0.12)
    call = decision.option("call")
    price = call.least / (view.pot + call.least) if call else 0
    at_stake = call.least / own.stack if call else 0

    more = decision.option("bet", "raise")
    bluffs = not call and rng.random() < 0.12
    if more and more.offered and (liking > 0.6 + price / 2 + at_stake / 2 or bluffs):
        return Move(seat, more.verb, pot_raise(view, seat, more, rng.choice((0.5, 0.5, 0.75))))
    if call and liking > 0.8 * price + at_stake / 3:
        return Move(seat, "call", call.least)
    return decision.on_timeout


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
