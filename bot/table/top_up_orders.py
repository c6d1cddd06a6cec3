"""Topping up to an amount. In a hand it is only an order, reckoned when that hand ends."""

from contextlib import suppress

from bot.table import buy_ins
from bot.table.commands import Funds
from bot.table.seat_state import Shortfall
from bot.table.state import Table
from bot.table.step import Step
from bot.text.amounts import read_amount
from bot.text.phrases import Phrase, Refusal, phrase, sentences

SHORTFALLS: dict[Shortfall, Phrase] = {
    "bankroll": phrase("Your top-up fell short, because your bankroll couldn't cover it."),
    "limit": phrase("Your top-up fell short, because of the limit on a day's losses."),
    "stakes": phrase("Your top-up fell short, because the table's buy-in has changed."),
}


def pending(amount: int) -> Phrase:
    return phrase("When this hand ends, you'll be topped up to {n} if you have less.", n=amount)


def top_up_to(step: Step, typed: str | None) -> Step:
    seat, user = step.own_seat, step.user
    amount = 0 if typed is None else _read(step.table, typed)
    if not amount:
        if not seat.top_up_to:
            raise Refusal("You have no top-up waiting that can be taken back.")
        return step.change_seat(user, top_up_to=0).answer("You won't be topped up to that amount.")
    buy_ins.require_staying(seat)
    if seat.in_hand:
        return step.change_seat(user, top_up_to=amount, shortfall="").answer(pending(amount))
    if seat.stack >= amount:
        raise Refusal("You already have {chips}, so nothing was added.", chips=seat.stack)
    funds = step.request.funds
    chips, why = _within_reach(step.table, seat.stack, amount, funds)
    if why == "limit" and chips < (1 if seat.stack else step.table.stakes.min_buyin):
        # The commit refuses this, and gives the limit's figures.
        chips = min(amount - seat.stack, funds.bankroll)
    step = buy_ins.top_up(step, user, str(chips), funds)
    assert isinstance(step.reply, Phrase)
    return step.answer(sentences(step.reply, SHORTFALLS.get(why)))


def carry_out(step: Step, user: int, funds: Funds) -> Step:
    """Once their hand is over. It never refuses, or the hand's last move would be undone."""
    seat = step.table.seat(user)
    step = step.change_seat(user, top_up_to=0)
    if seat.stack >= seat.top_up_to:
        return step
    chips, why = _within_reach(step.table, seat.stack, seat.top_up_to, funds)
    with suppress(Refusal):
        return buy_ins.top_up(step, user, str(chips), funds).change_seat(user, shortfall=why)
    return step.change_seat(user, shortfall=why or "stakes")


def _read(table: Table, typed: str) -> int:
    stakes = table.stakes
    named = {"min": stakes.min_buyin, "max": stakes.max_buyin, "off": 0}
    amount = read_amount(typed, big_blind=stakes.big_blind, named=named)
    if amount and not stakes.min_buyin <= amount <= stakes.max_buyin:
        raise Refusal(
            "The buy-in here is {range}, so you can't top up to {n}.", range=stakes.buyins, n=amount
        )
    return amount


def _within_reach(table: Table, stack: int, amount: int, funds: Funds) -> tuple[int, Shortfall]:
    """The chips to add, and what keeps them below the amount, if anything does."""
    bounds: dict[Shortfall, int] = {"": amount - stack, "stakes": table.stakes.max_buyin - stack}
    if not table.practice:
        bounds |= {"bankroll": funds.bankroll, "limit": funds.allowed}
    why = min(bounds, key=lambda cause: bounds[cause])
    return max(0, bounds[why]), why
