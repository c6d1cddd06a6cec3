"""The computer's move, in any game."""

from random import Random

from bot.games.catalog import View
from bot.games.contract import Decision
from bot.games.dominoes.view import GoatView
from bot.players import dominoes, poker
from bot.players.levels import Mind, Thought


def think(view: View, decision: Decision, mind: Mind, seed: int) -> Thought:
    """These four are all that it has: it runs in a process that holds no table."""
    if isinstance(view, GoatView):
        return dominoes.think(view, decision, mind, Random(seed))
    return poker.think(view, decision, mind, Random(seed))
