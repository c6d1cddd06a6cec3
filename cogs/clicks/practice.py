"""A practice table's own buttons: its computers and its coach."""

from bot.engine import computers
from bot.players.levels import LEVELS, Level
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.messages.practice import computers_panel, hint_message


async def _add(click: Click) -> Answer:
    level: Level = next((level for level in LEVELS if level == click.press.topic), "normal")
    await click.session.change(computers.add, click.asker, level)
    # A click on the table itself is answered by the table's changing.
    return await _panel(click) if click.private else None


async def _remove(click: Click) -> Answer:
    return await _panel(click, await click.session.change(computers.remove, click.asker))


async def _panel(click: Click, news: str = "") -> Answer:
    return await click.instead(computers_panel(click.session.view(click.user), news))


async def _hint(click: Click) -> Answer:
    thought = await click.session.hint(click.user)
    return hint_message(thought, click.session.decision(click.user))


HANDLERS: Handlers = {"addbot": _add, "dropbot": _remove, "computers": _panel, "hint": _hint}
