"""One hash that fixes every position in a deck, yet lets any of them be opened alone."""

from collections.abc import Sequence
from hashlib import sha256

from bot.games.pieces import Piece, Pieces

SALT_BYTES = 16


def leaf(position: int, salt: str, piece: Piece) -> str:
    return sha256(f"{position}:{salt}:{piece}".encode()).hexdigest()


def leaves(deck: Pieces, salts: Sequence[str]) -> list[str]:
    return [leaf(position, salts[position], piece) for position, piece in enumerate(deck)]


def seal(hashes: Sequence[str]) -> str:
    return sha256("".join(hashes).encode()).hexdigest()
