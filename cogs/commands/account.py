"""`/bankroll` and `/account`."""

import discord
from discord import Interaction, app_commands

from bot.club.charter import STARTING_BANKROLL
from cogs.desk import Answer, Desk, DeskCog, player, served, server
from cogs.messages.message import Button, Message, Press, rows
from cogs.messages.text import bold


class AccountCommands(DeskCog):
    account = app_commands.Group(name="account", description="Your own settings")

    @app_commands.command(description="See your chips in this server, or another member's")
    @app_commands.describe(member="Whose (yours if left out)")
    @app_commands.guild_only()
    @served
    async def bankroll(
        self, interaction: Interaction, member: discord.User | None = None
    ) -> Answer:
        owner = player(member or interaction.user)
        worth = await self.desk.club.members.worth(server(interaction), owner.id)
        if worth is None:
            return (
                f"{owner.name} hasn't played here yet, and will start with {STARTING_BANKROLL:,}."
            )
        text = f"{bold(owner)} has **{worth.bankroll:,}** in the bankroll"
        if worth.at_tables:
            text += f" and **{worth.at_tables:,}** at tables: {sum(worth):,} in all"
        return Message(f"{text}.")

    @account.command(description="See or change whether your cards come by DM")
    @app_commands.describe(dms="Send my cards by DM")
    @served
    async def settings(self, interaction: Interaction, dms: bool | None = None) -> Answer:
        return await choose_dms(self.desk, interaction, dms)


async def choose_dms(desk: Desk, interaction: Interaction, wanted: bool | None) -> Message:
    changes = {} if wanted is None else {"wanted": wanted, "closed": False}
    mailbox = await desk.club.mailboxes.update(interaction.user.id, **changes)
    if mailbox.open:
        text, button = "Your cards come **by DM**.", Button("Turn DMs off", Press("dms"))
    elif mailbox.wanted:
        text = "Discord refused my last DM to you. Allow DMs in this server's Privacy Settings."
        button = Button("Try DMs again", Press("dms", amount=1))
    else:
        text, button = "DMs are **off**.", Button("Turn DMs on", Press("dms", amount=1))
    return Message(f"{text} **My cards** always shows them at the table.", rows([button]))
