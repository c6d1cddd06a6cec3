"""The computer's move in every poker game."""

from random import Random

from bot.games.contract import Decision
from bot.games.options import move_for
from bot.games.poker.view import PokerView
from bot.players import casual
from bot.players.mind import Mind, Thought


def think(view: PokerView, decision: Decision, mind: Mind, rng: Random) -> Thought:
    if decision.option("discard"):
        return Thought(decision.on_timeout, "You keep the two that make the best hand now.")
    if twice := decision.option("twice"):
        return Thought(move_for(decision, twice), "Your chances are the same on two boards.")
    return Thought(casual.choose(view, decision, rng), f"You are playing for {view.pot:,}.")
