"""Why one hand of Domino Poker beat another."""

from collections.abc import Iterable

from bot.games.poker.tile_ranking import rank
from bot.games.poker.view import PlayerView
from bot.games.tiles import is_double, pips
from cogs.core.text import cards


def why_it_wins(winner: PlayerView, beaten: Iterable[PlayerView]) -> str:
    """Against the best of the hands that it beat."""
    rival = max(beaten, key=lambda player: rank(player.shown, (), {}).score)
    (name, best), (other_name, other_best) = winner.made(0), rival.made(0)
    if name.row != other_name.row:
        return f"{name.shortest} ranks above {other_name.shortest}."
    if len(best) == len(winner.shown):
        # The set is too small for two of any other hand of five tiles.
        return "Of two flushes, the one in the higher number wins."
    one, other = best[0], other_best[0]
    beats = f"{cards([one])} beats {cards([other])}"
    if is_double(other):
        return f"The higher double wins, so {beats}."
    if is_double(one):
        return f"Any double beats any other tile, so {beats}."
    if pips(one) > pips(other):
        return f"With no double, the tile with the most pips wins, so {beats}."
    return f"With equal pips, the tile with the higher end wins, so {beats}."
