"""`/recap`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs import recap
from cogs.desk import Answer, DeskCog, served


class RecapCommands(DeskCog):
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
            return await recap.of_tonight(self.desk, interaction)
        return await recap.of_table(self.desk, interaction)
