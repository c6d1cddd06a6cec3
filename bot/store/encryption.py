"""AES-GCM for what an open hand must hide.

A deal is encrypted under the bot's key, and its moves under a key that only that deal gives.
"""

import hmac
import os
from dataclasses import dataclass, field

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

KEY_BYTES = 32
_NONCE_BYTES = 12
_FINGERPRINT_BYTES = 4
_MOVE_BYTES = 128
"""Every move is padded to this, which is more than the longest takes."""
_PREMOVE_BYTES = 16


class OtherKey(ValueError):
    """The deal was encrypted under a key that the bot does not have."""


@dataclass(frozen=True, slots=True)
class Key:
    secret: bytes = field(repr=False)

    @property
    def fingerprint(self) -> bytes:
        """It tells a deal under another key from one that is damaged."""
        return hmac.digest(self.secret, b"fingerprint", "sha256")[:_FINGERPRINT_BYTES]


def hand_label(server: int, table_id: int, dealt_at: float) -> bytes:
    """Binds a deal to its row. The hand's number is not known until the row is written."""
    return f"{server}:{table_id}:{float(dealt_at)!r}".encode()


def encrypt_deal(key: Key, label: bytes, deal: bytes) -> bytes:
    return key.fingerprint + _encrypt(key.secret, label, deal)


def decrypt_deal(key: Key, label: bytes, stored: bytes) -> bytes:
    if len(stored) > _FINGERPRINT_BYTES and not stored.startswith(key.fingerprint):
        raise OtherKey
    return _decrypt(key.secret, label, stored[_FINGERPRINT_BYTES:])


def encrypt_move(salt_source: str, sequence: int, move: str) -> bytes:
    """`move` is JSON, to which trailing spaces make no difference."""
    padded = move.encode() + b" " * (-len(move.encode()) % _MOVE_BYTES)
    return _encrypt(_moves_key(salt_source), b"%d" % sequence, padded)


def decrypt_move(salt_source: str, sequence: int, stored: bytes) -> str:
    return _decrypt(_moves_key(salt_source), b"%d" % sequence, stored).decode()


def encrypt_premove(key: Key, table_id: int, chair: int, kind: str) -> str:
    """The kind of move that was chosen in advance, which would tell a reader about the cards."""
    padded = kind.encode().ljust(_PREMOVE_BYTES)
    return _encrypt(key.secret, b"premove:%d:%d" % (table_id, chair), padded).hex()


def decrypt_premove(key: Key, table_id: int, chair: int, stored: str) -> str:
    padded = _decrypt(key.secret, b"premove:%d:%d" % (table_id, chair), bytes.fromhex(stored))
    return padded.decode().rstrip()


def _moves_key(salt_source: str) -> bytes:
    return hmac.digest(salt_source.encode(), b"moves", "sha256")


def _encrypt(secret: bytes, label: bytes, plain: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + AESGCM(secret).encrypt(nonce, plain, label)


def _decrypt(secret: bytes, label: bytes, stored: bytes) -> bytes:
    try:
        return AESGCM(secret).decrypt(stored[:_NONCE_BYTES], stored[_NONCE_BYTES:], label)
    except InvalidTag:
        raise ValueError("The encrypted record is damaged, or belongs elsewhere.") from None
