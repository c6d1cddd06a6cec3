"""The buttons that play a hand."""

from collections.abc import Callable
from functools import partial

from bot.games.catalog import View
from bot.games.contract import Decision, Move
from bot.games.options import chips_span, move_for
from bot.games.poker.typed_bets import check_wager, takes_whole_stack, typed_wager
from bot.table import commands as c
from bot.text.phrases import tr
from bot.views.table import HandView
from cogs.common.submit import submit
from cogs.core import button_presses as presses
from cogs.core.click_router import Click, Handlers
from cogs.core.forms import Form, Typed
from cogs.core.message import Answer, Message, once_more, rows
from cogs.core.request import MemberRequest
from cogs.core.text import sentence
from cogs.live.messages import private
from cogs.live.messages.places import own_table_button
from cogs.live.messages.seat_status import seat_line
from cogs.play import earlier_hands
from cogs.play.messages import hint_message, reveal_question

HANDLERS = Handlers()

Chooser = Callable[[Decision, View], Move]


async def play(request: MemberRequest, choose: Chooser, ticket: c.Ticket | None = None) -> Move:
    """The move is chosen for one decision, and is refused if that has passed by then."""
    table, user = request.own_table, request.user
    (ticket, decision), hand = table.decision(user, ticket), table.view(user).hand
    assert hand is not None
    move = choose(decision, hand.play)
    await table.submit(c.Act(ticket, move), request.asker)
    return move


async def show_cards(request: MemberRequest) -> None:
    table = request.table
    view = table.view(request.user)
    if way := own_table_button(view):
        await request.say(Message(seat_line(view), rows([way])))
        return
    if view.own is None and not private.dealt_in(view):
        table.require_seat(request.user)
    message = private.panel(view)
    token = await request.say(message)
    if request.channel == table.channel:
        await request.ctx.live.panel_opened(table.id, token, message)
        table.refresh_hand(request.user)


@HANDLERS.of(presses.BetPress)
async def _bet(click: Click[presses.BetPress]) -> Answer:
    press = click.press

    def choose(decision: Decision, view: View) -> Move:
        if press.verb == "call" and decision.option("bring in"):
            return Move(decision.seat, "bring in", press.amount)
        if press.verb in ("fold", "check", "call"):
            return Move(decision.seat, press.verb, press.amount)
        return Move(decision.seat, "bet" if decision.option("bet") else "raise", press.amount)

    if not press.confirmed:
        return await _play_or_ask(click, choose)
    await play(click, choose, press.ticket)
    return await click.instead(tr("You're all-in for {chips}.", chips=press.amount))


@HANDLERS.of(presses.BetAmountPress)
async def _bet_amount(click: Click[presses.BetAmountPress]) -> Answer:
    if not click.opens_form:
        return await _play_or_ask(click, partial(typed_wager, "raise", click.filled_in["text"]))
    option = click.table.decision(click.user, click.press.ticket)[1].option("bet", "raise")
    assert option is not None
    chips = chips_span(option.least, option.most)
    if option.verb == "bet":
        title, label = tr("Bet"), tr("Bet {chips}", chips=chips)
    else:
        title, label = tr("Raise"), tr("Raise to {chips}", chips=chips)
    amount = Typed("text", label, tr("250, 1.5k, 3bb, half, pot or all"))
    await click.open_form(Form(title, [amount]))
    return None


@HANDLERS.of(presses.OptionPress)
async def _option(click: Click[presses.OptionPress]) -> Answer:
    place = click.press.place
    return await _play_or_ask(click, lambda asked, _: move_for(asked, asked.options[place]))


