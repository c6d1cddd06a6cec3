"""The choices that several commands offer."""

import discord
from discord.app_commands import Choice

from bot.games.catalog import GAMES
from cogs.desk import Desk

GAME_CHOICES = [Choice(name=game.name, value=key) for key, game in GAMES.items()]
LIMIT_CHOICES = [
    Choice(name=name.capitalize(), value=name) for name in ("no-limit", "pot-limit", "fixed-limit")
]


async def stakes_choices(
    desk: Desk, interaction: discord.Interaction, typed: str
) -> list[Choice[str]]:
    return [
        Choice(name=f"{stakes.name}: {stakes.blinds}"[:100], value=stakes.name)
        for stakes in await desk.club.stakes.all(interaction.guild_id or 0)
        if typed.casefold().strip() in stakes.key
    ]
