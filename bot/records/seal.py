"""One hash that fixes every position in a deck, yet lets any of them be opened alone."""

from collections.abc import Sequence
from hashlib import sha256, shake_256

from bot.games.pieces import Piece, Pieces

SALT_BYTES = 16
SEED_BYTES = 32


def salts(source: str, count: int) -> tuple[str, ...]:
    """From a seed, or from the salts themselves end to end, in hex. No salt reveals another."""
    if len(source) == 2 * SEED_BYTES:
        source = shake_256(bytes.fromhex(source)).hexdigest(count * SALT_BYTES)
    size = 2 * SALT_BYTES
    return tuple([source[start : start + size] for start in range(0, len(source), size)])


def leaf(position: int, salt: str, piece: Piece) -> str:
    return sha256(f"{position}:{salt}:{piece}".encode()).hexdigest()


def leaves(deck: Pieces, salts: Sequence[str]) -> list[str]:
    return [leaf(position, salts[position], piece) for position, piece in enumerate(deck)]


def seal(hashes: Sequence[str]) -> str:
    return sha256("".join(hashes).encode()).hexdigest()
