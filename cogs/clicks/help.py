"""The buttons of the welcome and of `/help`."""

from bot.engine import computers, hosting
from bot.engine.session import Session
from bot.players.levels import LEVELS
from cogs import seats
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer
from cogs.help import help_for
from cogs.messages.help import commands_message, game_picker, seated_message
from cogs.opening import open_usual


async def _help(click: Click) -> Answer:
    return help_for(click.desk, click.interaction)


async def _commands(click: Click) -> Answer:
    return commands_message(click.asker.admin)


async def _games(click: Click) -> Answer:
    """A friend who taps second wants the table that is already here."""
    practice, here = bool(click.press.amount), click.desk.registry.at(click.interaction.channel_id)
    if here and not practice and not here.view().practice:
        return await _help(click)
    return await click.instead(game_picker(practice))


async def _quick_start(click: Click) -> Answer:
    desk, interaction, practice = click.desk, click.interaction, bool(click.press.amount)
    thread = desk.registry.at(interaction.channel_id) is not None
    game = click.press.topic
    session = await open_usual(desk, interaction, game, practice=practice, thread=thread)
    await seats.join(desk, session, interaction)
    if practice:
        await _deal_for_practice(click, session)
    return await click.instead(seated_message(session.view(), thread))


async def _deal_for_practice(click: Click, session: Session) -> None:
    for level in LEVELS:
        await session.change(computers.add, click.asker, level)
    if match := session.view().match:
        await seats.ready(click.desk, session, click.user, match.terms)
    else:
        await session.change(hosting.start, click.asker)


HANDLERS: Handlers = {"help": _help, "commands": _commands, "games": _games, "quick": _quick_start}
