"""The computer's play in Goat."""

from random import Random

from bot.games.contract import Decision, Option
from bot.games.goat.view import GoatView
from bot.games.options import move_for
from bot.games.tiles import is_double, pips
from bot.players.mind import Mind, Thought


def think(view: GoatView, decision: Decision, mind: Mind, rng: Random) -> Thought:
    def worth(option: Option) -> float:
        slip = rng.gauss(0, 6 if mind.level == "easy" else 1)
        return sum(pips(tile) + 6 * is_double(tile) for tile in option.pieces) + slip

    best = max((option for option in decision.options if option.offered), key=worth)
    return Thought(move_for(decision, best), f"It sheds {sum(map(pips, best.pieces))} pips.")
