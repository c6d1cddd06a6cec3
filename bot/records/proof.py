"""A proof that the pieces which one reader saw were fixed before the deal. It opens no other."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.games.facts import Dealt, FromDeck
from bot.games.pieces import Piece, Pieces
from bot.records import seal
from bot.records.past_hand import PastHand


@dataclass(frozen=True, slots=True)
class Opening:
    position: int
    salt: str
    piece: Piece
    seat: int | None
    """From 0 at the button's left. None for a board, and for a rabbit hunt."""


@dataclass(frozen=True, slots=True)
class Proof:
    hand: int
    seal: str
    players: int
    each: int
    """Pieces dealt to each player."""
    draws: tuple[int, ...]
    """The seats that drew from the boneyard, in order."""
    opened: tuple[Opening, ...]
    hashes: tuple[str, ...]
    in_place: bool
    """Each piece lies where its fact says that it was dealt from."""

    @property
    def holds(self) -> bool:
        """The hashes make the seal, and each piece opens the one at its own place in the deal."""
        opens = (
            seal.leaf(o.position, o.salt, o.piece) == self.hashes[o.position] for o in self.opened
        )
        return self.in_place and seal.seal(self.hashes) == self.seal and all(opens)

    def as_json(self) -> str:
        """Without our own verdict, since its reader is to reach theirs."""
        fields = {name: value for name, value in asdict(self).items() if name != "in_place"}
        return json.dumps(fields, indent=1) + "\n"


def prove(past: PastHand, deck: Pieces, salts: Sequence[str]) -> Proof:
    seen: dict[Piece, int | None] = {}
    places: dict[int | None, list[int]] = defaultdict(list)
    draws = []
    for fact in past.facts:
        seat = getattr(fact, "seat", None)
        seen |= dict.fromkeys(getattr(fact, "pieces", ()), seat)
        if isinstance(fact, FromDeck):
            places[seat] += fact.positions
            if seat is not None and not isinstance(fact, Dealt):
                draws.append(seat)
    opened = tuple(
        Opening(deck.index(piece), salts[deck.index(piece)], piece, seat)
        for piece, seat in seen.items()
    )
    # A hand is seen in any order, but a board in the order of its positions.
    board = [opening.position for opening in opened if opening.seat is None]
    in_place = board == places[None] and all(o.position in places[o.seat] for o in opened)
    each = next(fact.count for fact in past.facts if isinstance(fact, Dealt))
    hashes = tuple(seal.leaves(deck, salts))
    players = len(past.names)
    return Proof(past.number, past.seal, players, each, tuple(draws), opened, hashes, in_place)
