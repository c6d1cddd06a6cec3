"""`/bankroll`, `/daily` and `/account`."""

from dataclasses import replace

import discord
from discord import Interaction, app_commands

from bot.club.self_limits import read_break, read_limit
from cogs import privacy
from cogs.desk import NO_ADMISSION, Answer, Desk, DeskCog, served, server
from cogs.messages.account import bankroll_message, limit_message
from cogs.messages.message import Button, Message, Press, rows
from cogs.messages.private import once_more, prompts
from cogs.messages.text import bold
from cogs.naming import named

_LATEST = 10


class AccountCommands(DeskCog):
    account = app_commands.Group(name="account", description="Your own settings")

    @app_commands.command(description="See your chips in this server, or another member's")
    @app_commands.describe(member="Whose (yours if left out)")
    @app_commands.guild_only()
    @served
    async def bankroll(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> Answer:
        owner = await named(self.desk, server(interaction), member or interaction.user)
        worth = await self.desk.club.members.worth(server(interaction), owner.id)
        if worth is None:
            return f"{owner.name} has no bankroll here yet."
        if owner.id != interaction.user.id:
            # The split would give away a top-up that waits for the hand's end.
            return Message(f"{bold(owner)} has **{sum(worth):,}**, counting any chips at tables.")
        latest = await self.desk.club.members.statement(server(interaction), owner.id, _LATEST)
        return bankroll_message(owner, worth, latest)

    @app_commands.command(description="Broke? Get topped up, once a day")
    @app_commands.guild_only()
    @served
    async def daily(self, interaction: Interaction) -> Answer:
        club, user, now = server(interaction), interaction.user.id, self.desk.clock.now()
        chips, floor = await self.desk.club.members.daily(club, user, now)
        return f"Here is {chips:,}, which brings you up to {floor:,}. Good luck."

    @account.command(description="See or change whether your cards come by DM")
    @app_commands.describe(dms="Send my cards by DM")
    @served
    async def settings(self, interaction: Interaction, dms: bool | None = None) -> Answer:
        return await choose_dms(self.desk, interaction, dms)

    @account.command(description="See or set the most that you can lose here in a day")
    @app_commands.describe(amount="Such as 2k, or off. Lowering it is at once; raising takes a day")
    @served
    async def limit(self, interaction: Interaction, amount: str | None = None) -> Answer:
        care, now = self.desk.club.self_limits, self.desk.clock.now()
        club, user = server(interaction), interaction.user.id
        if amount is not None:
            await care.set_limit(club, user, read_limit(amount), now)
            await self.desk.registry.review_limits(club)
        own = await care.of_member(club, user)
        message = limit_message(own, await care.allowance(club, user, now), now)
        session = self.desk.registry.at(interaction.channel_id)
        if session and user in (view := session.view(user)).held_back:
            return replace(message, rows=rows(prompts(view)))
        return message

    @account.command(name="break", description="Lock yourself out of this club's tables for a time")
    @app_commands.describe(length="How long, such as 12h, 3 days or 2 weeks")
    @served
    async def break_(self, interaction: Interaction, length: str) -> Answer:
        server(interaction)
        seconds = read_break(length)
        until = self.desk.clock.now() + seconds
        question = (
            f"Stay away from this club's tables until **<t:{until:.0f}:f>**?"
            " You leave any that you are at after the hand, and a match or tournament goes on"
            " without you. Nobody can cut the break short, not even an admin."
        )
        return once_more(question, "Yes, take a break", Press("break", amount=seconds))

    @account.command(
        description="Get a file of all that Homegame keeps about you", extras={NO_ADMISSION: True}
    )
    @served
    async def export(self, interaction: Interaction) -> Answer:
        return await privacy.export(self.desk, interaction)

    @account.command(
        description="Delete what identifies you, and give up your chips",
        extras={NO_ADMISSION: True},
    )
    @served
    async def delete(self, interaction: Interaction) -> Answer:
        return await privacy.delete(self.desk, interaction)


async def choose_dms(desk: Desk, interaction: Interaction, wanted: bool | None) -> Message:
    changes = {} if wanted is None else {"wanted": wanted, "closed": False}
    mailbox = await desk.club.dm_preferences.update(interaction.user.id, **changes)
    if mailbox.open:
        text, button = "Your cards come **by DM**.", Button("Turn DMs off", Press("dms"))
    elif mailbox.wanted:
        text = "Discord refused my last DM to you. Allow DMs in this server's Privacy Settings."
        button = Button("Try DMs again", Press("dms", amount=1))
    else:
        text, button = "DMs are **off**.", Button("Turn DMs on", Press("dms", amount=1))
    return Message(f"{text} **My cards** always shows them at the table.", rows([button]))
