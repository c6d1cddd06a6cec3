"""`/leaderboard` and `/stats`."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.club.standings import By, Query
from bot.club.totals import ALL_GAMES
from bot.games.catalog import GAMES
from cogs.common.choices import GAME_CHOICES
from cogs.core.caller import server
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.standings.messages import leaderboard, statistics_message

_RANKINGS: dict[By, str] = {
    "bankroll": "Bankroll, with chips at tables",
    "week": "Winnings this week",
    "season": "Winnings this season",
    "ever": "Winnings ever",
}


class StandingsCommands(BaseCog):
    @app_commands.command(description="See who leads the club, by bankroll or by winnings")
    @app_commands.describe(
        by="What to rank by (bankroll if left out)",
        game="Count winnings at this game only",
        season="Look up a past season's table, by its number",
    )
    @app_commands.choices(
        by=[Choice(name=name, value=by) for by, name in _RANKINGS.items()], game=GAME_CHOICES
    )
    @app_commands.guild_only()
    @served
    async def leaderboard(
        self,
        interaction: Interaction,
        by: str | None = None,
        game: str = ALL_GAMES,
        season: app_commands.Range[int, 1] | None = None,
    ) -> Answer:
        usual: By = "season" if game or season else "bankroll"
        query = Query(next((key for key in _RANKINGS if key == by), usual), game, season or 0)
        board = await self.ctx.club.standings.board(
            server(interaction), query, self.ctx.clock.now()
        )
        return leaderboard(board, 0, interaction.user.id)

    @app_commands.command(description="See your profit graph and statistics, or another member's")
    @app_commands.describe(member="Whose (yours if left out)", game="Count this game only")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    @served
    async def stats(
        self, interaction: Interaction, member: discord.User | None = None, game: str = ALL_GAMES
    ) -> Answer:
        owner = await self.ctx.named(server(interaction), member or interaction.user)
        stats = await self.ctx.club.standings.statistics(server(interaction), owner.id, game)
        if stats is None:
            what = GAMES[game].name if game else "a hand"
            return (
                f"{owner.name} hasn't played {what} here yet. Practice tables don't count, and a"
                " tournament counts once it ends."
            )
        return statistics_message(owner, stats)
