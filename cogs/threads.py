"""A thread for a table."""

from contextlib import suppress

import discord

from bot.text.refusal import Refusal
from cogs.stage.tokens import FAILURES, describe


async def new_thread(channel: object, name: str) -> int:
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("A thread can be made only in a text channel. Leave thread out, or use one.")
    kind = (
        discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    )
    try:
        return (await channel.create_thread(name=name[:100], type=kind)).id
    except FAILURES as error:
        raise Refusal(f"I couldn't make a thread: {describe(error)}.") from error


async def put_away(channel: discord.TextChannel | None, thread_id: int) -> None:
    """A thread that no table came to. Deleting one takes Manage Threads, and archiving does not."""
    thread = channel.get_thread(thread_id) if channel else None
    if thread is None:
        return
    with suppress(*FAILURES):
        if thread.permissions_for(thread.guild.me).manage_threads:
            await thread.delete()
        else:
            await thread.edit(archived=True)
