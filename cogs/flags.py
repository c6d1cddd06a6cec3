"""`/club flags`, which both the command and its buttons ask for."""

import discord

from cogs.desk import Desk, server
from cogs.messages.flags import flags_page
from cogs.messages.message import Message


async def flags(desk: Desk, interaction: discord.Interaction, page: int = 0) -> Message:
    findings = await desk.flags.find(server(interaction), desk.clock.now())
    users = {user for flag in findings.flags for user in flag.users}
    return flags_page(findings, await desk.club.members.names(server(interaction), users), page)
