"""Buttons for one's seat, and the host's for the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.engine import hosting, seating
from cogs import seats
from cogs.clicks.click import Click, Handlers
from cogs.commands.account import choose_dms
from cogs.desk import Answer
from cogs.messages import private
from cogs.messages.message import Message
from cogs.messages.text import sentence


async def _host(request: Callable[..., Any], click: Click) -> Answer:
    answer = await click.session.change(request, click.asker)
    # A click on the table itself is answered by the table's changing.
    return answer if click.private else None


async def _menu(click: Click) -> Answer:
    view = click.session.view(click.user)
    return private.seat_menu(
        view, click.asker.may_host(view.host), bool(click.interaction.guild_id)
    )


async def _ask_to_reveal(click: Click) -> Answer:
    question = f"Show **everyone** what you held in hand {click.press.hand}?"
    return private.once_more(question, "Yes, show them", click.press)


async def _reveal(click: Click) -> Answer:
    answer = await click.session.reveal(click.user, (), click.press.hand)
    return await click.instead(Message(sentence(answer)))


async def _ask_to_close(click: Click) -> Answer:
    question = "Close the table, once any hand is over, and pay everyone out?"
    return private.once_more(question, "Yes, close it", click.press)


async def _close(click: Click) -> Answer:
    return await click.instead(Message(sentence(await click.session.close(click.asker))))


async def _dms(click: Click) -> Answer:
    wanted = bool(click.press.amount)
    return await click.instead(await choose_dms(click.desk, click.interaction, wanted))


HANDLERS: Handlers = {
    "join": lambda click: seats.join(click.desk, click.session, click.interaction),
    "cards": lambda click: seats.show_cards(click.desk, click.session, click.interaction),
    "topup": lambda click: seats.top_up(click.desk, click.session, click.user),
    "back": lambda click: seats.come_back(click.session, click.user),
    "straddle": lambda click: seats.straddle(click.session, click.user, bool(click.press.amount)),
    "leave": lambda click: click.session.change(seating.leave, click.user),
    "sitout": lambda click: click.session.change(seating.sit_out, click.user),
    "post": lambda click: click.session.change(seating.post_blind, click.user),
    "rebuy": lambda click: seats.rebuy(click.desk, click.session, click.user),
    "reveal": _ask_to_reveal,
    "reveal-sure": _reveal,
    "unsure": lambda click: click.instead(Message("Nothing was done.")),
    "more": _menu,
    "dms": _dms,
    "start": partial(_host, hosting.start),
    "pause": partial(_host, hosting.pause),
    "resume": partial(_host, hosting.resume),
    "addbot": partial(_host, hosting.add_computer),
    "dropbot": partial(_host, hosting.remove_computer),
    "close": _ask_to_close,
    "close-sure": _close,
}
