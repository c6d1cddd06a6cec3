"""The computer's move, in any game."""

from random import Random

from bot.games.catalog import View
from bot.games.contract import Decision
from bot.games.goat.view import GoatView
from bot.players import goat, poker
from bot.players.mind import Mind, Thought


def think(view: View, decision: Decision, mind: Mind, seed: int) -> Thought:
    """These four are all that it has: it runs in a process that holds no table."""
    if isinstance(view, GoatView):
        return goat.think(view, decision, mind, Random(seed))
    return poker.think(view, decision, mind, Random(seed))
