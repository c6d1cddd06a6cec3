"""Encrypts the moves that were chosen in advance, which would tell a reader about the cards."""

from collections.abc import Callable

from bot.frozen import replace
from bot.store.encryption import Key, decrypt_deal, encrypt_deal
from bot.table.seat_state import Premove
from bot.table.state import Table

_ENCRYPTED = "encrypted "
_KIND_BYTES = 16
"""Every kind is padded to this, so that its length says nothing."""


def encrypted(table: Table, key: Key) -> Table:
    """As it is stored. The street and the price are no secret."""

    def encrypt(premove: Premove, label: bytes) -> Premove:
        kind = encrypt_deal(key, label, premove.kind.encode().ljust(_KIND_BYTES))
        return replace(premove, kind=_ENCRYPTED + kind.hex())

    return _with_premoves(table, encrypt)


def decrypted(table: Table, key: Key) -> Table:
    """One that cannot be read is dropped, and its player is asked when their turn comes."""

    def decrypt(premove: Premove, label: bytes) -> Premove | None:
        # The last release stored them as they were.
        if not premove.kind.startswith(_ENCRYPTED):
            return premove
        try:
            kind = decrypt_deal(key, label, bytes.fromhex(premove.kind.removeprefix(_ENCRYPTED)))
        except ValueError:
            return None
        return replace(premove, kind=kind.decode().rstrip())

    return _with_premoves(table, decrypt)


def _with_premoves(table: Table, change: Callable[[Premove, bytes], Premove | None]) -> Table:
    if not any(seat.premove for seat in table.seats):
        return table
    seats = (
        replace(seat, premove=change(seat.premove, b"premove:%d:%d" % (table.id, seat.chair)))
        if seat.premove
        else seat
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))
