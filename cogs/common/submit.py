"""Giving a table a member's command, and putting its answer into words."""

import discord

from bot.engine.live_table import LiveTable
from bot.table.commands import Command
from bot.table.events import Event
from cogs.common.announce import tell_log_channel
from cogs.core.buttons import Click
from cogs.core.caller import asker
from cogs.core.context import Context
from cogs.core.presses import TablePress
from cogs.live.messages.events import in_words


async def submit(
    ctx: Context, table: LiveTable, interaction: discord.Interaction, command: Command
) -> str:
    """What an admin does over the host's head is posted in the club's log channel."""
    reply, entry = await table.submit(command, asker(interaction))
    answer = in_words(table.view(), reply) if isinstance(reply, Event) else str(reply or "")
    if entry:
        await tell_log_channel(ctx, interaction, entry)
    return answer


async def submit_click(click: Click[TablePress], command: Command) -> str:
    return await submit(click.ctx, click.table, click.interaction, command)
