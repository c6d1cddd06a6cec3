"""How much a player likes a play at a glance, by level and style. The unit is the pip."""

from typing import NamedTuple

from bot.games.dominoes.view import GoatView
from bot.games.tiles import pips
from bot.players.dominoes.bit_sets import Play, pieces_in
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.rule_of_thumb import BLOCK, DOUBLE, FEED, REPLY, sight
from bot.players.levels import Style

_GOING_OUT = 200
_FISH_PIP, _BOLD_PIPS = 4, 4


class Liking(NamedTuple):
    """The rule of thumb, reason by reason. A loose player sheds more, and a sly one blocks."""

    pips: float
    doubles: float
    reply: float = 0
    block: float = 0
    feed: float = 0
    out: float = 0
    fish: float = 0


def at_a_glance(play: Play, style: Style) -> Liking:
    """A beginner looks at the tile, and not at the table."""
    return Liking(play.pips * (1 + style.loose / 2), DOUBLE / 2 * play.doubles)


def liking(view: GoatView, clues: Clues, play: Play, style: Style) -> Liking:
    hand, next_may, partner_may = sight(clues.seat, clues.hand, clues.unplayed, clues.lacks)
    left = hand ^ play.tiles
    fish = makes_fish(clues, play)
    return Liking(
        pips=play.pips * (1 + style.loose / 2),
        doubles=DOUBLE * play.doubles,
        reply=REPLY * (left & play.ends).bit_count(),
        block=-BLOCK * (next_may & play.ends).bit_count() * (1 + style.sly / 3),
        feed=FEED * (partner_may & play.ends).bit_count(),
        out=0 if left else _GOING_OUT,
        fish=_FISH_PIP * (_margin(view, clues, play) + _BOLD_PIPS * style.bold) if fish else 0,
    )


def makes_fish(clues: Clues, play: Play) -> bool:
    """Whether it does so for certain."""
    return clues.hand != play.tiles and not (clues.unplayed ^ play.tiles) & play.ends


def _margin(view: GoatView, clues: Clues, play: Play) -> float:
    """The pips by which the side should escape a fish, if every hidden tile is an average one."""
    unseen = pieces_in(clues.unseen)
    average, players = sum(map(pips, unseen)) / len(unseen), len(view.players)
    held = [average * player.held for player in view.players]
    held[clues.seat] = sum(map(pips, pieces_in(clues.hand ^ play.tiles)))
    if view.rules["draw"]:
        held[(clues.seat + 1) % players] += average * view.boneyard
    sides = [sum(held[seat] for seat in side) for side in view.sides]
    own = sides.pop(clues.seat % len(sides))
    return max(sides) - own
