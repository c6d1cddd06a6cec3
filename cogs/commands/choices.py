"""The choices that several commands offer."""

import discord
from discord.app_commands import Choice

from bot.engine.choice import DEALERS_CHOICE
from bot.games.catalog import GAMES
from bot.games.pieces import CARDS
from bot.games.typed import tidied
from cogs.desk import Desk
from cogs.messages.choice import NAME

GAME_CHOICES = [Choice(name=game.name, value=key) for key, game in GAMES.items()]
TABLE_GAME_CHOICES = [*GAME_CHOICES, Choice(name=NAME, value=DEALERS_CHOICE)]
CARD_GAME_CHOICES = [game for game in GAME_CHOICES if GAMES[game.value].pieces == CARDS]
LIMIT_CHOICES = [
    Choice(name=name.capitalize(), value=name) for name in ("no-limit", "pot-limit", "fixed-limit")
]


async def stakes_choices(
    desk: Desk, interaction: discord.Interaction, typed: str
) -> list[Choice[str]]:
    return [
        Choice(name=stakes.label[:100], value=stakes.name)
        for stakes in await desk.club.stakes.all(interaction.guild_id or 0)
        if tidied(typed) in tidied(stakes.label)
    ]
