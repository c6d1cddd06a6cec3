"""The decisions that put in no chips: what to discard, and whether to run it twice."""

from random import Random

from bot.games.contract import Decision, Move
from bot.games.options import move_for
from bot.games.pieces import CARDS, written
from bot.games.poker.equity import Cards, numbered
from bot.games.poker.view import PokerView
from bot.players.estimates import about
from bot.players.levels import Mind, Thought
from bot.players.poker.fast_ranking import holding
from bot.players.poker.simulation import Trials

_TRIALS = {"normal": 144, "hard": 560}


def discard(view: PokerView, decision: Decision, mind: Mind, rng: Random) -> Thought:
    if mind.level == "easy":
        return Thought(decision.on_timeout, "You keep the 2 cards that make the best hand now.")
    held, reads = holding(view, decision.seat), mind.level == "hard"
    rivals = [s for s, p in enumerate(view.players) if s != decision.seat and not p.folded]
    seats = rivals if reads else rivals[:1]
    count = int(_TRIALS[mind.level] / len(seats) ** 0.6)
    keeps = Trials(held, seats, count, rng, view if reads else None).keeps
    best, second = sorted(keeps, key=keeps.__getitem__, reverse=True)[:2]
    option = next(o for o in decision.options if set(best).isdisjoint(numbered(o.pieces)))
    why = (
        f"You have {about(keeps[best])} with {_written(best)}, and {about(keeps[second])} with the"
        f" next best, {_written(second)}."
    )
    return Thought(move_for(decision, option), why)


def vote(view: PokerView, decision: Decision, mind: Mind) -> Thought:
    if mind.style.bold > 0.5:
        why = f"Your chances are the same either way, so play one board for all {view.pot:,}."
        return Thought(Move(decision.seat, "once"), why)
    why = (
        f"Your share of the {view.pot:,} is the same on average, and two boards soften the swings."
    )
    return Thought(Move(decision.seat, "twice"), why)


def _written(cards: Cards) -> str:
    return written(CARDS[card] for card in sorted(cards, reverse=True))