async def _play_or_ask(click: Click[presses.TurnPress], choose: Chooser) -> Answer:
    """Every button and form comes this way, so none puts in a whole stack without asking."""
    table, ticket = click.table, click.press.ticket
    (_, decision), hand = table.decision(click.user, ticket), table.view(click.user).hand
    assert hand is not None
    move = choose(decision, hand.play)
    if not takes_whole_stack(move, hand.play):
        await table.submit(c.Act(ticket, move), click.asker)
        return None
    # An all-in that the limit forbids is refused now, and not after a yes.
    check_wager(decision, move)
    chips, calls = move.amount, move.verb == "call"
    if calls:
        question = tr("Call **{chips}** and go all-in?", chips=chips)
    else:
        question = tr("Go all-in for **{chips}**?", chips=chips)
    if hand.own_turn and hand.own_turn.deadline:
        question += " " + tr("Your clock is still running.")
    press = presses.BetPress(table.id, *ticket, "call" if calls else "allin", move.amount)
    return once_more(question, tr("Yes, all-in {chips}", chips=chips), press)


@HANDLERS.of(presses.PickPress)
async def _pick(click: Click[presses.PickPress]) -> None:
    click.table.pick(click.user, click.press.ticket, click.press.place)


@HANDLERS.of(presses.VotePress)
async def _vote(click: Click[presses.VotePress]) -> None:
    hand, verb = click.table.view(click.user).hand, "twice" if click.press.twice else "once"
    ticket = c.Ticket(click.press.hand, (hand.play.seat or 0) if hand else 0, click.press.decision)
    await click.table.submit(c.Act(ticket, Move(ticket.seat, verb)), click.asker)


@HANDLERS.of(presses.PremovePress)
async def _premove(click: Click[presses.PremovePress]) -> Answer:
    press = click.press
    seen = press.kind, press.hand, press.round, press.price
    try:
        await submit(click, c.SetPremove(*seen, press.confirmed))
    except c.WholeStack as call:
        chips = call.phrase.values["chips"]
        question = tr("Call **{chips}** and go all-in when your turn comes?", chips=chips)
        return once_more(question, tr("Yes, all-in {chips}", chips=chips), press)
    if not press.confirmed:
        return None
    if press.kind == "call":
        return await click.instead(
            tr("When your turn comes you'll call all-in, unless someone raises first.")
        )
    return await click.instead(tr("When your turn comes you'll call all-in."))


@HANDLERS.of(presses.MoreTimePress)
async def _more_time(click: Click[presses.MoreTimePress]) -> Answer:
    return await submit(click, c.UseTimeBank(click.press.ticket))


@HANDLERS.of(presses.PlayHerePress)
async def _play_here(click: Click[presses.PlayHerePress]) -> None:
    click.table.require_seat(click.user)


@HANDLERS.of(presses.CardsPress)
async def _cards(click: Click[presses.CardsPress]) -> None:
    await show_cards(click)


@HANDLERS.of(presses.HintPress)
async def _hint(click: Click[presses.HintPress]) -> Answer:
    thought = await click.table.hint(click.user)
    return hint_message(thought, click.table.decision(click.user)[1])


@HANDLERS.of(presses.RabbitPress)
async def _hunt(click: Click[presses.RabbitPress]) -> Answer:
    try:
        found = await submit(click, c.HuntRabbit(click.press.hand))
    finally:
        # After a refusal too, since someone else may have hunted it from another message.
        await earlier_hands.update(click, click.interaction, click.interaction.message)
    return sentence(found) if click.private and earlier_hands.is_late(click) else None


@HANDLERS.of(presses.RevealPress)
async def _reveal(click: Click[presses.RevealPress]) -> Answer:
    press, pieces = click.press, list[str]()
    if not press.confirmed:
        earlier_hands.note_question(click)
        return reveal_question(await _recalled(click), press)
    if press.place and (past := (await _recalled(click)).play).seat is not None:
        pieces = [past.players[past.seat].pieces[press.place - 1]]
    try:
        return await click.instead(await submit(click, c.Reveal(press.hand, tuple(pieces))))
    finally:
        await earlier_hands.update_asker(click)


async def _recalled(click: Click[presses.RevealPress]) -> HandView[View]:
    hand = await click.ctx.history.recall(click.table.server, click.press.hand, click.user)
    return hand.view()
