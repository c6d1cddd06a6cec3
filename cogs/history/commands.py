"""`/history`, `/hand` and `/verify`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.history import buttons
from cogs.history.messages import hand_step, proof_message

_NUMBER = "The hand's number, as its table message and /history give it"


class HistoryCommands(BaseCog):
    @app_commands.command(description="List your hands in this server, or export them")
    @app_commands.describe(export="Send them as a file")
    @app_commands.choices(
        export=[
            Choice(name="PHH, for every game", value="phh"),
            Choice(name="PokerStars-style text, for trackers", value="stars"),
        ]
    )
    @app_commands.guild_only()
    @served
    async def history(self, interaction: Interaction, export: str | None = None) -> Answer:
        if export:
            return await buttons.export(self.ctx, interaction, export)
        return await buttons.page(self.ctx, interaction)

    @app_commands.command(description="Step through a finished hand, or post it for all to see")
    @app_commands.describe(number=_NUMBER, public="Post what everyone saw of it in this channel")
    @app_commands.guild_only()
    @served
    async def hand(self, interaction: Interaction, number: int, public: bool = False) -> Answer:
        if public:
            await buttons.publish(self.ctx, interaction, number)
            return None
        return hand_step(await buttons.recall(self.ctx, interaction, number), 0)

    @app_commands.command(description="Check that a hand's deck was fixed before the deal")
    @app_commands.describe(number=_NUMBER)
    @app_commands.guild_only()
    @served
    async def verify(self, interaction: Interaction, number: int) -> Answer:
        return proof_message(await buttons.recall(self.ctx, interaction, number))
