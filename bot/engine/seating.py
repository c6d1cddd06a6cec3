"""What a member may do with their own seat."""

from dataclasses import replace
from typing import Literal

from bot.engine import waiting
from bot.engine.player import Player
from bot.engine.table import MOST_CHAIRS, Answered, Payment, Seat, Table
from bot.games.amounts import MOST_CHIPS, read_amount
from bot.games.poker.button import clockwise
from bot.games.refusal import Refusal

AtBlind = Literal["", "sit out", "leave"]


def join(
    table: Table, player: Player, buyin: str | None, bankroll: int, allowed: int = MOST_CHIPS
) -> Answered:
    """`allowed` is what a cap on their losses leaves, which an amount not given keeps within."""
    if seat := table.find(player.id):
        if seat.away or seat.leaving:
            return come_back(table, player.id)
        raise Refusal("You're already seated here. To add chips, use /table topup.")
    if not table.betting:
        table = sit_down(table, player, 0)
        return replace(table, host=table.host or player), "You're seated. A match needs no buy-in."
    stakes = table.stakes
    chips = _purchase(
        table, buyin, stakes.min_buyin, stakes.max_buyin, stakes.usual_buyin, bankroll, allowed
    )
    table = sit_down(table, player, chips).paying(Payment(player.id, chips, "buy-in"))
    table = replace(table, host=table.host or player)
    return table, f"You're seated with {chips:,} {'practice ' * table.practice}chips."


def sit_down(table: Table, player: Player, chips: int, crowding: bool = False) -> Table:
    """Take the free chair that the big blind will reach first. `crowding` pulls up another."""
    if table.phase == "closing" and not crowding:
        raise Refusal("This table closes after this hand. Open another then, with /table open.")
    free = set(range(MOST_CHAIRS if crowding else table.size)) - {s.chair for s in table.seats}
    if not free or (len(table.seats) >= table.capacity and not crowding):
        raise Refusal(f"All {table.capacity} seats are taken.")
    chair = clockwise(free, table.positions.big + 1 if table.positions else 0)[0]
    seat = Seat(chair, player, chips, bought=chips, entry="waiting" if table.positions else "in")
    seats = tuple(sorted((*table.seats, seat), key=lambda other: other.chair))
    stack = f" with {chips:,}" if chips else ""
    table = waiting.drop(replace(table, seats=seats), player.id)
    return table.telling(f"{player.name} sits down{stack}.")


def top_up(
    table: Table, user: int, amount: str | None, bankroll: int, allowed: int = MOST_CHIPS
) -> Answered:
    """With no amount, up to the usual buy-in."""
    seat, stakes = table.seat(user), table.stakes
    if not table.betting:
        raise Refusal("A match is played without stacks, so there is nothing to add to.")
    if seat.leaving:
        raise Refusal("You're leaving when this hand ends, so there is no stack to add to.")
    room = stakes.max_buyin - seat.chips
    if room <= 0:
        raise Refusal(f"You already have the most that can be bought here: {stakes.max_buyin:,}.")
    if amount is None and seat.chips >= stakes.usual_buyin:
        raise Refusal(f"You already have {seat.chips:,}. To add more, use /table topup.")
    least = 1 if seat.chips else stakes.min_buyin
    chips = _purchase(
        table, amount, least, room, stakes.usual_buyin - seat.chips, bankroll, allowed
    )
    table = table.with_seat(user, bought=seat.bought + chips, incoming=seat.incoming + chips)
    table = table.paying(Payment(user, chips, "top-up" if seat.chips else "buy-in"))
    if seat.in_hand:
        return table, f"{chips:,} will be added to your stack when this hand ends."
    return stack_up(table, user), f"You add {chips:,}, and have {seat.chips + chips:,}."


def rebuy(table: Table, user: int, bankroll: int, allowed: int = MOST_CHIPS) -> Answered:
    if chips := table.seat(user).chips:
        raise Refusal(
            f"You still have {chips:,}, so there is nothing to rebuy. Top up under More…."
        )
    return top_up(table, user, None, bankroll, allowed)


def stack_up(table: Table, user: int) -> Table:
    """Put a top-up in play. What no longer fits under the largest buy-in goes back."""
    seat = table.seat(user)
    added = max(0, min(seat.incoming, table.stakes.max_buyin - seat.stack))
    extra = seat.incoming - added
    table = table.with_seat(user, stack=seat.stack + added, incoming=0, bought=seat.bought - extra)
    table = table.paying(Payment(user, -extra, "refund"))
    name = seat.player.name
    if extra:
        table = table.telling(f"{extra:,} of {name}'s top-up would pass the limit, and goes back.")
    if added:
        table = table.telling(f"{name} {'adds' if seat.stack else 'rebuys for'} {added:,}.")
    return table


def keep_topped_up(table: Table, user: int, wanted: bool) -> Answered:
    table.seat(user)
    usual = table.stakes.usual_buyin
    return table.with_seat(user, tops_up=wanted, top_up_failed=False), (
        f"You're topped up to {usual:,} whenever a hand leaves you under three quarters of that."
        if wanted
        else "Automatic top-ups are off."
    )


