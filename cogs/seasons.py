"""Ending a season."""

import discord

from cogs.desk import Answer, Desk


async def end_season(
    desk: Desk, interaction: discord.Interaction, fresh_bankrolls: bool, reason: str
) -> Answer:
    raise NotImplementedError
