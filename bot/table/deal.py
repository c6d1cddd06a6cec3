"""A hand's start and its end, in any game: the shuffle and the seal, and what waited for it."""

from random import Random

from bot.frozen import replace
from bot.games.catalog import GAMES
from bot.games.contract import Misdeal, Setup
from bot.games.pieces import Pieces
from bot.records import seal
from bot.table import buy_ins, seats
from bot.table.events import HandVoided
from bot.table.hand import Deal, Hand
from bot.table.player import Player
from bot.table.seat_state import HANDS_FOR_MORE_TIME, Seat
from bot.table.step import Step

_FULL_BANK = 2 * HANDS_FOR_MORE_TIME


def shuffled(pieces: Pieces, rng: Random) -> Pieces:
    deck = list(pieces)
    rng.shuffle(deck)
    return tuple(deck)


def deal_out(step: Step, setup: Setup, players: dict[int, Player], button: int) -> Step:
    """`players` go by chair, in the order of their seats."""
    table, rng = step.table, step.request.rng
    game = GAMES[setup.game]
    pack = game.pack(setup.rules)
    deck = tuple(piece for _ in range(game.shuffles) for piece in shuffled(pack, rng))
    # The shuffles that a seeded generator gives next depend on how much is drawn here.
    seed = rng.randbytes(seal.SALT_BYTES * len(deck))[: seal.SEED_BYTES].hex()
    deal = Deal(
        setup,
        tuple(players.values()),
        tuple(players),
        table.size,
        button,
        table.practice,
        table.match.clock if table.match else table.clock,
        deck,
        seed,
        seal.seal(seal.leaves(deck, seal.salts(seed, len(deck)))),
        table.in_tournament,
    )
    try:
        hand = Hand.begin(deal).dealt_on()
    except Misdeal:
        return deal_out(step.notice("misdeal"), setup, players, button)

    def dealt_to(seat: Seat) -> Seat:
        dealt = deal.seat_of(seat.player.id) is not None and table.ready(seat)
        bank = min(seat.bank + dealt, _FULL_BANK)
        return replace(seat, in_hand=dealt, straddling=seat.straddling and setup.bomb, bank=bank)

    # A bomb pot leaves the button where it is, so a straddle can wait for the hand after it.
    for seat in table.seats:
        if seat.straddling and not setup.bomb:
            step = step.notice("straddles off", seat.player.id)
    return replace(step, hand=hand).change(seats=tuple(map(dealt_to, table.seats)), in_hand=True)


def end_hand(step: Step) -> Step:
    """Carry out what waited for the hand to be over. A closing table pays out all together."""
    table = step.table
    rested = [
        replace(seat, in_hand=False, premove=None, top_up_failed=False, shortfall="")
        for seat in table.seats
    ]
    if not GAMES[table.game].betting:
        rested = [replace(seat, top_up_to=0) for seat in rested]
    step = step.change(seats=tuple(rested), in_hand=False)
    for seat in () if table.phase == "closing" and not table.wagered else rested:
        user = seat.player.id
        if table.in_tournament and (seat.leaving or seat.incoming):
            away = "clock" if seat.leaving else seat.away
            step = step.change_seat(user, leaving="", away=away, stack=seat.chips, incoming=0)
        elif seat.leaving:
            step = seats.cash_out(step, user, "kicked" if seat.leaving == "kicked" else "chose")
        elif seat.incoming:
            step = buy_ins.put_in_play(step, user)
    return step


def void(step: Step) -> Step:
    """Forget any open hand. No chip moves until a hand ends, so the stacks are as they were."""
    number = step.table.hand
    if not (step.table.in_hand and number):
        return step
    step = replace(step, hand=None).change(hand=None, previous_hand=number, dispute=None)
    return end_hand(step.tell(HandVoided(number)))