def until_blind(table: Table, user: int, then: AtBlind) -> Answered:
    table.seat(user)
    if then and not table.betting:
        raise Refusal("A match has no blinds. Use /table sitout or /table leave by itself.")
    answer = f"You {then} when the big blind reaches you." if then else "You play on."
    return table.with_seat(user, at_blind=then), answer


def leave(table: Table, user: int) -> Answered:
    if waiting.place(table, user) is not None:
        return waiting.drop(table, user), "You're off the waiting list."
    seat = table.seat(user)
    home = "" if table.practice else " to your bankroll"
    if table.match and user in table.wagers:
        stake = " Your wager stays in." * table.wagered
        return cash_out(table, user), (
            f"You leave, and your tiles are played for you.{stake} Join again to come back."
        )
    if not seat.chips:
        return cash_out(table, user), "You leave the table."
    if seat.in_hand:
        return table.with_seat(user, leaving=seat.leaving or "choice"), (
            "You leave when this hand ends. Your hand folds when its turn comes, unless you are"
            f" all-in, and your chips then go back{home}."
        )
    return cash_out(table, user), f"You leave the table, and {seat.chips:,} goes back{home}."


def cash_out(table: Table, user: int, how: str = "leaves") -> Table:
    seat = table.seat(user)
    net = seat.chips - seat.bought
    result = f"{'up' if net > 0 else 'down'} {abs(net):,}" if net else "even"
    table = replace(table, seats=tuple(other for other in table.seats if other is not seat))
    table = table.paying(Payment(user, -seat.chips, "cash-out"))
    chips = f" with {seat.chips:,} ({result})" if seat.bought else ""
    table = table.telling(f"{seat.player.marked} {how}{chips}.")
    if table.host and table.host.id == user and table.phase != "closed":
        heir = next((other.player for other in table.people if not other.leaving), None)
        table = replace(table, host=heir)
        if heir:
            table = table.telling(f"{heir.name} is now the host.")
    return table


def end_hand(table: Table) -> Table:
    """Carry out what waited for the hand to be over. A closing table pays out all together."""
    seats = tuple(
        replace(seat, in_hand=False, plan=None, top_up_failed=False) for seat in table.seats
    )
    table = replace(table, seats=seats, in_hand=False)
    for seat in () if table.phase == "closing" and not table.wagered else seats:
        if seat.leaving and table.tournament:
            table = table.with_seat(seat.player.id, leaving="", away="clock")
        elif seat.leaving:
            how = "is taken off" if seat.leaving == "kicked" else "leaves"
            table = cash_out(table, seat.player.id, how)
        elif seat.incoming:
            table = stack_up(table, seat.player.id)
    return table


def void(table: Table, why: str) -> Table:
    """Forget any open hand. No chip moves until a hand ends, so the stacks are as they were."""
    if not table.in_hand:
        return table.telling(why)
    sentence = f"{why} Hand {table.hand} is void, and any bets in it go back."
    return end_hand(replace(table, hand=None, previous_hand=table.hand)).telling(sentence)


def sit_out(table: Table, user: int) -> Answered:
    seat = table.seat(user)
    if seat.away:
        raise Refusal("You're already sitting out. To play again, use /table back.")
    when = "after this hand" if seat.in_hand else "now"
    return table.with_seat(user, away="choice"), f"You sit out {when}. Your seat is kept a while."


def come_back(table: Table, user: int) -> Answered:
    seat = table.seat(user)
    if seat.ousted:
        raise Refusal("You've been taken off this table, and leave when this hand ends.")
    if seat.capped:
        raise Refusal(
            "You've reached the limit on a day's losses, so you sit out. /table leave takes your"
            " chips home, and /account limit has the figures."
        )
    if not (seat.away or seat.leaving or seat.at_blind):
        raise Refusal("You're not sitting out.")
    return table.with_seat(user, away="", leaving="", at_blind="", timeouts=0), "Welcome back."


def post_blind(table: Table, user: int) -> Answered:
    """Ask to come in by posting a live big blind, instead of waiting for it."""
    if table.seat(user).entry == "in":
        raise Refusal("You're already in the game, so there is nothing to post.")
    return table.with_seat(user, entry="posting"), (
        f"You'll post {table.stakes.big_blind:,} and play the next hand in which you would be"
        " neither the button nor the small blind."
    )


def _purchase(
    table: Table, typed: str | None, least: int, most: int, usual: int, funds: int, allowed: int
) -> int:
    funds, allowed = (most, most) if table.practice else (funds, allowed)
    if funds < least:
        raise Refusal(
            f"You need {least:,} and your bankroll is {funds:,}. Try /daily, a table with lower"
            " stakes, or a practice table, where chips are free."
        )
    # A cap that leaves too little is the commit's to refuse, which can say why.
    reach = min(most, funds, max(least, allowed))
    if typed is None:
        return min(usual, reach)
    named = {"min": least, "max": reach, "all": reach}
    chips = read_amount(typed, big_blind=table.stakes.big_blind, named=named)
    if not least <= chips <= most:
        raise Refusal(
            f"{chips:,} is too {'little' if chips < least else 'much'}: you can put {least:,} to"
            f" {most:,} on this table, whose buy-in is {table.stakes.buyins}."
        )
    if chips > funds:
        raise Refusal(f"Your bankroll is only {funds:,}. You can put in {least:,} to {funds:,}.")
    return chips
