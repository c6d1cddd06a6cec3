"""One short message when the bot joins a server."""

import logging

import discord
from discord.ext import commands

from cogs.core import delivery
from cogs.core.context import BaseCog
from cogs.core.permissions import missing_for_a_table
from cogs.core.tokens import FAILURES, describe
from cogs.help.messages import welcome

log = logging.getLogger(__name__)


class Welcome(BaseCog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel = next(filter(_suits, (guild.system_channel, *guild.text_channels)), None)
        if channel is None:
            log.info("Server %d has no channel for a table. `homegame doctor` says why", guild.id)
            return
        try:
            await delivery.send(channel.send, welcome())
        except FAILURES as error:
            log.warning("Server %d could not be welcomed: %s", guild.id, describe(error))


def _suits(channel: discord.TextChannel | None) -> bool:
    """Not the rules or the announcements, where members may not write."""
    if channel is None or channel.guild.me is None:
        return False
    members = channel.overwrites_for(channel.guild.default_role)
    missing = missing_for_a_table(channel.permissions_for(channel.guild.me))
    return not (missing or channel.is_news() or members.send_messages is False)
