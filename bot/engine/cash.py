"""The cash format: who is dealt in, on what terms, and how a hand's chips settle.

A practice table is the same, with chips that come from nowhere.
"""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from bot.engine import seating
from bot.engine.hand import Hand
from bot.engine.shuffling import deal_out, shuffled
from bot.engine.table import Answered, Payment, Seat, Table
from bot.games.contract import Post, Setup
from bot.games.pieces import CARDS, face
from bot.games.poker import button
from bot.games.poker.blinds import forced_bets, spread
from bot.text.refusal import Refusal

_FACES = {"J": "a jack", "Q": "a queen", "K": "a king", "A": "an ace", "8": "an 8"}


def can_deal(table: Table) -> bool:
    ready = _ready(table).values()
    has_person = any(not seat.player.computer for seat in ready)
    return table.phase == "running" and len(ready) >= 2 and has_person


def deal(table: Table, rng: Random) -> tuple[Table, Hand]:
    table = _move_button(table, rng)
    positions, stakes = table.positions, table.stakes
    assert positions is not None
    by_chair = {seat.chair: seat for seat in table.seats}
    seats = [by_chair[chair] for chair in positions.order]
    rules, stacks = table.in_force, tuple(seat.stack for seat in seats)
    small, big = stakes.small_blind, stakes.big_blind
    if _has_blinds(table):
        posts = _blinds(table, positions, [seat.chair for seat in seats if seat.straddling])
        setup = Setup(table.game, stacks, rules, posts, small, big, 2 * big)
    else:
        ante, least, most = spread(rules, (small, big), stakes.min_buyin)
        posts = tuple(Post(seat, "ante", ante) for seat in range(len(seats)))
        setup = Setup(table.game, stacks, rules, posts, min_bet=least, max_bet=most)
    for seat in seats:
        table = table.with_seat(seat.player.id, entry="in")
    players = {seat.chair: seat.player for seat in seats}
    return deal_out(table, setup, players, positions.button, table.clock, rng)


def upcoming(table: Table) -> button.Positions | None:
    """The next hand's, if the table stays as it is and the button has been drawn for."""
    ready, last = _ready(table), table.positions
    if last is None or len(ready) < 2:
        return None
    if _has_blinds(table):
        return button.next_positions(last, _entries(table, ready))
    return button.first_positions(ready, button.clockwise(ready, last.button + 1)[0])


def heed_blinds(table: Table) -> Table:
    """Between hands, stand up those who meant to play only until the big blind reached them."""
    while table.positions and (leavers := [s for s in _ready(table).values() if s.at_blind]):
        positions = upcoming(table)
        seat = next((s for s in leavers if positions is None or s.chair == positions.big), None)
        if seat is None:
            break
        table = table.with_seat(seat.player.id, at_blind="", away="choice")
        if seat.at_blind == "leave":
            table = seating.cash_out(table, seat.player.id)
    return table


def must_wait(table: Table, seat: Seat) -> bool:
    """For the big blind, unless they post one."""
    return table.betting and seat.entry != "in" and table.in_force.get("entry") == "post"


def straddle_size(table: Table, user: int) -> int | None:
    """What this player's straddle would be next hand, if the table stays as it is and everyone
    before them straddles too. None if they could not."""
    ready = _ready(table)
    if not _straddles(table) or (positions := upcoming(table)) is None:
        return None
    for post in _blinds(table, positions, ready):
        if post.kind == "straddle" and ready[positions.order[post.seat]].player.id == user:
            return post.amount
    return None


def straddle(table: Table, user: int, wanted: bool) -> Answered:
    """An offer for the next deal only, which nobody waits for."""
    table.seat(user)
    if not wanted:
        return table.with_seat(user, straddling=False), "You won't straddle."
    if not _straddles(table):
        raise Refusal("Straddles are off at this table. The host can allow them: /table settings.")
    size = straddle_size(table, user)
    if size is None:
        raise Refusal(
            "You can't straddle next hand: that takes a seat after the blinds (or the button, when"
            " only two play) and the chips to double the bet before yours."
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
    return table


def _has_blinds(table: Table) -> bool:
    return "ante" not in table.in_force


def _straddles(table: Table) -> bool:
    return table.betting and table.in_force.get("straddle", "off") != "off"


def _ready(table: Table) -> dict[int, Seat]:
    return {seat.chair: seat for seat in table.seats if table.ready(seat)}


def _blinds(
    table: Table, positions: button.Positions, straddlers: Collection[int]
) -> tuple[Post, ...]:
    stakes, stacks = table.stakes, {seat.chair: seat.stack for seat in table.seats}
    blinds = stakes.small_blind, stakes.big_blind
    return forced_bets(positions, stacks, blinds, stakes.ante, table.in_force, straddlers)


def _move_button(table: Table, rng: Random) -> Table:
    ready = _ready(table)
    last = table.positions
    if last is None:
        draw = dict(zip(ready, shuffled(CARDS, rng), strict=False))
        chair = button.highest(draw)
        card = _FACES.get(face(draw[chair]), f"a {face(draw[chair])}")
        table = table.telling(
            f"{ready[chair].player.name} wins the draw for the button with {card}."
        )
        return replace(table, positions=button.first_positions(ready, chair))

    positions = upcoming(table)
    assert positions is not None
    for seat in table.seats if _has_blinds(table) else ():
        # Whoever lets either blind go by comes back as a newcomer would.
        misses_small = seat.chair == last.big and seat.chair not in positions.order
        misses_big = button.between(last.big, seat.chair, positions.big)
        if seat.entry == "in" and (misses_small or misses_big):
            table = table.with_seat(seat.player.id, entry="waiting")
    return replace(table, positions=positions)


def _entries(table: Table, ready: dict[int, Seat]) -> dict[int, button.Entry]:
    person_in = any(seat.entry == "in" and not seat.player.computer for seat in ready.values())
    free = table.rules.get("entry") == "free" or not person_in
    return {chair: "in" if free else seat.entry for chair, seat in ready.items()}
