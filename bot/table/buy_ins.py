"""Chips on and off a cash table: buy-ins, top-ups, and what a loss limit takes off."""

from contextlib import suppress

from bot.table import seats
from bot.table.commands import AdvisedRefusal, Funds, ShortOfChips, TopUp
from bot.table.events import Seated, TookOff, ToppedUp
from bot.table.seat_state import Seat
from bot.table.state import Table
from bot.table.step import Step
from bot.text.amounts import read_amount
from bot.text.phrases import Refusal, phrase, sentences

_LOW = 0.75
"""Of the usual buy-in. Topping up after every lost blind would be noise."""


def buy_in(step: Step, typed: str | None) -> Step:
    table, user, funds = step.table, step.user, step.request.funds
    stakes, chips = table.stakes, first_chips(table, typed, funds)
    step = seats.sit_down(step, step.request.by.player, chips).tell(Seated(user, chips))
    step = seats.host_if_none(step.pay(user, chips, "buy-in"), user)
    if table.practice:
        return step.answer("You're seated with {chips} practice chips.", chips=chips)
    why = phrase("Whoever comes back within an hour brings the stack that they left with.")
    seated = phrase("You're seated with {chips} chips.", chips=chips)
    return step.answer(sentences(seated, why if not typed and chips > stakes.usual_buyin else None))


def first_chips(table: Table, typed: str | None, funds: Funds) -> int:
    stakes, back = table.stakes, _least_on_return(table, funds)
    least, most = max(stakes.min_buyin, back), max(stakes.max_buyin, back)
    return _purchase(table, typed, least, most, max(stakes.usual_buyin, back), funds)


def top_up(step: Step, user: int, typed: str | None, funds: Funds) -> Step:
    """With no amount, up to the usual buy-in."""
    table = step.table
    seat, stakes = table.seat(user), table.stakes
    require_staying(seat)
    if (room := stakes.max_buyin - seat.chips) <= 0:
        raise Refusal("You already have the most that can be bought here: {n}.", n=stakes.max_buyin)
    if typed is None and seat.chips >= stakes.usual_buyin:
        cause = phrase("You already have {chips}.", chips=seat.chips)
        raise AdvisedRefusal(cause, table.id, TopUp("min"))
    # Someone who sat down to a match has yet to buy in.
    back = 0 if seat.bought else min(room, _least_on_return(table, funds))
    least = 1 if seat.chips else max(stakes.min_buyin, back)
    usual = max(least, stakes.usual_buyin - seat.chips)
    chips = _purchase(table, typed, least, room, usual, funds)
    step = step.change_seat(user, bought=seat.bought + chips, incoming=seat.incoming + chips)
    step = step.change_seat(user, shortfall="")
    step = step.pay(user, chips, "top-up" if seat.chips else "buy-in")
    if seat.in_hand:
        return step.answer("{chips} will be added to your stack when this hand ends.", chips=chips)
    step = put_in_play(step, user)
    return step.answer("You add {chips}, and have {stack}.", chips=chips, stack=seat.chips + chips)


def require_staying(seat: Seat) -> None:
    if seat.leaving:
        raise Refusal("You're leaving when this hand ends, so there is no stack to add to.")


def rebuy(step: Step) -> Step:
    if chips := step.own_seat.chips:
        cause = phrase("You still have {chips}, so there is nothing to rebuy.", chips=chips)
        raise AdvisedRefusal(cause, step.table.id, TopUp("min"))
    return top_up(step, step.user, None, step.request.funds)


def put_in_play(step: Step, user: int) -> Step:
    """What no longer fits under the largest buy-in goes back."""
    seat = step.table.seat(user)
    added = max(0, min(seat.incoming, step.table.stakes.max_buyin - seat.stack))
    extra = seat.incoming - added
    step = step.change_seat(user, stack=seat.stack + added, incoming=0, bought=seat.bought - extra)
    again = not seat.stack and seat.bought > seat.incoming
    return step.pay(user, -extra, "refund").tell(ToppedUp(user, added, extra, again))


def keep_topped_up(step: Step, wanted: bool) -> Step:
    step = step.change_seat(step.user, tops_up=wanted, top_up_failed=False)
    if not wanted:
        return step.answer("Automatic top-ups are off.")
    return step.answer(
        "You're topped up to {usual} whenever a hand leaves you under three quarters of that.",
        usual=step.table.stakes.usual_buyin,
    )


def top_up_is_due(table: Table, seat: Seat) -> bool:
    return seat.tops_up and seat.stack < _LOW * table.stakes.usual_buyin and not seat.away


def top_up_by_itself(step: Step, user: int, funds: Funds | None) -> Step:
    """It turns itself off when it cannot be paid for."""
    if funds:
        with suppress(Refusal):
            topped = top_up(step, user, None, funds)
            if topped.table.seat(user).stack - step.table.seat(user).stack <= funds.allowed:
                return topped
    return step.change_seat(user, tops_up=False, top_up_failed=True)


def take_off_excess(step: Step) -> Step:
    """Send home the chips that could take them past their loss limit."""
    seat, user = step.own_seat, step.user
    if not seat.excess:
        raise Refusal("You're within your limit, so your chips stay on the table.")
    if seat.excess >= seat.stack:
        return seats.leave(step)
    chips, left = seat.excess, seat.stack - seat.excess
    step = step.change_seat(user, stack=left, taken=seat.taken + chips, excess=0)
    step = step.pay(user, -chips, "cash-out").tell(TookOff(user, chips))
    return step.answer("{n} goes back to your bankroll, and you play on with {m}.", n=chips, m=left)


def _least_on_return(table: Table, funds: Funds) -> int:
    return funds.left_with if table.in_force.get("return_stack") and not table.practice else 0


def _purchase(
    table: Table, typed: str | None, least: int, most: int, usual: int, funds: Funds
) -> int:
    bankroll, allowed = (most, most) if table.practice else (funds.bankroll, funds.allowed)
    figures = {"least": least, "most": most, "has": bankroll, "range": table.stakes.buyins}
    returning = phrase(
        "You left a table at these blinds within the last hour, so you must bring at least {n}.",
        n=least,
    )
    if table.stakes.min_buyin < least > min(bankroll, allowed):
        raise Refusal(sentences(returning, phrase("Your chips at other tables count toward that.")))
    if bankroll < least:
        short = phrase("You need {least} and your bankroll is {has}.", **figures)
        if funds.daily:
            raise ShortOfChips(short, table.id)
        advice = phrase("You can still play at a practice table, where chips are free.")
        raise Refusal(sentences(short, advice))
    # A cap that leaves too little is the commit's to refuse, which can say why.
    reach = min(most, bankroll, max(least, allowed))
    if typed is None:
        return min(usual, reach)
    named = {"min": least, "max": reach, "all": reach}
    chips = read_amount(typed, big_blind=table.stakes.big_blind, named=named)
    if table.stakes.min_buyin < least and chips < least:
        raise Refusal(returning)
    if not least <= chips <= most:
        much, little = phrase("{n} is too much.", n=chips), phrase("{n} is too little.", n=chips)
        legal = phrase(
            "You can put {least} to {most} on this table, whose buy-in is {range}.", **figures
        )
        raise Refusal(sentences(little if chips < least else much, legal))
    if chips > bankroll:
        raise Refusal("Your bankroll is only {has}. You can put in {least} to {has}.", **figures)
    return chips
