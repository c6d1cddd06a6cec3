"""The computer's move in every poker game, from a fixed amount of work.

Easy and normal guess at their chance against unknown hands. Hard gives each rival a range from
their position and moves, plays its hand out against those ranges, and bets when it does well
against the hands that would call. Games with no strategy of their own share `any_variant`.
Work is counted in samples and not in time, so one seed always gives one move.
"""

from random import Random

from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.games.pieces import CARDS, written
from bot.games.poker.equity import Cards, numbered
from bot.games.poker.view import PokerView
from bot.players.levels import ReasonedMove, Strategy, Style, about
from bot.players.poker import any_variant, easy_and_normal
from bot.players.poker.domino_poker import TileOdds
from bot.players.poker.fast_ranking import holding, is_nuts, outs_on
from bot.players.poker.postflop import Postflop
from bot.players.poker.preflop import Preflop
from bot.players.poker.simulation import Trials
from bot.players.poker.situation import BettingSpot
from bot.text.phrases import phrase

_WITH_OWN_STRATEGY = ("holdem", "omaha", "irish", "pineapple", "domino-poker")
_TRIALS = 380
_BIG_POT = 30
"""In big blinds. Such a pot is worth three times the trials."""
_DISCARD_TRIALS = {"normal": 144, "hard": 560}


def think(view: PokerView, decision: Decision, strategy: Strategy, rng: Random) -> ReasonedMove:
    if decision.option("twice"):
        return _vote(decision.seat, view.pot, strategy.style)
    if view.game not in _WITH_OWN_STRATEGY or view.two_boards:
        return any_variant.think(view, decision, strategy, rng)
    if decision.option("discard"):
        return _discard(view, decision, strategy, rng)
    spot = BettingSpot(view, decision)
    if strategy.level == "hard":
        thought = _hard(spot, strategy.style, rng)
    else:
        thought = easy_and_normal.think(spot, strategy, rng)
    if thought.move.verb == "fold" and view.board and is_nuts(holding(view, spot.seat)):
        why = phrase(
            "No hand is ahead of yours now, so it is worth calling {owed}.", owed=spot.owed
        )
        return ReasonedMove(spot.stay(), why)
    return thought


def _hard(spot: BettingSpot, style: Style, rng: Random) -> ReasonedMove:
    view = spot.view
    if not view.has_board:
        others = [seat for seat in range(len(view.players)) if seat != spot.seat]
        return Postflop(spot, TileOdds(spot.own.pieces, others, view), 0, style, rng).think()
    held = holding(view, spot.seat)
    if not held.board:
        return Preflop(spot, held, style, rng).think()
    count = _TRIALS * (3 if spot.pot > _BIG_POT * view.min_bet else 1) / len(spot.rivals) ** 0.7
    trials = Trials(held, spot.rivals, int(count), rng, view)
    outs = outs_on(held.board, held.two)(trials.kept)
    return Postflop(spot, trials, outs, style, rng).think()


def _discard(view: PokerView, decision: Decision, strategy: Strategy, rng: Random) -> ReasonedMove:
    if strategy.level == "easy":
        why = phrase("You keep the 2 cards that make the best hand now.")
        return ReasonedMove(decision.on_timeout, why)
    held, reads = holding(view, decision.seat), strategy.level == "hard"
    rivals = [s for s, p in enumerate(view.players) if s != decision.seat and not p.folded]
    seats = rivals if reads else rivals[:1]
    count = int(_DISCARD_TRIALS[strategy.level] / len(seats) ** 0.6)
    keeps = Trials(held, seats, count, rng, view if reads else None).keeps
    best, second = sorted(keeps, key=keeps.__getitem__, reverse=True)[:2]
    option = next(o for o in decision.options if set(best).isdisjoint(numbered(o.pieces)))
    why = phrase(
        "Your chance is {chance} if you keep {cards}, and {less} with the next best, {others}.",
        chance=about(keeps[best]),
        cards=_written(best),
        less=about(keeps[second]),
        others=_written(second),
    )
    return ReasonedMove(move_for(decision, option), why)


def _vote(seat: int, pot: int, style: Style) -> ReasonedMove:
    if style.bold > 0.5:
        why = phrase(
            "Your chances are the same either way, so play one board for all {pot}.", pot=pot
        )
        return ReasonedMove(Move(seat, "once"), why)
    why = phrase(
        "Your share of the {pot} is the same on average, and two boards leave less to luck.",
        pot=pot,
    )
    return ReasonedMove(Move(seat, "twice"), why)


def _written(cards: Cards) -> str:
    return written(CARDS[card] for card in sorted(cards, reverse=True))
