"""A proof that the pieces which one reader saw were fixed before the deal. It opens no other."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise

from bot.games.catalog import GAMES
from bot.games.contract import setup_of
from bot.games.facts import Dealt, Facts, FromDeck, Received
from bot.games.pieces import Piece, Pieces
from bot.games.poker.facts import Threw
from bot.records import seal
from bot.records.past_hand import PastHand


@dataclass(frozen=True, slots=True)
class RevealedPiece:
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
    """The seat of each later piece that came from the top of the pack, in order."""
    opened: tuple[RevealedPiece, ...]
    hashes: tuple[str, ...]
    pack: int
    """How many pieces there are. Any positions beyond that are further shuffles of them."""
    boards: int
    """How many were dealt side by side."""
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


def prove(past: PastHand, deck: Pieces, salts: Sequence[str], whole: Facts) -> Proof:
    """`whole` is all the hand's facts, which say from which shuffle another's shown card came."""
    setup = setup_of(past.facts)
    pack = len(GAMES[setup.game].pack(setup.rules))
    shuffles = _shuffles(whole, pack)
    seen: dict[int, int | None] = {}
    places: dict[int | None, list[int]] = defaultdict(list)
    draws: list[int] = []
    for before, fact in zip((None, *past.facts), past.facts, strict=False):
        seat, pieces = getattr(fact, "seat", None), getattr(fact, "pieces", ())
        if isinstance(fact, FromDeck):
            if seat is not None and (seat in places or not isinstance(fact, Dealt)):
                draws += [seat for position in fact.positions if position < pack]
            places[seat] += fact.positions
        if isinstance(fact, Received) and isinstance(before, Dealt):
            starts = [position // pack * pack for position in before.positions]
        elif isinstance(fact, Threw):
            continue
        else:
            starts = [shuffles.get((seat, piece), 0) for piece in pieces]
        seen |= {
            deck.index(piece, start): seat for piece, start in zip(pieces, starts, strict=True)
        }
    opened = tuple(RevealedPiece(at, salts[at], deck[at], seat) for at, seat in seen.items())

    def is_own(opening: RevealedPiece) -> bool:
        at, own = opening.position, places[opening.seat]
        return at in own if at < pack else at // pack in {position // pack for position in own}

    # A hand is seen in any order, but a board in the order of its positions.
    board = [opening.position for opening in opened if opening.seat is None]
    in_place = board == places[None] and all(map(is_own, opened))
    each = next(fact.count for fact in past.facts if isinstance(fact, Dealt))
    hashes, boards = tuple(seal.leaves(deck, salts)), int(setup.rules.get("boards", 1))
    dealt = len(past.names), each, tuple(draws)
    return Proof(past.number, past.seal, *dealt, opened, hashes, pack, boards, in_place)


def _shuffles(facts: Facts, pack: int) -> dict[tuple[int | None, Piece], int]:
    """By seat and piece, the start of the shuffle that they last got it from."""
    return {
        (dealt.seat, piece): position // pack * pack
        for dealt, received in pairwise(facts)
        if isinstance(dealt, Dealt) and isinstance(received, Received)
        for piece, position in zip(received.pieces, dealt.positions, strict=True)
    }
