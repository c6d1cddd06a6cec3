"""A member's data, and a server's."""

import discord

from cogs.desk import Answer, Desk, DeskCog


async def export(desk: Desk, interaction: discord.Interaction) -> Answer:
    raise NotImplementedError


async def delete(desk: Desk, interaction: discord.Interaction) -> Answer:
    raise NotImplementedError


class Retention(DeskCog):
    def __init__(self, desk: Desk, client: discord.Client) -> None:
        super().__init__(desk)
        self._client = client
