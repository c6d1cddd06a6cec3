"""From a shuffle to a sealed deck and the first pieces, in any game."""

from dataclasses import replace
from random import Random

from bot.engine.hand import Deal, Hand
from bot.engine.player import Player
from bot.engine.table import HANDS_FOR_MORE_TIME, Seat, Table
from bot.games.catalog import GAMES
from bot.games.contract import Misdeal, Setup
from bot.games.pieces import Pieces
from bot.records import seal

_FULL_BANK = 2 * HANDS_FOR_MORE_TIME


def shuffled(pieces: Pieces, rng: Random) -> Pieces:
    deck = list(pieces)
    rng.shuffle(deck)
    return tuple(deck)


def deal_out(
    table: Table, setup: Setup, players: dict[int, Player], button: int, clock: int, rng: Random
) -> tuple[Table, Hand]:
    """`players` go by chair, in the order of their seats."""
    while True:
        deck = shuffled(GAMES[setup.game].pieces, rng)
        salts = tuple(rng.randbytes(seal.SALT_BYTES).hex() for _ in deck)
        deal = Deal(
            setup,
            tuple(players.values()),
            tuple(players),
            table.size,
            button,
            table.practice,
            clock,
            deck,
            salts,
            seal.seal(seal.leaves(deck, salts)),
            table.tournament is not None,
        )
        try:
            hand = Hand.begin(deal).dealt_on()
        except Misdeal as misdeal:
            table = table.telling(str(misdeal))
        else:
            dealt = {player.id for player in players.values()}
            seats = (
                _dealt_to(seat, seat.player.id in dealt and table.ready(seat))
                for seat in table.seats
            )
            return replace(table, seats=tuple(seats), in_hand=True), hand


def _dealt_to(seat: Seat, dealt: bool) -> Seat:
    bank = min(seat.bank + dealt, _FULL_BANK)
    return replace(seat, in_hand=dealt, straddling=False, bank=bank)
