"""`/help` and `/rules`."""

from discord import Interaction, app_commands

from bot.table.state import DEALERS_CHOICE
from cogs.common.choices import GAME_CHOICES, TABLE_GAME_CHOICES
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.core.message import Message
from cogs.help.buttons import help_for
from cogs.help.messages import rules_message
from cogs.live.messages import dealers_choice


class HelpCommands(BaseCog):
    @app_commands.command(description="How to play here, and what you can do now")
    @served
    async def help(self, interaction: Interaction) -> Answer:
        return help_for(self.ctx, interaction)

    @app_commands.command(description="The rules of a game, as this table plays it")
    @app_commands.describe(game="Which game (this table's if left out)")
    @app_commands.choices(game=TABLE_GAME_CHOICES)
    @served
    async def rules(self, interaction: Interaction, game: str | None = None) -> Answer:
        table = self.ctx.registry.at(interaction.channel_id)
        view = table.view() if table else None
        if game == DEALERS_CHOICE:
            return Message(f"**{dealers_choice.NAME}**\n{dealers_choice.ABOUT}")
        if view and game in (None, view.in_force[0]):
            return rules_message(*view.in_force)
        game = game or GAME_CHOICES[0].value
        usual = await self.ctx.club.default_rules.of(interaction.guild_id or 0, game)
        return rules_message(game, usual.rules, usual.clock)
