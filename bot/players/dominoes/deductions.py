"""What the course of a deal has given away about the hidden hands."""

from dataclasses import dataclass, field
from functools import reduce
from operator import and_
from typing import NamedTuple

from bot.games.dominoes.facts import Drew, Laid
from bot.games.dominoes.plays import first_lead
from bot.games.dominoes.view import GoatView
from bot.games.pieces import Piece
from bot.games.tiles import TILES
from bot.players.dominoes import bit_sets
from bot.players.dominoes.bit_sets import BONUS_TILES, DOUBLES, EVERY_TILE, Play, Tiles, set_of

# Five doubles among the seven would have meant a new deal.
_FEWEST_PLAIN = 3


class PastPlay(NamedTuple):
    """A play, with the table as its maker found it."""

    play: Play
    ends: Tiles
    unplayed: Tiles
    lacks: list[Tiles]


@dataclass(slots=True)
class HiddenHand:
    """One player's tiles, seen from behind.

    A knock tells only of the tiles held at the time, so each has its own list of what it is not.
    """

    barred: list[Tiles]
    """For each tile held, the oldest first. An older one's includes a newer one's."""
    not_dealt: Tiles = 0
    """What cannot have been held ever since the deal."""
    plain_laid: int = 0
    """How many tiles laid were no double, and may have come with the deal."""
    choices: list[PastPlay] = field(default_factory=list)
    """Since the last draw: what was held before it cannot be told from what is held now."""

    @property
    def lacks(self) -> Tiles:
        return reduce(and_, self.barred, EVERY_TILE)

    def bar(self, tiles: Tiles) -> None:
        self.barred = [barred | tiles for barred in self.barred]
        self.not_dealt |= tiles

    def lay(self, tile: Tiles) -> None:
        # Of the tiles that it could have been, taking the oldest rules out no possible hand.
        self.barred.remove(next(barred for barred in self.barred if not barred & tile))
        self.plain_laid += not tile & (DOUBLES | self.not_dealt)

    def is_misdeal(self, hand: Tiles) -> bool:
        plain = hand & ~(DOUBLES | self.not_dealt)
        return self.plain_laid + plain.bit_count() < _FEWEST_PLAIN


class Clues(NamedTuple):
    seat: int
    hand: Tiles
    unplayed: Tiles
    hidden: list[HiddenHand]
    """By seat. The viewer's own is as the others see it."""

    @property
    def unseen(self) -> Tiles:
        return self.unplayed ^ self.hand

    @property
    def lacks(self) -> list[Tiles]:
        return [rack.lacks for rack in self.hidden]


def read_clues(view: GoatView) -> Clues:
    assert view.seat is not None
    hidden = [HiddenHand([0] * _dealt(view, seat)) for seat in range(len(view.players))]
    ends = unplayed = EVERY_TILE
    for fact in view.course:
        rack = hidden[fact.seat]
        if isinstance(fact, Laid):
            play, leads = bit_sets.laying(ends, fact.tiles, fact.end), ends == EVERY_TILE
            if not leads or view.sheet.leader is not None:
                rack.choices.append(PastPlay(play, ends, unplayed, [each.lacks for each in hidden]))
            if leads:
                _read_lead(view, hidden, fact.seat, fact.tiles[0])
            for tile in bit_sets.singly(play.tiles):
                rack.lay(tile)
            ends, unplayed = play.ends, unplayed ^ play.tiles
        else:
            rack.bar(ends)
            if isinstance(fact, Drew):
                rack.barred.append(0)
                rack.choices.clear()
    return Clues(view.seat, set_of(view.players[view.seat].pieces), unplayed, hidden)


def _dealt(view: GoatView, seat: int) -> int:
    own = [fact for fact in view.course if fact.seat == seat]
    laid = sum(len(fact.tiles) for fact in own if isinstance(fact, Laid))
    return view.players[seat].held + laid - sum(isinstance(fact, Drew) for fact in own)


def _read_lead(view: GoatView, hidden: list[HiddenHand], leader: int, led: Piece) -> None:
    if view.sheet.leader is None:
        sooner = set_of(piece for piece in TILES if first_lead((piece, led)) != led)
        for rack in hidden:
            rack.bar(sooner)
    elif view.rules["lead_double"] and not set_of((led,)) & DOUBLES:
        hidden[leader].bar(DOUBLES ^ BONUS_TILES)
