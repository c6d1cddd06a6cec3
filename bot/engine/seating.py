"""What a member may do with their own seat."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.engine import namesakes, waiting
from bot.engine.player import Player
from bot.engine.table import MOST_CHAIRS, Answered, Payment, Seat, Table
from bot.games.poker.button import clockwise
from bot.text.amounts import MOST_CHIPS, read_amount
from bot.text.refusal import Refusal

AtBlind = Literal["", "sit out", "leave"]


class Funds(NamedTuple):
    bankroll: int
    allowed: int = MOST_CHIPS
    """What a limit on their losses leaves, which an amount not given keeps within."""
    left_with: int = 0
    """The stack that they lately took from a table at these blinds."""
    daily: bool = False
    """`/daily` would give them chips."""


def join(table: Table, player: Player, buyin: str | None, funds: Funds) -> Answered:
    if seat := table.find(player.id):
        if seat.away or seat.leaving or seat.excess:
            return come_back(table, player.id)
        room = table.betting and seat.chips < table.stakes.max_buyin
        advice = " To add chips, use /table topup." if room else ""
        raise Refusal(f"You're already seated here.{advice}")
    if not table.betting:
        table = sit_down(table, player, 0)
        host = table.host or table.seat(player.id).player
        return replace(table, host=host), "You're seated. A match needs no buy-in."
    stakes, back = table.stakes, least_on_return(table, player.id, funds)
    least, most = max(stakes.min_buyin, back), max(stakes.max_buyin, back)
    chips = _purchase(table, buyin, least, most, max(stakes.usual_buyin, back), funds)
    table = sit_down(table, player, chips).paying(Payment(player.id, chips, "buy-in"))
    table = replace(table, host=table.host or table.seat(player.id).player)
    answer = f"You're seated with {chips:,} {'practice ' * table.practice}chips."
    if buyin is None and chips > stakes.usual_buyin:
        answer += " Whoever comes back within an hour brings the stack that they left with."
    return table, answer


def least_on_return(table: Table, user: int, funds: Funds) -> int:
    """What the house rule on coming back asks of them, as far as their funds allow."""
    seat = table.find(user)
    if table.practice or not table.in_force.get("return_stack") or (seat and seat.bought):
        return 0
    least = min(funds.left_with, funds.bankroll, funds.allowed)
    # Someone who sat down to a match buys in as a top-up does, up to the largest buy-in.
    return min(least, table.stakes.max_buyin) if seat else least


def sit_down(table: Table, player: Player, chips: int, crowding: bool = False) -> Table:
    """Take the free chair that the big blind will reach first. `crowding` pulls up another."""
    if table.phase == "closing" and not crowding:
        raise Refusal("This table closes after this hand, so it seats nobody new.")
    free = set(range(MOST_CHAIRS if crowding else table.size)) - {s.chair for s in table.seats}
    if not free or (len(table.seats) >= table.capacity and not crowding):
        raise Refusal(f"All {table.capacity} seats are taken.")
    chair = clockwise(free, table.positions.big + 1 if table.positions else 0)[0]
    seat = Seat(chair, player, chips, bought=chips, entry="waiting" if table.positions else "in")
    seats = tuple(sorted((*table.seats, seat), key=lambda other: other.chair))
    stack = f" with {chips:,}" if chips else ""
    table = namesakes.tell_apart(waiting.drop(replace(table, seats=seats), player.id))
    return table.telling(f"{table.seat(player.id).player.name} sits down{stack}.")


def top_up(table: Table, user: int, amount: str | None, funds: Funds) -> Answered:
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
    least = 1 if seat.chips else max(stakes.min_buyin, least_on_return(table, user, funds))
    chips = _purchase(
        table, amount, least, room, max(least, stakes.usual_buyin - seat.chips), funds
    )
    table = table.with_seat(user, bought=seat.bought + chips, incoming=seat.incoming + chips)
    table = table.paying(Payment(user, chips, "top-up" if seat.chips else "buy-in"))
    if seat.in_hand:
        return table, f"{chips:,} will be added to your stack when this hand ends."
    return stack_up(table, user), f"You add {chips:,}, and have {seat.chips + chips:,}."


def rebuy(table: Table, user: int, funds: Funds) -> Answered:
    if chips := table.seat(user).chips:
        advice = " To add chips, use /table topup." if chips < table.stakes.max_buyin else ""
        raise Refusal(f"You still have {chips:,}, so there is nothing to rebuy.{advice}")
    return top_up(table, user, None, funds)


def take_off(table: Table, user: int) -> Answered:
    """Send home the chips that could take them past their loss limit."""
    seat = table.seat(user)
    if not seat.excess:
        raise Refusal("You're within your limit, so your chips stay on the table.")
    if seat.excess >= seat.stack:
        return leave(table, user)
    left, taken = seat.stack - seat.excess, seat.taken + seat.excess
    table = table.with_seat(user, stack=left, taken=taken, excess=0)
    table = table.paying(Payment(user, -seat.excess, "cash-out"))
    return table.telling(f"{seat.player.name} takes {seat.excess:,} off the table."), (
        f"{seat.excess:,} goes back to your bankroll, and you play on with {left:,}."
    )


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
    home = "back" if table.practice else "back to your bankroll"
    if user in table.forfeited:
        home = "to the house, as your chips are forfeit"
    if table.match and user in table.wagers:
        stake = " Your wager stays in." * table.wagered
        back = "" if seat.ousted else " Join again to come back."
        return cash_out(table, user), f"You leave, and your tiles are played for you.{stake}{back}"
    if not seat.chips:
        return cash_out(table, user), "You leave the table."
    if seat.in_hand:
        return table.with_seat(user, leaving=seat.leaving or "choice"), (
            "You leave when this hand ends. Your hand folds when its turn comes, unless you are"
            f" all-in, and your chips then go {home}."
        )
    return cash_out(table, user), f"You leave the table, and {seat.chips:,} goes {home}."


def cash_out(table: Table, user: int, how: str = "leaves") -> Table:
    seat = table.seat(user)
    net = seat.chips + seat.taken - seat.bought
    result = f"{'up' if net > 0 else 'down'} {abs(net):,}" if net else "even"
    table = replace(table, seats=tuple(other for other in table.seats if other is not seat))
    table = table.paying(Payment(user, -seat.chips, "cash-out"))
    chips = f" with {seat.chips:,} ({result})" if seat.bought else ""
    if seat.chips and user in table.forfeited:
        chips = f", and their {seat.chips:,} is forfeit"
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
        advice = "" if seat.ousted else " To play again, use /table back."
        raise Refusal(f"You're already sitting out.{advice}")
    when = "after this hand" if seat.in_hand else "now"
    return table.with_seat(user, away="choice"), f"You sit out {when}. Your seat is kept a while."


def come_back(table: Table, user: int) -> Answered:
    seat = table.seat(user)
    if seat.ousted or (seat.leaving and table.mark(user) in table.kicked):
        raise Refusal("You've been taken off this table, and leave when this hand ends.")
    if not (seat.away or seat.leaving or seat.at_blind or seat.excess):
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
    table: Table, typed: str | None, least: int, most: int, usual: int, funds: Funds
) -> int:
    bankroll, allowed = (most, most) if table.practice else (funds.bankroll, funds.allowed)
    if bankroll < least:
        advice = "Use /daily for more chips, or play" if funds.daily else "You can still play"
        raise Refusal(
            f"You need {least:,} and your bankroll is {bankroll:,}. {advice} at a practice table,"
            " where chips are free."
        )
    # A cap that leaves too little is the commit's to refuse, which can say why.
    reach = min(most, bankroll, max(least, allowed))
    if typed is None:
        return min(usual, reach)
    named = {"min": least, "max": reach, "all": reach}
    chips = read_amount(typed, big_blind=table.stakes.big_blind, named=named)
    if chips < least and least > table.stakes.min_buyin:
        raise Refusal(
            f"You left a table at these blinds with {funds.left_with:,} within the last hour, so"
            f" you must bring at least {least:,}."
        )
    if not least <= chips <= most:
        raise Refusal(
            f"{chips:,} is too {'little' if chips < least else 'much'}: you can put {least:,} to"
            f" {most:,} on this table, whose buy-in is {table.stakes.buyins}."
        )
    if chips > bankroll:
        raise Refusal(
            f"Your bankroll is only {bankroll:,}. You can put in {least:,} to {bankroll:,}."
        )
    return chips
