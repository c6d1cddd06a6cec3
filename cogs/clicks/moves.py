"""The buttons that play a hand."""

from functools import partial

from bot.engine import plans, timebank
from bot.engine.turns import Ticket
from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.options import legal_now, move_for
from cogs import moves
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages import private
from cogs.messages.message import Message, Press


async def _move(click: Click) -> None:
    await click.session.act(click.user, partial(_pressed, click.press), _ticket(click))


async def _all_in(click: Click) -> Answer:
    click.session.decision(click.user, _ticket(click))
    chips = f"{click.press.amount:,}"
    question = f"Go all-in for **{chips}**? Your clock is still running."
    return private.once_more(question, f"Yes, all-in {chips}", click.press)


async def _sure(click: Click) -> Answer:
    await _move(click)
    return await click.instead(Message(f"You're all-in for {click.press.amount:,}."))


async def _ask_amount(click: Click) -> None:
    option = click.session.decision(click.user, _ticket(click)).option("bet", "raise")
    assert option is not None
    examples = "250, 1.5k, 3bb, half, pot or all"
    await click.ask(option.verb.capitalize(), legal_now([option]).capitalize(), examples)


async def _typed_amount(click: Click) -> None:
    await click.session.act(click.user, partial(moves.wager, "raise", click.typed), _ticket(click))


async def _pick(click: Click) -> None:
    click.session.pick(click.user, _ticket(click), click.press.amount)


async def _vote(click: Click) -> None:
    """Several answer from the one public message, so its buttons name no seat."""
    hand, verb = click.session.view(click.user).hand, "twice" if click.press.amount else "once"
    ticket = _ticket(click)._replace(seat=(hand.play.seat or 0) if hand else 0)
    await click.session.act(click.user, lambda decision, _: Move(decision.seat, verb), ticket)


async def _plan(click: Click) -> None:
    press = click.press
    seen = press.hand, press.topic, press.decision, press.amount
    await click.session.change_in_hand(plans.decide, click.user, *seen)


async def _more_time(click: Click) -> Answer:
    return await click.session.change_in_hand(timebank.draw_on, click.user, _ticket(click))


async def _play_here(click: Click) -> None:
    click.session.require_seat(click.user)


def _ticket(click: Click) -> Ticket:
    return Ticket(click.press.hand, click.press.seat, click.press.decision)


def _pressed(press: Press, decision: Decision, view: View) -> Move:
    if press.action in ("fold", "check", "call"):
        return Move(decision.seat, press.action, press.amount)
    if press.action == "option":
        return move_for(decision, decision.options[press.amount])
    return Move(decision.seat, "bet" if decision.option("bet") else "raise", press.amount)


ON_A_PANEL: Handlers = {
    **dict.fromkeys(("fold", "check", "call", "min", "half", "pot", "option"), _move),
    "pick": _pick,
    "vote": _vote,
    "plan": _plan,
    "allin": _all_in,
    "typed-amount": _typed_amount,
    "here": _play_here,
}
"""A private message with one of these is being played from."""

HANDLERS: Handlers = ON_A_PANEL | {
    "ask-amount": _ask_amount,
    "allin-sure": _sure,
    "time": _more_time,
}
