"""Telling the club what an admin has done."""

import logging

import discord

from cogs import delivery
from cogs.desk import Desk, server
from cogs.messages.message import Message
from cogs.stage.tokens import FAILURES, describe

log = logging.getLogger(__name__)


async def announce(desk: Desk, interaction: discord.Interaction, message: Message) -> None:
    """Here, for all to see, and in the log channel. A command must have had its private answer."""
    club = await desk.club.settings.of(server(interaction))
    if club.log_channel != interaction.channel_id:
        await to_log_channel(desk, interaction, message)
    await delivery.send(interaction.followup.send, message, ephemeral=False)


async def to_log_channel(desk: Desk, interaction: discord.Interaction, message: Message) -> bool:
    """Whether there is one, and it took the message."""
    club = await desk.club.settings.of(server(interaction))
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
