"""`/club flags`, which both the command and its buttons ask for."""

import discord

from bot.text.refusal import Refusal
from cogs.desk import Desk, charter, server
from cogs.messages.flags import flags_page
from cogs.messages.message import Message


async def flags(desk: Desk, interaction: discord.Interaction, page: int = 0) -> Message:
    if not charter(interaction).collusion_flags:
        raise Refusal(
            "Collusion flags are off in this club, so no hands are searched. To turn them on, use"
            " /club settings with collusion_flags set to True."
        )
    findings = await desk.flags.find(server(interaction), desk.clock.now())
    users = {user for flag in findings.flags for user in flag.users}
    return flags_page(findings, await desk.club.members.names(server(interaction), users), page)
