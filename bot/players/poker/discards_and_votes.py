"""The decisions that put in no chips: what to discard, and whether to run it twice."""

from random import Random

from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.games.pieces import CARDS, written
from bot.games.poker.equity import Cards, numbered
from bot.games.poker.view import PokerView
from bot.players.levels import ReasonedMove, Strategy, about
from bot.players.poker.fast_ranking import holding
from bot.players.poker.simulation import Trials
from bot.text.phrases import phrase

_TRIALS = {"normal": 144, "hard": 560}


def discard(view: PokerView, decision: Decision, strategy: Strategy, rng: Random) -> ReasonedMove:
    if strategy.level == "easy":
        return ReasonedMove(
            decision.on_timeout, phrase("You keep the 2 cards that make the best hand now.")
        )
    held, reads = holding(view, decision.seat), strategy.level == "hard"
    rivals = [s for s, p in enumerate(view.players) if s != decision.seat and not p.folded]
    seats = rivals if reads else rivals[:1]
    count = int(_TRIALS[strategy.level] / len(seats) ** 0.6)
    keeps = Trials(held, seats, count, rng, view if reads else None).keeps
    best, second = sorted(keeps, key=keeps.__getitem__, reverse=True)[:2]
    option = next(o for o in decision.options if set(best).isdisjoint(numbered(o.pieces)))
    why = phrase(
        "You have {chance} with {cards}, and {less} with the next best, {others}.",
        chance=about(keeps[best]),
        cards=_written(best),
        less=about(keeps[second]),
        others=_written(second),
    )
    return ReasonedMove(move_for(decision, option), why)


def vote(view: PokerView, decision: Decision, strategy: Strategy) -> ReasonedMove:
    if strategy.style.bold > 0.5:
        why = phrase(
            "Your chances are the same either way, so play one board for all {pot}.", pot=view.pot
        )
        return ReasonedMove(Move(decision.seat, "once"), why)
    why = phrase(
        "Your share of the {pot} is the same on average, and two boards soften the swings.",
        pot=view.pot,
    )
    return ReasonedMove(Move(decision.seat, "twice"), why)


def _written(cards: Cards) -> str:
    return written(CARDS[card] for card in sorted(cards, reverse=True))
