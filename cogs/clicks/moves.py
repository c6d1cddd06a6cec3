"""The buttons that play a hand."""

from functools import partial

from bot.engine import plans, timebank
from bot.engine.turns import Chooser, Ticket
from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.options import legal_now, move_for
from bot.games.poker.typed_bets import check_wager
from cogs import moves
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages import private
from cogs.messages.message import Message, Press


async def _move(click: Click) -> Answer:
    return await _play_or_ask(click, partial(_pressed, click.press))


async def _play_or_ask(click: Click, choose: Chooser) -> Answer:
    """Every button and form comes this way, so none puts in a whole stack without asking."""
    session, ticket = click.session, _ticket(click)
    decision, hand = session.decision(click.user, ticket), session.view(click.user).hand
    assert hand is not None
    move = choose(decision, hand.play)
    if not moves.takes_whole_stack(move, hand.play):
        await session.act(click.user, choose, ticket)
        return None
    # An all-in that the limit forbids is refused now, and not after a yes.
    check_wager(decision, move)
    chips, calls = f"{move.amount:,}", move.verb == "call"
    question = f"Call **{chips}** and go all-in?" if calls else f"Go all-in for **{chips}**?"
    if hand.own_turn and hand.own_turn.deadline:
        question += " Your clock is still running."
    press = click.press._replace(action="allin", amount=move.amount, topic="call" if calls else "")
    return private.once_more(question, f"Yes, all-in {chips}", press)


async def _sure(click: Click) -> Answer:
    press = click.press._replace(action=click.press.topic or "allin")
    await click.session.act(click.user, partial(_pressed, press), _ticket(click))
    return await click.instead(Message(f"You're all-in for {press.amount:,}."))


async def _ask_amount(click: Click) -> None:
    option = click.session.decision(click.user, _ticket(click)).option("bet", "raise")
    assert option is not None
    examples = "250, 1.5k, 3bb, half, pot or all"
    await click.ask(option.verb.capitalize(), legal_now([option]).capitalize(), examples)


async def _typed_amount(click: Click) -> Answer:
    return await _play_or_ask(click, partial(moves.wager, "raise", click.typed))


async def _pick(click: Click) -> None:
    click.session.pick(click.user, _ticket(click), click.press.amount)


async def _vote(click: Click) -> None:
    """Several answer from the one public message, so its buttons name no seat."""
    hand, verb = click.session.view(click.user).hand, "twice" if click.press.amount else "once"
    ticket = _ticket(click)._replace(seat=(hand.play.seat or 0) if hand else 0)
    await click.session.act(click.user, lambda decision, _: Move(decision.seat, verb), ticket)


async def _plan(click: Click) -> Answer:
    try:
        await _decide(click, sure=False)
    except plans.WholeStack as call:
        question = f"Call **{call.chips:,}** and go all-in when your turn comes?"
        return private.once_more(question, f"Yes, all-in {call.chips:,}", click.press)
    return None


async def _plan_sure(click: Click) -> Answer:
    await _decide(click, sure=True)
    unless = ", unless someone raises first" if click.press.topic == "call" else ""
    return await click.instead(Message(f"When your turn comes you'll call all-in{unless}."))


async def _decide(click: Click, sure: bool) -> None:
    press = click.press
    seen = press.hand, press.topic, press.decision, press.amount
    await click.session.change_in_hand(plans.decide, click.user, *seen, sure)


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
    **dict.fromkeys(("fold", "check", "call", "min", "half", "pot", "allin", "option"), _move),
    "pick": _pick,
    "vote": _vote,
    "plan": _plan,
    "typed-amount": _typed_amount,
    "here": _play_here,
}
"""A private message with one of these is being played from."""

HANDLERS: Handlers = ON_A_PANEL | {
    "ask-amount": _ask_amount,
    "allin-sure": _sure,
    "plan-sure": _plan_sure,
    "time": _more_time,
}
