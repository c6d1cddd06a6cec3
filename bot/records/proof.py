"""A proof that the pieces which one reader saw were fixed before the deal. It opens no other."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.games.dominoes.facts import Drew, Laid
from bot.games.facts import Dealt, Received, Shown
from bot.games.pieces import Piece, Pieces
from bot.games.poker.facts import Hunted, Opened
from bot.records import seal
from bot.records.past_hand import PastHand

_BOARD = (1, 2, 3, 5, 7)
"""The board's positions after the hole cards: a card is burned before each street."""
_SECOND_BOARD = {1: (9,), 2: (9, 11), 5: (9, 10, 11, 13, 15)}
"""Likewise, by how many cards were dealt again."""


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

    @property
    def holds(self) -> bool:
        """The hashes make the seal, and each piece opens the one at its own place in the deal."""
        dealt = self.players * self.each
        again = sum(opening.seat is None for opening in self.opened) - len(_BOARD)
        board = iter(dealt + offset for offset in _BOARD + _SECOND_BOARD.get(again, ()))

        def in_place(opening: Opening) -> bool:
            if opening.seat is None:
                return opening.position == next(board, None)
            drawn = (at for at, seat in enumerate(self.draws, dealt) if seat == opening.seat)
            return opening.position in (*range(opening.seat, dealt, self.players), *drawn)

        return seal.seal(self.hashes) == self.seal and all(
            in_place(o) and seal.leaf(o.position, o.salt, o.piece) == self.hashes[o.position]
            for o in self.opened
        )

    def as_json(self) -> str:
        return json.dumps(asdict(self), indent=1) + "\n"


def prove(past: PastHand, deck: Pieces, salts: Sequence[str]) -> Proof:
    seen = {
        piece: None if isinstance(fact, Opened | Hunted) else fact.seat
        for fact in past.facts
        if isinstance(fact, Received | Shown | Opened | Hunted | Laid)
        for piece in (fact.tiles if isinstance(fact, Laid) else fact.pieces)
    }
    opened = tuple(
        Opening(deck.index(piece), salts[deck.index(piece)], piece, seat)
        for piece, seat in seen.items()
    )
    each = next(fact.count for fact in past.facts if isinstance(fact, Dealt))
    draws = tuple(fact.seat for fact in past.facts if isinstance(fact, Drew))
    hashes = tuple(seal.leaves(deck, salts))
    return Proof(past.number, past.seal, len(past.names), each, draws, opened, hashes)
