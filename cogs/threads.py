"""A thread for a table."""

import discord

from bot.games.refusal import Refusal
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
