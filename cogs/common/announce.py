"""Telling the club what an admin has done."""

import logging

import discord

from bot.club.log import Entry
from cogs.common.log_messages import entry_line
from cogs.core import delivery
from cogs.core.caller import server
from cogs.core.context import Context
from cogs.core.message import Message, lines
from cogs.core.tokens import FAILURES, describe

log = logging.getLogger(__name__)


async def announce(ctx: Context, interaction: discord.Interaction, message: Message) -> None:
    """Here, for all to see, and in the log channel. A command must have had its private answer."""
    club = await ctx.club.settings.of(server(interaction))
    if club.log_channel != interaction.channel_id:
        await to_log_channel(ctx, interaction, message)
    await delivery.send(interaction.followup.send, message, ephemeral=False)


async def to_log_channel(ctx: Context, interaction: discord.Interaction, message: Message) -> bool:
    """Whether there is one, and it took the message."""
    club = await ctx.club.settings.of(server(interaction))
    return await to_channel(interaction, club.log_channel, message)


async def to_channel(
    interaction: discord.Interaction, channel: int | None, message: Message
) -> bool:
    if channel is None:
        return False
    try:
        await delivery.send(interaction.client.get_partial_messageable(channel).send, message)
    except FAILURES as error:
        log.warning("Server %d's log channel failed: %s", server(interaction), describe(error))
        return False
    return True


async def tell_log_channel(ctx: Context, interaction: discord.Interaction, entry: Entry) -> None:
    await to_log_channel(ctx, interaction, await announcement(ctx, interaction, entry))


async def announcement(
    ctx: Context, interaction: discord.Interaction, entry: Entry, more: str = ""
) -> Message:
    names = await ctx.club.members.names(server(interaction), (entry.admin, entry.user))
    number = f"-# Entry {entry.number} in the club's log" if entry.number else ""
    return Message(lines(entry_line(entry, names), more, number))
