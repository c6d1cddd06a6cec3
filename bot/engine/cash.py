"""The cash format: who is dealt in, on what terms, and how a hand's chips settle.

A practice table is the same, with chips that come from nowhere.
"""

from dataclasses import replace
from random import Random

from bot.engine import hosting, seating
from bot.engine.hand import Deal, Hand
from bot.engine.table import Answered, Payment, Seat, Table
from bot.games.catalog import GAMES
from bot.games.contract import Setup
from bot.games.house_rules import in_force
from bot.games.pieces import CARDS, Pieces, face
from bot.games.poker import button
from bot.games.poker.blinds import forced_bets
from bot.games.refusal import Refusal
from bot.records import seal

_FACES = {"J": "a jack", "Q": "a queen", "K": "a king", "A": "an ace", "8": "an 8"}


def can_deal(table: Table) -> bool:
    ready = [seat for seat in table.seats if seat.ready]
    has_person = any(not seat.player.computer for seat in ready)
    return table.phase == "running" and len(ready) >= 2 and has_person


def shuffled(pieces: Pieces, rng: Random) -> Pieces:
    deck = list(pieces)
    rng.shuffle(deck)
    return tuple(deck)


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    game, stakes = GAMES[table.game], table.stakes
    rules = in_force(game.house_rules, table.rules)
    # A void hand leaves no result, so its news goes on with the next.
    after_void = table.hand is None and table.positions is not None
    table = _move_button(table if after_void else replace(table, news=()), rng)
    positions = table.positions
    assert positions is not None
    by_chair = {seat.chair: seat for seat in table.seats}
    seats = [by_chair[chair] for chair in positions.order]
    posts = forced_bets(
        positions,
        {seat.chair: seat.stack for seat in seats},
        (stakes.small_blind, stakes.big_blind),
        stakes.ante,
        rules,
        [seat.chair for seat in seats if seat.straddling],
    )
    stacks = tuple(seat.stack for seat in seats)
    big = stakes.big_blind
    setup = Setup(table.game, stacks, rules, posts, stakes.small_blind, big, 2 * big)
    deck = shuffled(game.pieces, rng)
    salts = tuple(rng.randbytes(seal.SALT_BYTES).hex() for _ in deck)
    dealt = Deal(
        setup,
        tuple(seat.player for seat in seats),
        positions.order,
        table.size,
        positions.button,
        table.practice,
        table.clock,
        deck,
        salts,
        seal.seal(seal.leaves(deck, salts)),
    )
    table = replace(table, seats=tuple(replace(seat, straddling=False) for seat in table.seats))
    for seat in seats:
        table = table.with_seat(seat.player.id, in_hand=True, entry="in")
    return table, Hand.begin(dealt).dealt_on()


def straddle_size(table: Table, user: int) -> int | None:
    """What this player's straddle would be next hand, if the table stays as it is and everyone
    before them straddles too. None if they could not."""
    ready = {seat.chair: seat for seat in table.seats if seat.ready}
    if table.positions is None or len(ready) < 2:
        return None
    positions = button.next_positions(table.positions, _entries(table, ready))
    stacks = {chair: seat.stack for chair, seat in ready.items()}
    blinds = table.stakes.small_blind, table.stakes.big_blind
    for post in forced_bets(positions, stacks, blinds, table.stakes.ante, table.rules, ready):
        if post.kind == "straddle" and ready[positions.order[post.seat]].player.id == user:
            return post.amount
    return None


def straddle(table: Table, user: int, wanted: bool) -> Answered:
    """An offer for the next deal only, which nobody waits for."""
    table.seat(user)
    if not wanted:
        return table.with_seat(user, straddling=False), "You won't straddle."
    if table.rules.get("straddle", "off") == "off":
        raise Refusal("Straddles are off at this table. The host can allow them: /table settings.")
    size = straddle_size(table, user)
    if size is None:
        raise Refusal(
            "You can't straddle next hand: that takes a seat after the blinds, and the chips to"
            " double the bet before yours."
        )
    first = size == 2 * table.stakes.big_blind
    return table.with_seat(user, straddling=True), (
        f"You'll straddle for {size:,} next hand."
        if first
        else f"You'll re-straddle for {size:,} next hand, if everyone before you straddles."
    )


def settle(table: Table, hand: Hand) -> Table:
    for user, net in sorted(hand.nets.items(), key=lambda item: item[1]):
        table = table.with_seat(user, stack=table.seat(user).stack + net)
        table = table.paying(Payment(user, net, "hand"))
    return _between_hands(table)


def void(table: Table, why: str, closing: bool = False) -> Table:
    """Forget the open hand. No chip moves until a hand ends, so the stacks are as they were."""
    sentence = f"{why} Hand {table.hand} is void, and every bet in it goes back."
    table = replace(table, hand=None, phase="closing" if closing else table.phase)
    return _between_hands(table.telling(sentence), sentence)


def _between_hands(table: Table, if_closing: str = "That was the last hand.") -> Table:
    table = replace(table, seats=tuple(replace(seat, in_hand=False) for seat in table.seats))
    if table.phase == "closing":
        return hosting.shut(table, if_closing)
    for seat in table.seats:
        user = seat.player.id
        if seat.leaving:
            how = "is taken off" if seat.leaving == "kicked" else "leaves"
            table = seating.cash_out(table, user, how)
        elif seat.incoming:
            table = seating.stack_up(table, user)
        elif seat.player.computer and not seat.stack:
            table, _ = seating.top_up(table, user, None, 0)
    return table


def _move_button(table: Table, rng: Random) -> Table:
    ready = {seat.chair: seat for seat in table.seats if seat.ready}
    last = table.positions
    if last is None:
        draw = dict(zip(ready, shuffled(CARDS, rng), strict=False))
        chair = button.highest(draw)
        card = _FACES.get(face(draw[chair]), f"a {face(draw[chair])}")
        table = table.telling(
            f"{ready[chair].player.name} wins the draw for the button with {card}."
        )
        return replace(table, positions=button.first_positions(ready, chair))

    positions = button.next_positions(last, _entries(table, ready))
    for seat in table.seats:
        # Whoever lets the big blind go by comes back as a newcomer would.
        if seat.entry == "in" and button.between(last.big, seat.chair, positions.big):
            table = table.with_seat(seat.player.id, entry="waiting")
    return replace(table, positions=positions)


def _entries(table: Table, ready: dict[int, Seat]) -> dict[int, button.Entry]:
    person_in = any(seat.entry == "in" and not seat.player.computer for seat in ready.values())
    free = table.rules.get("entry") == "free" or not person_in
    return {chair: "in" if free else seat.entry for chair, seat in ready.items()}
