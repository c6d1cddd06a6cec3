"""The buttons of the welcome and of `/help`."""

import discord

from bot.engine.live_table import LiveTable
from bot.players.levels import LEVELS
from bot.table import commands as c
from cogs.common import seats
from cogs.common.opening import open_usual
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import asker
from cogs.core.context import Context
from cogs.core.dispatch import Answer
from cogs.core.message import Message
from cogs.core.presses import HelpPress, QuickStartPress, RulesPress
from cogs.help.messages import (
    commands_message,
    game_picker,
    help_message,
    rules_message,
    seated_message,
    with_privacy_policy,
)

HANDLERS = Handlers()


def help_for(ctx: Context, interaction: discord.Interaction) -> Message:
    user, in_server = interaction.user.id, interaction.guild_id is not None
    own = (table for table in ctx.registry.open_in(None) if table.seats(user))
    table = ctx.registry.at(interaction.channel_id) if in_server else next(own, None)
    view = table.view(user) if table else None
    who = asker(interaction)
    message = help_message(view, bool(view and who.may_host(view.host)), who.admin, in_server)
    application = interaction.client.application
    return with_privacy_policy(message, application.privacy_policy_url if application else None)


@HANDLERS.of(HelpPress)
async def _help(click: Click[HelpPress]) -> Answer:
    if click.press.page == "commands":
        return commands_message(click.asker.admin)
    return help_for(click.ctx, click.interaction)


@HANDLERS.of(RulesPress)
async def _rules(click: Click[RulesPress]) -> Answer:
    return rules_message(*click.table.view().in_force)


@HANDLERS.of(QuickStartPress)
async def _quick_start(click: Click[QuickStartPress]) -> Answer:
    ctx, interaction, practice = click.ctx, click.interaction, click.press.practice
    here = ctx.registry.at(interaction.channel_id)
    if not click.press.game:
        # A friend who taps second wants the table that is already here.
        if here and not practice and not here.view().practice:
            return help_for(ctx, interaction)
        return await click.instead(game_picker(practice))
    thread = here is not None
    table = await open_usual(ctx, interaction, click.press.game, practice=practice, thread=thread)
    await seats.request(ctx, table, interaction, c.Join())
    if practice:
        await _deal_for_practice(click, table)
    return await click.instead(seated_message(table.view(), thread))


async def _deal_for_practice(click: Click[QuickStartPress], table: LiveTable) -> None:
    for level in LEVELS:
        await table.submit(c.AddComputer(level), click.asker)
    match = table.view().match
    await table.submit(c.Ready(match.terms) if match else c.Start(), click.asker)
