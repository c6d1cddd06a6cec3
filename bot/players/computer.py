"""The computer's move, in any game."""

from random import Random

from bot.games.catalog import View
from bot.games.contract import Decision, Move, Option
from bot.games.goat.view import GoatView
from bot.games.options import move_for
from bot.games.tiles import halves, is_double, pips
from bot.players import casual

NAMES = ("Ada", "Boris", "Cleo", "Dmitri", "Edie", "Felix", "Greta", "Hugo", "Ines", "Jules")


def choose(view: View, decision: Decision, rng: Random) -> Move:
    if isinstance(view, GoatView):
        return move_for(decision, max(decision.options, key=lambda o: _worth(view, decision, o)))
    if decision.option("discard"):
        return decision.on_timeout
    if twice := decision.option("twice"):
        return move_for(decision, twice)
    return casual.choose(view, decision, rng)


def _worth(view: GoatView, decision: Decision, option: Option) -> int:
    """Shed doubles and heavy tiles, and leave an end that the rest of the hand can follow."""
    left = [tile for tile in view.players[decision.seat].pieces if tile not in option.pieces]
    opened = pips(option.pieces[0]) - option.least
    follows = sum(opened in halves(tile) for tile in left)
    return sum(pips(tile) + 6 * is_double(tile) for tile in option.pieces) + 2 * follows
