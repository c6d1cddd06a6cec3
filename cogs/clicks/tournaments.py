"""A tournament's buttons."""

from bot.engine.tournament import chop
from cogs import tournaments
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages.message import Message
from cogs.messages.text import sentence


async def _status(click: Click) -> Answer:
    return tournaments.status(click.desk, click.session, click.user)


async def _answer(click: Click) -> Answer:
    press = click.press
    return await click.session.change(chop.answer, click.user, press.decision, bool(press.amount))


async def _cancel(click: Click) -> Answer:
    return await click.instead(
        Message(sentence(await tournaments.cancel(click.desk, click.session, click.interaction)))
    )


HANDLERS: Handlers = {
    "standings": _status,
    "offer": lambda click: tournaments.offer(click.session, click.user),
    "chop": _answer,
    "cancel": lambda click: tournaments.ask_to_cancel(click.desk, click.session, click.interaction),
    "cancel-sure": _cancel,
}
