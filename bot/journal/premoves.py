"""Encrypts the moves that were chosen in advance, which would tell a reader about the cards."""

from collections.abc import Callable

from bot.frozen import replace
from bot.store.encryption import Key, decrypt_premove, encrypt_premove
from bot.table.seat_state import Premove
from bot.table.state import Table


def encrypted(table: Table, key: Key) -> Table:
    """As it is stored. The street and the price are no secret."""

    def encrypt(premove: Premove, chair: int) -> Premove:
        return replace(premove, kind=encrypt_premove(key, table.id, chair, premove.kind))

    return _with_premoves(table, encrypt)


def decrypted(table: Table, key: Key) -> Table:
    """One that cannot be read is dropped, and its player is asked when their turn comes."""

    def decrypt(premove: Premove, chair: int) -> Premove | None:
        try:
            return replace(premove, kind=decrypt_premove(key, table.id, chair, premove.kind))
        except ValueError:
            return None

    return _with_premoves(table, decrypt)


def _with_premoves(table: Table, change: Callable[[Premove, int], Premove | None]) -> Table:
    if not any(seat.premove for seat in table.seats):
        return table
    seats = (
        replace(seat, premove=change(seat.premove, seat.chair)) if seat.premove else seat
        for seat in table.seats
    )
    return replace(table, seats=tuple(seats))
