"""The computer's move in every poker game, from a fixed amount of work."""

from random import Random

from bot.games.contract import Decision
from bot.games.poker.view import PokerView
from bot.players.levels import ReasonedMove, Strategy, Style
from bot.players.poker import discards_and_votes, easy_and_normal, starting_hands
from bot.players.poker.domino_poker import TileOdds
from bot.players.poker.fast_ranking import holding, is_nuts, outs_on
from bot.players.poker.odds import HandOdds
from bot.players.poker.postflop import Postflop
from bot.players.poker.preflop import Preflop
from bot.players.poker.simulation import Trials
from bot.players.poker.situation import Situation
from bot.text.phrases import phrase

_TRIALS = 380
_BIG_POT = 30
"""In big blinds. Such a pot is worth three times the trials."""


def think(view: PokerView, decision: Decision, strategy: Strategy, rng: Random) -> ReasonedMove:
    if decision.option("discard"):
        return discards_and_votes.discard(view, decision, strategy, rng)
    if decision.option("twice"):
        return discards_and_votes.vote(view, decision, strategy)
    spot = Situation(view, decision)
    if strategy.level == "hard":
        thought = _hard(spot, strategy.style, rng)
    else:
        thought = _by_habit(spot, easy_and_normal.HABITS[strategy.level], strategy.style, rng)
    if thought.move.verb == "fold" and view.board and is_nuts(holding(view, spot.seat)):
        return ReasonedMove(
            spot.stay(),
            phrase("No hand is ahead of yours now, so it is worth {owed}.", owed=spot.owed),
        )
    return thought


def _hard(spot: Situation, style: Style, rng: Random) -> ReasonedMove:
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


def _by_habit(
    spot: Situation, ways: easy_and_normal.Habits, style: Style, rng: Random
) -> ReasonedMove:
    view, rival = spot.view, min(spot.rivals)
    if view.has_board:
        held = holding(view, spot.seat)
        if not held.board:
            return easy_and_normal.before_flop(spot, starting_hands.top(held.hole), ways, style)
        odds: HandOdds = Trials(held, [rival], ways.trials, rng)
    else:
        odds = TileOdds(spot.own.pieces, [rival])
    return easy_and_normal.with_a_hand(spot, odds.against({rival: 0}).equity, ways, style, rng)
