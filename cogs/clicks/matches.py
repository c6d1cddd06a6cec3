"""The buttons of a match, and of splitting a table for one."""

from bot.engine import matchmaking
from bot.text.refusal import Refusal
from cogs import seats
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages.match import may_get_ready, partner_choice, terms_message
from cogs.messages.message import Message
from cogs.messages.text import sentence
from cogs.split import split


async def _ready(click: Click) -> Answer:
    try:
        answer = await seats.ready(click.desk, click.session, click.user, click.press.decision)
    except Refusal as refusal:
        # The answer to Join is never edited, so its Ready goes stale when the next friend joins.
        view = click.session.view(click.user)
        if view.match and may_get_ready(view) and view.match.terms != click.press.decision:
            return terms_message(view, view.match, sentence(str(refusal)))
        raise
    match = click.session.view().match
    return answer if match and match.rules["wager"] else None


async def _choose(click: Click) -> Answer:
    return partner_choice(click.session.view(click.user))


async def _partner(click: Click) -> Answer:
    answer = await click.session.change(matchmaking.partner, click.user, click.press.amount)
    return await click.instead(Message(sentence(answer)))


async def _draw(click: Click) -> Answer:
    answer = await click.session.change(
        matchmaking.draw_partners, click.user, click.desk.registry.rng
    )
    return await click.instead(Message(sentence(answer)))


async def _split(click: Click, channel: int | None = None) -> Answer:
    return await split(click.desk, click.session, click.interaction, click.press.topic, channel)


HANDLERS: Handlers = {
    "ready": _ready,
    "partners": _choose,
    "partner": _partner,
    "draw-partners": _draw,
    "substitute": lambda click: seats.substitute(click.desk, click.session, click.interaction),
    "abandon": lambda click: click.session.change(matchmaking.abandon, click.user),
    "split": _split,
    "split-into": lambda click: _split(click, click.chosen),
}
