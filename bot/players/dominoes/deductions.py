"""What the course of a deal has given away about the hidden hands."""

from dataclasses import dataclass, field
from functools import reduce
from operator import and_
from typing import NamedTuple

from bot.games.dominoes.facts import Drew, Laid
from bot.games.dominoes.line import Line
from bot.games.dominoes.view import DominoView
from bot.games.pieces import Piece
from bot.players.dominoes import bit_sets
from bot.players.dominoes.bit_sets import BONUS_TILES, DOUBLES, EVERY_TILE, Play, Tiles, set_of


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
    fewest_plain: int
    """With fewer tiles than this that are no double, there would have been a new deal."""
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
        return self.plain_laid + plain.bit_count() < self.fewest_plain


class Clues(NamedTuple):
    seat: int
    hand: Tiles
    unplayed: Tiles
    hidden: list[HiddenHand]
    """By seat. The viewer's own is as the others see it."""
    partners: bool

    @property
    def unseen(self) -> Tiles:
        return self.unplayed ^ self.hand

    @property
    def lacks(self) -> list[Tiles]:
        return [rack.lacks for rack in self.hidden]


def read_clues(view: DominoView) -> Clues:
    assert view.seat is not None
    variant, players = view.variant, len(view.players)
    dealt = variant.hand_size(players, view.rules)
    fewest_plain = dealt - variant.misdeal + 1 if variant.misdeal else 0
    hidden = [HiddenHand([0] * dealt, fewest_plain) for _ in range(players)]
    line, unplayed = Line(spins=variant.fives), set_of(variant.pack(view.rules))
    for fact in view.course:
        rack, ends = hidden[fact.seat], bit_sets.ends_of(line)
        if isinstance(fact, Laid):
            if not variant.fives and (line.tiles or view.sheet.leader is not None):
                play, lacks = bit_sets.laying(ends, fact.tiles, fact.end), [h.lacks for h in hidden]
                rack.choices.append(PastPlay(play, ends, unplayed, lacks))
            if not line.tiles:
                _read_lead(view, hidden, fact.seat, fact.tiles[0])
            for tile in bit_sets.singly(set_of(fact.tiles)):
                rack.lay(tile)
                unplayed ^= tile
            for piece in fact.tiles:
                line = line.with_tile(piece, fact.end, fact.against)
        else:
            rack.bar(ends)
            if isinstance(fact, Drew):
                rack.barred.append(0)
                rack.choices.clear()
    hand = set_of(view.players[view.seat].pieces)
    return Clues(view.seat, hand, unplayed, hidden, view.partners)


def _read_lead(view: DominoView, hidden: list[HiddenHand], leader: int, led: Piece) -> None:
    if view.sheet.leader is None:
        pack, first_lead = view.variant.pack(view.rules), view.variant.first_lead
        sooner = set_of(piece for piece in pack if first_lead((piece, led)) != led)
        for rack in hidden:
            rack.bar(sooner)
    elif view.rules.get("lead_double") and not set_of((led,)) & DOUBLES:
        hidden[leader].bar(DOUBLES ^ BONUS_TILES)
