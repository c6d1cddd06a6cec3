"""The commands of a hand."""

from functools import partial

from discord import Interaction, app_commands

from bot.games.pieces import read_cards
from bot.games.poker.wagers import typed_wager
from cogs import seats
from cogs.desk import Answer, DeskCog, served

_AMOUNTS = "such as 250, 1.5k, 3bb, min, half, pot or all"


class PlayCommands(DeskCog):
    @app_commands.command(description="Give up this hand")
    @served
    async def fold(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "fold")

    @app_commands.command(description="Stay in without betting")
    @served
    async def check(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "check")

    @app_commands.command(description="Match the bet")
    @served
    async def call(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "call")

    @app_commands.command(description="Bet, or raise to this much if there is a bet already")
    @app_commands.describe(amount=f"Your whole bet, {_AMOUNTS}")
    @served
    async def bet(self, interaction: Interaction, amount: str) -> Answer:
        return await self._wager(interaction, "bet", amount)

    @app_commands.command(name="raise", description="Raise the bet, or bet if nobody has")
    @app_commands.describe(to=f"Your whole bet after the raise, {_AMOUNTS}")
    @served
    async def raise_(self, interaction: Interaction, to: str) -> Answer:
        return await self._wager(interaction, "raise", to)

    @app_commands.command(description="Put in all your chips")
    @served
    async def allin(self, interaction: Interaction) -> Answer:
        return await self._wager(interaction, "allin")

    @app_commands.command(description="See your cards privately, with the buttons to play them")
    @served
    async def cards(self, interaction: Interaction) -> Answer:
        await seats.show_cards(self.desk, self.desk.table_here(interaction), interaction)
        return None

    @app_commands.command(description="Show everyone your cards from the hand that just ended")
    @app_commands.describe(cards="Which to show, such as As or 10h Kd (all if left out)")
    @served
    async def reveal(self, interaction: Interaction, cards: str | None = None) -> Answer:
        session = self.desk.table_here(interaction)
        return await session.reveal(interaction.user.id, read_cards(cards) if cards else ())

    async def _wager(self, interaction: Interaction, verb: str, amount: str = "") -> Answer:
        session = self.desk.table_here(interaction)
        move = await session.act(interaction.user.id, partial(typed_wager, verb, amount), None)
        chips = f"{' to' * (move.verb == 'raise')} {move.amount:,}" if move.amount else ""
        return f"You {move.verb}{chips}."
