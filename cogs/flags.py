"""`/club flags`."""

import discord

from cogs.desk import Answer, Desk


async def flags(desk: Desk, interaction: discord.Interaction) -> Answer:
    raise NotImplementedError
