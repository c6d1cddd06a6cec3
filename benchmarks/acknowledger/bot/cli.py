"""The load benchmark's baseline: a bot that only acknowledges."""

import os

import discord


def main(_: object) -> int:
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True, guild_messages=True))

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await interaction.response.defer()

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
    return 0
