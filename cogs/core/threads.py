"""Threads for tables."""

from contextlib import suppress

import discord

from cogs.core.shielding import shielded
from cogs.core.tokens import FAILURES

_LONGEST_NAME = 100


def thread_parent(channel: object) -> discord.TextChannel | None:
    """The channel itself, or a thread's own, if it can hold threads."""
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    return channel if isinstance(channel, discord.TextChannel) else None


async def make_thread(channel: discord.TextChannel, name: str) -> int:
    kinds = discord.ChannelType
    kind = kinds.news_thread if channel.is_news() else kinds.public_thread
    return (await shielded(channel.create_thread(name=name[:_LONGEST_NAME], type=kind))).id


async def put_away(channel: discord.TextChannel, thread_id: int) -> None:
    """A thread that no table came to. Deleting one takes Manage Threads, and archiving does not."""
    if (thread := channel.get_thread(thread_id)) is None:
        return
    with suppress(*FAILURES):
        if thread.permissions_for(thread.guild.me).manage_threads:
            await thread.delete()
        else:
            await thread.edit(archived=True)
