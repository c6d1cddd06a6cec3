"""The buttons of `/account export` and `/account delete`. Each acts on whoever presses it."""

from cogs import privacy
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages.message import Message


async def _delete(click: Click) -> Answer:
    return await click.instead(await privacy.confirm(click.desk, click.interaction))


HANDLERS: Handlers = {
    "my-data": lambda click: privacy.export(click.desk, click.interaction, click.press.amount),
    "delete-me": _delete,
    "keep-me": lambda click: click.instead(Message("Nothing is deleted.")),
}
