"""From the id that the operator gave to a place where a table could be, or why it is none."""

from dataclasses import dataclass

import discord
from discord.abc import GuildChannel

from bot.text.phrases import listed
from cogs.core.permissions import missing_for_a_table
from cogs.doctor.finding import Finding

_MOST_NAMED = 5
_COPY_A_LINK = "Right-click a text channel, choose Copy Link, and give that."

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


class NoPlace(Exception):
    def __init__(self, what: str, fix: str) -> None:
        self.finding = Finding("FAULT", what, fix)


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    channel: Channel | None = None
    """None for a DM, as are `parent` and `own`."""
    parent: GuildChannel | None = None
    """Where its permissions are set: the channel itself, unless it is a thread."""
    own: discord.Member | None = None
    thread: bool = False
    """It is a thread: `channel` itself, or a new one in it."""

    def missing(self, new_thread: bool = False) -> list[str]:
        if self.parent is None or self.own is None:
            return []
        # A text channel's own method hides Embed Links and Attach Files without Send Messages.
        granted = GuildChannel.permissions_for(self.parent, self.own)
        in_voice = isinstance(self.channel, discord.VoiceChannel | discord.StageChannel)
        return missing_for_a_table(granted, self.thread, new_thread, in_voice)


async def find_place(client: discord.Client, given: int) -> Place:
    assert client.user
    try:
        found = await client.fetch_channel(given)
    except discord.NotFound:
        raise await _no_channel(client, given) from None
    except discord.Forbidden:
        raise NoPlace(
            f"The bot cannot see the channel {given}.",
            "Check that the bot is in that server, and allow it View Channel under Edit Channel,"
            " Permissions. If it is a private thread, mention the bot in it.",
        ) from None
    except discord.InvalidData:
        raise NoPlace(f"No table can run in a channel of {given}'s kind.", _COPY_A_LINK) from None
    if not isinstance(found, GuildChannel | discord.Thread):
        raise NoPlace(f"{given} is a DM, and tables run in a server.", _COPY_A_LINK)
    server = await client.fetch_guild(found.guild.id, with_counts=False)
    if isinstance(found, discord.CategoryChannel):
        what = f"{found.name} is a category, and not a channel."
        raise NoPlace(what, await _offer(server, found.id))
    if not isinstance(found, Channel):
        what = f"#{found.name} is a forum, which holds only posts."
        raise NoPlace(what, "A table can run in a post, so give the link of one.")
    # Again through the server, whose roles the permissions are worked out from.
    parent = await server.fetch_channel(getattr(found, "parent_id", found.id))
    assert isinstance(parent, GuildChannel)
    own, thread = await server.fetch_member(client.user.id), isinstance(found, discord.Thread)
    return Place(f"#{found.name}", found, parent, own, thread)


async def _no_channel(client: discord.Client, given: int) -> NoPlace:
    try:
        server = await client.fetch_guild(given, with_counts=False)
    except (discord.NotFound, discord.Forbidden):
        what = f"Discord knows no channel {given}. It may be deleted, or be something else's id."
        return NoPlace(what, _COPY_A_LINK)
    return NoPlace(f"{given} is the server {server.name}, and not a channel.", await _offer(server))


async def _offer(server: discord.Guild, category: int | None = None) -> str:
    names = [
        f"{channel.id} for #{channel.name}"
        for channel in await server.fetch_channels()
        if isinstance(channel, discord.TextChannel) and category in (None, channel.category_id)
    ]
    if not names:
        return _COPY_A_LINK
    return f"Give one of its channels, such as {listed(names[:_MOST_NAMED], 'or')}."
