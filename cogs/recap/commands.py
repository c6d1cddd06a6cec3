"""`/recap`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.recap.buttons import of_table, of_tonight


class RecapCommands(BaseCog):
    @app_commands.command(name="recap", description="Buy-ins, results and a graph, with a CSV")
    @app_commands.describe(of="Which books to show (this channel's latest table if left out)")
    @app_commands.choices(
        of=[
            Choice(name="This table", value="table"),
            Choice(name="All of tonight's tables", value="tonight"),
        ]
    )
    @app_commands.guild_only()
    @served
    async def recap_(self, interaction: Interaction, of: str = "table") -> Answer:
        if of == "tonight":
            return await of_tonight(self.ctx, interaction)
        return await of_table(self.ctx, interaction)
