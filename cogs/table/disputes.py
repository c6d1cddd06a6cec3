"""`/table dispute`, and the answers to a dispute."""

from contextlib import suppress

from bot.engine.live_table import LiveTable
from bot.table import commands as c
from bot.text.phrases import Refusal, phrase, tr
from cogs.common.hand_account import hand_account, hand_so_far
from cogs.common.submit import submit
from cogs.core import delivery
from cogs.core.button_presses import DisputeAnswerPress, DisputePress
from cogs.core.click_router import Click, Handlers
from cogs.core.message import Answer, Button, Message, lines, once_more, rows
from cogs.core.request import MemberRequest
from cogs.core.text import bold
from cogs.core.tokens import FAILURES
from cogs.live.messages.disputes import change_lines

HANDLERS = Handlers()


async def ask_which(request: MemberRequest, table: LiveTable) -> Answer:
    """A dispute stops everyone, so it is never raised by one tap."""
    view, buttons, refusals = table.view(), [], []
    for number in view.disputable or (0,):
        try:
            await table.check(c.RaiseDispute(number), request.asker)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        label = (
            tr("This hand ({hand:d})", hand=number)
            if view.playing and number == view.disputable[0]
            else tr("The last hand ({hand:d})", hand=number)
        )
        buttons.append(Button(label, DisputePress(table.id, number)))
    if not buttons:
        raise refusals[0]
    text = tr(
        "**Which hand do you dispute?** Play stops, and everyone sees the hand's replay. It is"
        " undone if all who would lose by that agree within two minutes. You can dispute one hand"
        " in 30 minutes."
    )
    return Message(text, rows(buttons))


@HANDLERS.of(DisputePress)
async def _dispute(click: Click[DisputePress]) -> Answer:
    table, number = click.table, click.press.hand
    if not number:
        return await ask_which(click, table)
    hand = table.view().hand
    await submit(click, c.RaiseDispute(number))
    view = table.view()
    async with click.for_everyone(table.server):
        note = tr("{name} disputes hand {hand:d}.", name=bold(click.asker.player), hand=number)
    if view.dispute is None:
        await _announce(click, table, number, note)
        return tr("Nobody else would lose by it, so hand {hand:d} is undone.", hand=number)
    hand = view.hand or hand
    async with click.for_everyone(table.server):
        if hand and hand.number == number and not hand.play.finished:
            await _post(click, table, hand_so_far(hand, note))
        else:
            past = await click.ctx.history.recall(table.server, number, None)
            await _post(click, table, hand_account(past, note))
    return tr("Play is stopped, and I'm asking those who would lose by undoing the hand.")


@HANDLERS.of(DisputeAnswerPress)
async def _answer(click: Click[DisputeAnswerPress]) -> Answer:
    table, press = click.table, click.press
    command = c.AnswerDispute(press.hand, press.by, press.agrees)
    if press.agrees and not press.confirmed:
        await table.check(command, click.asker)
        dispute = table.view().dispute
        won = dispute.asked.get(click.user, 0) if dispute else 0
        cost = (
            tr("You give back the **{chips}** that you won.", chips=won)
            if won
            else tr("It will count for nothing.")
        )
        question = tr("Undo hand {hand:d}?", hand=press.hand)
        return once_more(f"{question} {cost}", tr("Yes, undo it"), press)
    answer = await submit(click, command)
    if answer:
        return answer
    await _announce(click, table, press.hand)
    return tr("Hand {hand:d} is undone.", hand=press.hand)


async def _announce(request: MemberRequest, table: LiveTable, number: int, note: str = "") -> None:
    changes = await request.ctx.history.changes(table.server, number)
    names = await request.club.members.names(table.server, (one.user for one in changes))
    void = phrase(
        "**Hand {hand:d} is undone by agreement.** Any bets go back, and its cards stay unseen.",
        hand=number,
    )
    async with request.for_everyone(table.server):
        told = lines(note, [*change_lines(changes, names)] or str(void))
        await _post(request, table, Message(told))


async def _post(request: MemberRequest, table: LiveTable, message: Message) -> None:
    """In the table's channel, even for a tap in a DM. The table then comes down below it."""
    client = request.ctx.client
    with suppress(*FAILURES):
        await delivery.send(client, client.get_partial_messageable(table.channel).send, message)
    request.ctx.live.repost(table.id)
    table.refresh()
