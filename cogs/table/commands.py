"""`/table`."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.players.levels import Level
from bot.table import commands as c
from cogs.common import seats
from cogs.common.choices import GAME_CHOICES, LIMIT_CHOICES, TABLE_GAME_CHOICES, stakes_choices
from cogs.common.opening import open_usual
from cogs.common.submit import submit
from cogs.core.caller import asker, player, server
from cogs.core.context import BaseCog, NoTable
from cogs.core.dispatch import Answer, served
from cogs.core.message import Message, lines
from cogs.core.permissions import can_see
from cogs.live.messages.headings import table_title
from cogs.live.messages.match import terms_message
from cogs.table.settings_messages import settings_panel
from cogs.table.split import split

_AT_BLIND = "Play on until the big blind reaches you"


class TableCommands(BaseCog):
    table = app_commands.Group(
        name="table", description="Open, join or run a table", guild_only=True
    )

    @table.command(name="open", description="Open a table in this channel, with you as its host")
    @app_commands.describe(
        game="What to play",
        limit="How much may be bet",
        stakes="One of this server's stakes (its default if left out)",
        seats="How many seats (the most that the game takes if left out)",
        practice="Free chips and computer players; no bankroll moves",
        thread="Open it in a new thread",
    )
    @app_commands.choices(game=TABLE_GAME_CHOICES, limit=LIMIT_CHOICES)
    @served
    async def open_(
        self,
        interaction: Interaction,
        game: str,
        limit: str | None = None,
        stakes: str | None = None,
        seats: int | None = None,
        practice: bool = False,
        thread: bool = False,
    ) -> Answer:
        opened = await open_usual(
            self.ctx, interaction, game, limit, stakes, seats, practice, thread
        )
        where = f"in <#{opened.channel}>" if thread else "below"
        then = "everyone taps **Ready**" if opened.view().match else "**Start** once two are in"
        company = ", then **Add computer**" * practice
        return Message(f"Your table is open {where}. Tap **Join**{company}, and {then}.")

    @table.command(description="Sit down at this channel's table. Your cards will come by DM")
    @app_commands.describe(
        buyin="Chips to bring, such as 1000, 1.5k or max (100 big blinds if left out)"
    )
    @served
    async def join(self, interaction: Interaction, buyin: str | None = None) -> Answer:
        return await self._seat(interaction, c.Join(buyin))

    @table.command(description="Add chips to your stack, or rebuy")
    @app_commands.describe(amount="Chips to add, such as 500, 50bb or max")
    @served
    async def topup(self, interaction: Interaction, amount: str) -> Answer:
        return await self._seat(interaction, c.TopUp(amount))

    @table.command(description="Leave the table, and take your chips back to your bankroll")
    @app_commands.describe(at_big_blind=_AT_BLIND)
    @served
    async def leave(self, interaction: Interaction, at_big_blind: bool = False) -> Answer:
        return await self._do(interaction, c.UntilBlind("leave") if at_big_blind else c.Leave())

    @table.command(description="Keep your seat, but take no cards for a while")
    @app_commands.describe(at_big_blind=_AT_BLIND)
    @served
    async def sitout(self, interaction: Interaction, at_big_blind: bool = False) -> Answer:
        return await self._do(interaction, c.UntilBlind("sit out") if at_big_blind else c.SitOut())

    @table.command(description="Come back after sitting out")
    @served
    async def back(self, interaction: Interaction) -> Answer:
        return await self._seat(interaction, c.ComeBack())

    @table.command(description="Bring the table to the bottom of the channel")
    @served
    async def show(self, interaction: Interaction) -> Answer:
        table = self.ctx.table_here(interaction)
        self.ctx.live.repost(table.id)
        table.refresh()
        return "Here it comes."

    @table.command(name="list", description="List this server's open tables")
    @served
    async def list_(self, interaction: Interaction) -> Answer:
        views = [
            s.view(interaction.user.id) for s in self.ctx.registry.open_in(server(interaction))
        ]
        entries = [
            f"<#{view.channel}> {table_title(view)} · {len(view.seats)}/{view.size} seats"
            + " · **yours**" * bool(view.own)
            for view in views
            if view.own or await can_see(interaction, view.channel)
        ]
        if not entries:
            raise NoTable("No table is open in the channels that you can see.")
        return Message(lines(entries))

    @table.command(description="Host: start dealing. In Goat, anyone: say that you are ready")
    @served
    async def start(self, interaction: Interaction) -> Answer:
        view = self.ctx.table_here(interaction).view()
        if view.match and not view.match.running and view.phase != "paused":
            if view.match.rules["wager"]:
                return terms_message(view, view.match)
            return await self._seat(interaction, c.Ready(view.match.terms))
        return await self._do(interaction, c.Start())

    @table.command(description="Host: stop the clock, and deal no new hand")
    @served
    async def pause(self, interaction: Interaction) -> Answer:
        return await self._do(interaction, c.Pause())

    @table.command(description="Go on after a pause: for the host, or anyone who is dealt in")
    @served
    async def resume(self, interaction: Interaction) -> Answer:
        return await self._do(interaction, c.Resume())

    @table.command(description="Host: finish this hand, pay everyone out and close the table")
    @app_commands.describe(hands="Deal this many more hands first")
    @served
    async def close(self, interaction: Interaction, hands: int | None = None) -> Answer:
        if hands is not None:
            return await self._do(interaction, c.CallLastHands(hands))
        if await self.ctx.registry.close_unreadable(interaction.channel_id, asker(interaction)):
            return "The table is closed, and everyone is paid out."
        return await self._do(interaction, c.Close())

    @table.command(description="Host: take a player off the table, with their chips")
    @app_commands.describe(member="Who leaves, once their hand is over")
    @served
    async def kick(self, interaction: Interaction, member: discord.User) -> Answer:
        return await self._do(interaction, c.Kick(player(member)))

    @table.command(description="Host: let a player who was taken off join again")
    @app_commands.describe(member="Who may come back")
    @served
    async def allow(self, interaction: Interaction, member: discord.User) -> Answer:
        return await self._do(interaction, c.Allow(player(member)))

    @table.command(description="Host: hand the table over to another player")
    @app_commands.describe(member="The new host")
    @served
    async def host(self, interaction: Interaction, member: discord.User) -> Answer:
        return await self._do(interaction, c.HandOver(player(member)))

    @table.command(description="Host: seat a computer player at a practice table")
    @app_commands.describe(level="How well it plays (normal if left out)")
    @served
    async def addbot(self, interaction: Interaction, level: Level = "normal") -> Answer:
        return await self._do(interaction, c.AddComputer(level))

    @table.command(description="Host: change the stakes from the next hand")
    @app_commands.describe(name="One of this server's stakes")
    @served
    async def stakes(self, interaction: Interaction, name: str) -> Answer:
        table = self.ctx.table_here(interaction)
        stakes = await self.ctx.club.stakes.find(table.server, name)
        return await self._do(interaction, c.SetStakes(stakes))

    @table.command(description="Host: change the game from the next hand")
    @app_commands.describe(game="What to play", limit="How much may be bet")
    @app_commands.choices(game=TABLE_GAME_CHOICES, limit=LIMIT_CHOICES)
    @served
    async def game(self, interaction: Interaction, game: str, limit: str | None = None) -> Answer:
        table = self.ctx.table_here(interaction)
        usual = await self.ctx.club.default_rules.of(table.server, game)
        return await self._do(interaction, c.SetGame(game, usual.rules, limit))

    @table.command(
        name="split", description="Host: draw everyone into smaller tables, a thread each"
    )
    @app_commands.describe(game="What they will play")
    @app_commands.choices(game=GAME_CHOICES)
    @served
    async def split_(self, interaction: Interaction, game: str) -> Answer:
        return await split(self.ctx, self.ctx.table_here(interaction), interaction, game)

    @table.command(description="See this table's house rules. The host can change them")
    @served
    async def settings(self, interaction: Interaction) -> Answer:
        return settings_panel(self.ctx.table_here(interaction).view(), asker(interaction))

    async def _do(self, interaction: Interaction, command: c.Command) -> str:
        return await submit(self.ctx, self.ctx.table_here(interaction), interaction, command)

    async def _seat(self, interaction: Interaction, command: c.Command) -> Answer:
        return await seats.request(self.ctx, self.ctx.table_here(interaction), interaction, command)

    @open_.autocomplete("stakes")
    @stakes.autocomplete("name")
    async def _stakes(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await stakes_choices(self.ctx, interaction, typed)
