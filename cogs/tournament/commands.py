"""`/tournament`."""

from dataclasses import replace

from discord import Interaction, app_commands

from bot.history.past_tables import TableSetup
from bot.table import commands as c
from bot.table.settings import with_limit
from bot.text.times import read_start
from bot.tournament.prizes import bounty_in
from bot.tournament.state import MOST_REENTRIES, Terms
from bot.tournament.structure import read_length
from cogs.common import seats
from cogs.common.choices import CARD_GAME_CHOICES, LIMIT_CHOICES, stakes_choices
from cogs.common.opening import open_table
from cogs.common.submit import submit
from cogs.core.caller import club_settings, server
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.core.message import Message
from cogs.tournament import buttons
from cogs.tournament.buttons import tournament_here


class TournamentCommands(BaseCog):
    tournament = app_commands.Group(
        name="tournament", description="Open or enter a tournament", guild_only=True
    )

    @tournament.command(name="open", description="Open a tournament here, with you as its host")
    @app_commands.describe(
        game="What to play (Hold'em if left out)",
        length="How long it should last, such as 45m or 2h (an hour if left out)",
        start="Such as 20:30, fri 8pm, Jan 9 8pm or in 30m, by the club's clock (else when full)",
        stakes="The stakes that its buy-in comes from (the default if left out)",
        buyin="Within those stakes' range (their usual buy-in if left out)",
        seats="How many seats (10 if left out)",
        reentries="How often each player may buy back in early on (never if left out)",
        bounty="A quarter of each buy-in goes to whoever knocks that player out",
        limit="How much may be bet",
        practice="Free chips and computer players; no bankroll moves",
        thread="Open it in a new thread",
    )
    @app_commands.choices(game=CARD_GAME_CHOICES, limit=LIMIT_CHOICES)
    @served
    async def open_(
        self,
        interaction: Interaction,
        game: str = "holdem",
        length: str = "1h",
        start: str = "when full",
        stakes: str | None = None,
        buyin: str | None = None,
        seats: int | None = None,
        reentries: app_commands.Range[int, 0, MOST_REENTRIES] = 0,
        bounty: bool = False,
        limit: str | None = None,
        practice: bool = False,
        thread: bool = False,
    ) -> Answer:
        ctx, club = self.ctx, server(interaction)
        chosen = await ctx.club.stakes.find(club, stakes)
        usual = await ctx.club.default_rules.of(club, game)
        rules = replace(usual, rules=with_limit(game, usual.rules, limit))
        chips = chosen.usual_buyin if buyin is None else chosen.read_buyin(buyin)
        at = read_start(start, club_settings(interaction).zone, ctx.clock.now())
        wanted = Terms(chips, read_length(length), bounty_in(chips) if bounty else 0, reentries, at)
        setup = TableSetup(game, rules, chosen, seats, practice, terms=wanted)
        opened = await open_table(ctx, interaction, setup, thread)
        where = f"in <#{opened.channel}>" if thread else "below"
        when = f"<t:{at:.0f}:F>" if at else "when it is full, or when you tap **Start**"
        return Message(
            f"Your tournament is open {where}, and starts {when}. Tap **Register** to play."
        )

    @tournament.command(description="Pay the buy-in and enter, or re-enter. Cards come by DM")
    @served
    async def register(self, interaction: Interaction) -> Answer:
        table = tournament_here(self.ctx, interaction)
        return await seats.request(self.ctx, table, interaction, c.Join())

    @tournament.command(description="Take your buy-in back, before the start")
    @served
    async def unregister(self, interaction: Interaction) -> Answer:
        table = tournament_here(self.ctx, interaction)
        return await submit(self.ctx, table, interaction, c.Unregister())

    @tournament.command(description="Host: start now, with those who have registered")
    @served
    async def start(self, interaction: Interaction) -> Answer:
        table = tournament_here(self.ctx, interaction)
        return await submit(self.ctx, table, interaction, c.Start())

    @tournament.command(description="See the clock, the blinds, the prizes and the standings")
    @served
    async def status(self, interaction: Interaction) -> Answer:
        table = tournament_here(self.ctx, interaction)
        return buttons.status(self.ctx, table, interaction.user.id)

    @tournament.command(description="Offer to end it with a deal, by each stack's chances (ICM)")
    @served
    async def chop(self, interaction: Interaction) -> Answer:
        return await buttons.offer(self.ctx, tournament_here(self.ctx, interaction), interaction)

    @tournament.command(
        description="Refund every buy-in. The host can before the start; after it, all must agree"
    )
    @served
    async def cancel(self, interaction: Interaction) -> Answer:
        return await buttons.ask_to_cancel(
            self.ctx, tournament_here(self.ctx, interaction), interaction
        )

    @open_.autocomplete("stakes")
    async def _stakes(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await stakes_choices(self.ctx, interaction, typed)
