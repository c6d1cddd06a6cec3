"""`/bankroll`, `/daily` and `/account`."""

from dataclasses import replace

import discord
from discord import Interaction, app_commands

from bot.club.self_limits import read_break, read_limit
from cogs.account.buttons import ask_to_delete, choose_dms, export_data
from cogs.account.messages import bankroll_message, limit_message
from cogs.core.caller import server
from cogs.core.context import BaseCog
from cogs.core.dispatch import NO_ADMISSION, Answer, served
from cogs.core.message import Message, once_more, rows
from cogs.core.presses import BreakPress
from cogs.core.text import bold
from cogs.live.messages.private import prompts

_LATEST = 10


class AccountCommands(BaseCog):
    account = app_commands.Group(name="account", description="Your own settings")

    @app_commands.command(description="See your chips in this server, or another member's")
    @app_commands.describe(member="Whose (yours if left out)")
    @app_commands.guild_only()
    @served
    async def bankroll(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> Answer:
        owner = await self.ctx.named(server(interaction), member or interaction.user)
        worth = await self.ctx.club.members.worth(server(interaction), owner.id)
        if worth is None:
            return f"{owner.name} has no bankroll here yet."
        if owner.id != interaction.user.id:
            # The split would give away a top-up that waits for the hand's end.
            return Message(f"{bold(owner)} has **{sum(worth):,}**, counting any chips at tables.")
        latest = await self.ctx.club.members.statement(server(interaction), owner.id, _LATEST)
        return bankroll_message(owner, worth, latest)

    @app_commands.command(description="Broke? Get topped up, once a day")
    @app_commands.guild_only()
    @served
    async def daily(self, interaction: Interaction) -> Answer:
        club, user, now = server(interaction), interaction.user.id, self.ctx.clock.now()
        chips, floor = await self.ctx.club.members.daily(club, user, now)
        return f"Here is {chips:,}, which brings you up to {floor:,}. Good luck."

    @account.command(description="See or change whether your cards come by DM")
    @app_commands.describe(dms="Send my cards by DM")
    @served
    async def settings(self, interaction: Interaction, dms: bool | None = None) -> Answer:
        return await choose_dms(self.ctx, interaction, dms)

    @account.command(description="See or set the most that you can lose here in a day")
    @app_commands.describe(amount="Such as 2k, or off. Lowering it is at once; raising takes a day")
    @served
    async def limit(self, interaction: Interaction, amount: str | None = None) -> Answer:
        limits, now = self.ctx.club.self_limits, self.ctx.clock.now()
        club, user = server(interaction), interaction.user.id
        if amount is not None:
            await limits.set_limit(club, user, read_limit(amount), now)
            await self.ctx.registry.review_limits(club)
        own = await limits.of_member(club, user)
        message = limit_message(own, await limits.allowance(club, user, now), now)
        table = self.ctx.registry.at(interaction.channel_id)
        if table and user in (view := table.view(user)).held_back:
            return replace(message, rows=rows(prompts(view)))
        return message

    @account.command(name="break", description="Lock yourself out of this club's tables for a time")
    @app_commands.describe(length="How long, such as 12h, 3 days or 2 weeks")
    @served
    async def break_(self, interaction: Interaction, length: str) -> Answer:
        server(interaction)
        seconds = read_break(length)
        until = self.ctx.clock.now() + seconds
        question = (
            f"Stay away from this club's tables until **<t:{until:.0f}:f>**?"
            " You leave any that you are at after the hand, and a match or tournament goes on"
            " without you. Nobody can cut the break short, not even an admin."
        )
        return once_more(question, "Yes, take a break", BreakPress(seconds))

    @account.command(
        description="Get a file of all that Homegame keeps about you", extras={NO_ADMISSION: True}
    )
    @served
    async def export(self, interaction: Interaction) -> Answer:
        return await export_data(self.ctx, interaction)

    @account.command(
        description="Delete what identifies you, and give up your chips",
        extras={NO_ADMISSION: True},
    )
    @served
    async def delete(self, interaction: Interaction) -> Answer:
        return await ask_to_delete(self.ctx, interaction)
