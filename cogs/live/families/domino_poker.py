"""Why one hand of Domino Poker beat another."""

from collections.abc import Iterable

from bot.games.poker.tile_ranking import rank
from bot.games.poker.view import PlayerView
from bot.games.tiles import is_double, pips
from bot.text.phrases import tr
from cogs.core.text import cards


def why_it_wins(winner: PlayerView, beaten: Iterable[PlayerView]) -> str:
    """Against the best of the hands that it beat."""
    rival = max(beaten, key=lambda player: rank(player.shown, (), {}).score)
    (name, best), (other_name, other_best) = winner.made(0), rival.made(0)
    if name.row != other_name.row:
        return tr("{hand} ranks above {other}.", hand=name.shortest, other=other_name.shortest)
    if len(best) == len(winner.shown):
        # The set is too small for two of any other hand of five tiles.
        return tr("Of two flushes, the one in the higher number wins.")
    one, other = best[0], other_best[0]
    tiles = {"tile": cards([one]), "other": cards([other])}
    if is_double(other):
        return tr("The higher double wins, so {tile} beats {other}.", **tiles)
    if is_double(one):
        return tr("Any double beats any other tile, so {tile} beats {other}.", **tiles)
    if pips(one) > pips(other):
        return tr(
            "With no double, the tile with the most pips wins, so {tile} beats {other}.", **tiles
        )
    return tr(
        "With equal pips, the tile with the higher end wins, so {tile} beats {other}.", **tiles
    )
