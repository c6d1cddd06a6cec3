"""Requests about past hands, which both a command and a button can make."""

import discord

from bot.history.past_hands import Form, Recollection
from bot.text.refusal import Refusal
from cogs import delivery
from cogs.desk import Desk, say, server
from cogs.messages import history
from cogs.messages.message import Message


async def page(desk: Desk, interaction: discord.Interaction, number: int = 0) -> Message:
    entries, older = await desk.history.page(server(interaction), interaction.user.id, number)
    return history.history_page(entries, number, older)


async def export(desk: Desk, interaction: discord.Interaction, form: str, skip: int = 0) -> Message:
    kind: Form = "stars" if form == "stars" else "phh"
    made = await desk.history.export(server(interaction), interaction.user.id, kind, skip)
    return history.export_message(made, kind, skip)


async def recall(desk: Desk, interaction: discord.Interaction, number: int) -> Recollection:
    """For those who were dealt in, and those who could have watched."""
    hand = await desk.history.recall(server(interaction), number, interaction.user.id)
    if hand.past.seat is None and not await can_see(interaction, hand.channel):
        raise Refusal(f"Hand {number} was played in a channel that you can't see.")
    return hand


async def publish(desk: Desk, interaction: discord.Interaction, number: int) -> None:
    await recall(desk, interaction, number)
    in_thread = isinstance(interaction.channel, discord.Thread)
    may = interaction.permissions
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        raise Refusal("You can't send messages in this channel, so I can't post one for you.")
    public = await desk.history.recall(server(interaction), number, None)
    # A command's first answer is private for good, so it comes before the public one.
    await say(interaction, f"Hand {number} is posted, with only the cards that everyone saw.")
    account = history.hand_account(public, interaction.user.display_name)
    await delivery.send(interaction.followup.send, account, ephemeral=False)


async def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    guild, member = interaction.guild, interaction.user
    if channel_id == interaction.channel_id:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    try:
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.is_private():
            return False
        return channel.permissions_for(member).view_channel
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return False
