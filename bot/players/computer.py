"""The computer's move, in any game."""

from collections.abc import Callable
from random import Random
from typing import Any

from bot.games.catalog import View, family_of
from bot.games.contract import Decision, Family
from bot.players import dominoes, poker
from bot.players.levels import ReasonedMove, Strategy

PLAYERS: dict[Family, Callable[[Any, Decision, Strategy, Random], ReasonedMove]] = {
    "poker": poker.think,
    "dominoes": dominoes.think,
}


def think(view: View, decision: Decision, strategy: Strategy, seed: int) -> ReasonedMove:
    """These four are all that it has: it runs in a process that holds no table."""
    return PLAYERS[family_of(view)](view, decision, strategy, Random(seed))
