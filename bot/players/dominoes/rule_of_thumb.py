"""The rule of thumb: shed weight, keep a reply, starve the next player and feed the partner."""

from typing import NamedTuple

from bot.games.dominoes.view import DominoView
from bot.games.tiles import pips
from bot.players.dominoes import fives
from bot.players.dominoes.bit_sets import Play, Tiles, pieces_in
from bot.players.dominoes.deductions import Clues
from bot.players.levels import Style

# In pips, fitted by playing matches between nearby values.
DOUBLE, REPLY, BLOCK, FEED = 8, 3, 7, 2
_GOING_OUT = 200
_FISH_PIP, _BOLD_PIPS = 4, 4


def worth(play: Play, hand: Tiles, next_may: Tiles, partner_may: Tiles) -> int:
    tiles, ends, pips, doubles, _, _ = play
    return (
        pips
        + DOUBLE * doubles
        + REPLY * ((hand ^ tiles) & ends).bit_count()
        - BLOCK * (next_may & ends).bit_count()
        + FEED * (partner_may & ends).bit_count()
    )


def known_tiles(
    seat: int, hand: Tiles, unplayed: Tiles, lacks: list[Tiles], partners: bool
) -> tuple[Tiles, ...]:
    """A player's hand, and for all that they know, what the next player and a partner may hold."""
    unseen, players = unplayed ^ hand, len(lacks)
    partner_may = unseen & ~lacks[seat ^ 2] if partners else 0
    return hand, unseen & ~lacks[(seat + 1) % players], partner_may


class PlayScore(NamedTuple):
    """The rule of thumb, reason by reason. A loose player sheds more, and a sly one blocks."""

    pips: float
    doubles: float
    reply: float = 0
    block: float = 0
    feed: float = 0
    out: float = 0
    fish: float = 0
    scores: float = 0
    risk: float = 0


def beginner_score(play: Play, style: Style) -> PlayScore:
    """A beginner looks at the tile and what it scores, and not at the table."""
    shed = play.pips * (1 + style.loose / 2)
    return PlayScore(shed, DOUBLE / 2 * play.doubles, scores=play.points)


def play_score(view: DominoView, clues: Clues, play: Play, style: Style) -> PlayScore:
    seen = clues.seat, clues.hand, clues.unplayed, clues.lacks
    hand, next_may, partner_may = known_tiles(*seen, clues.partners)
    left = hand ^ play.tiles
    fish = makes_fish(clues, play)
    score = PlayScore(
        pips=play.pips * (1 + style.loose / 2),
        doubles=DOUBLE * play.doubles,
        reply=REPLY * (left & play.ends).bit_count(),
        block=-BLOCK * (next_may & play.ends).bit_count() * (1 + style.sly / 3),
        feed=FEED * (partner_may & play.ends).bit_count(),
        out=0 if left else _GOING_OUT,
        fish=_FISH_PIP * (_margin(view, clues, play) + _BOLD_PIPS * style.bold) if fish else 0,
    )
    if not view.variant.fives:
        return score
    held = view.players[(clues.seat + 1) % len(view.players)].held
    needed = int(view.rules["target"]) - view.sheet_now.scores[clues.seat % len(view.sides)]
    return score._replace(
        doubles=0,
        block=score.block / BLOCK,
        feed=0,
        scores=fives.POINT * play.points + _GOING_OUT * (play.points >= needed),
        risk=-fives.RISK * fives.risk(play, next_may, held) * (1 + style.sly / 3),
    )


def makes_fish(clues: Clues, play: Play) -> bool:
    """Whether it does so for certain."""
    return clues.hand != play.tiles and not (clues.unplayed ^ play.tiles) & play.ends


def _margin(view: DominoView, clues: Clues, play: Play) -> float:
    """The pips by which the side should be safe in a block, if hidden tiles are average."""
    unseen = pieces_in(clues.unseen)
    average, players = sum(map(pips, unseen)) / len(unseen), len(view.players)
    held = [average * player.held for player in view.players]
    held[clues.seat] = sum(map(pips, pieces_in(clues.hand ^ play.tiles)))
    if view.draws:
        held[(clues.seat + 1) % players] += average * view.boneyard
    sides = [sum(held[seat] for seat in side) for side in view.sides]
    own = sides.pop(clues.seat % len(sides))
    return (max(sides) if view.variant.low_is_good else min(sides)) - own
