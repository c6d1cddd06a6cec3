"""What the bot must be allowed to do, and what a member can see."""

import discord

from bot.text.phrases import Refusal, listed, tr
from cogs.core.request import MemberRequest

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    create_events=True,
    read_message_history=True,
)


def missing_for_a_table(
    granted: discord.Permissions,
    in_thread: bool = False,
    new_thread: bool = False,
    in_voice: bool = False,
) -> list[str]:
    """By the names that Discord's settings use."""
    needed = {
        tr("View Channel"): granted.view_channel,
        tr("Embed Links"): granted.embed_links,
        tr("Attach Files"): granted.attach_files,
    }
    if in_voice:
        needed[tr("Connect")] = granted.connect
    if new_thread:
        needed[tr("Create Public Threads")] = granted.create_public_threads
    if in_thread or new_thread:
        needed[tr("Send Messages in Threads")] = granted.send_messages_in_threads
    else:
        needed[tr("Send Messages")] = granted.send_messages
    return [] if granted.administrator else [name for name, has in needed.items() if not has]


async def require_reach(interaction: discord.Interaction) -> None:
    """Commands also come from places where the bot can answer them, but can post nothing."""
    channel = interaction.channel
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal(
            "Only my commands were added to this server, and not the bot that deals. An admin"
            " can add me with the invite link that the bot's owner sees when it starts."
        )
    if not isinstance(channel, discord.Thread):
        return
    if channel.locked and not interaction.app_permissions.manage_threads:
        raise Refusal("This thread is locked, so I can't post in it. Unlock it, or use another.")
    if channel.is_private():
        try:
            await interaction.client.fetch_channel(channel.id)
        except discord.Forbidden:
            raise Refusal(
                "I'm not in this private thread. Mention me here, which adds me, and try again."
            ) from None


def require_table_permissions(
    interaction: discord.Interaction, new_thread: bool, channel: discord.TextChannel | None = None
) -> None:
    """In the interaction's channel, unless another is given."""
    granted, where = interaction.app_permissions, tr("this channel")
    in_thread = isinstance(interaction.channel, discord.Thread)
    in_voice = isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel)
    if channel and channel.id != interaction.channel_id:
        granted, where = channel.permissions_for(channel.guild.me), f"#{channel.name}"
    if missing := missing_for_a_table(granted, in_thread, new_thread, in_voice and not channel):
        raise Refusal(
            "I need {missing} in {where} to run a table. An admin can allow that"
            " under Edit Channel, Permissions.",
            missing=listed(missing),
            where=where,
        )


def require_may_post(interaction: discord.Interaction) -> None:
    """The bot posts for a member only where they could post themselves."""
    may, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        raise Refusal("You can't send messages in this channel, so I can't post one for you.")


async def can_see(request: MemberRequest, channel_id: int) -> bool:
    guild, member = request.interaction.guild, request.interaction.user
    if channel_id == request.channel:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    try:
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.is_private():
            return False
        return channel.permissions_for(member).view_channel
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return False


async def all_here_can_see(request: MemberRequest, channel_id: int) -> bool:
    """Whether everyone who reads the request's channel can see this one too. The bot has no list
    of members, so it must be open to the whole server, or to just the same roles and members."""
    if channel_id == request.channel:
        return True
    guild = request.interaction.guild
    if guild is None or not await can_see(request, channel_id):
        return False
    here, there = await _home(guild, request.channel), await _home(guild, channel_id)
    if here is None or there is None:
        return False
    viewers = _view_overwrites(there)
    open_to_all = there.permissions_for(guild.default_role).view_channel and all(viewers.values())
    return open_to_all or viewers == _view_overwrites(here)


async def _home(guild: discord.Guild, channel_id: int) -> discord.abc.GuildChannel | None:
    """The channel, or a thread's parent."""
    try:
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return None
    return channel.parent if isinstance(channel, discord.Thread) else channel


def _view_overwrites(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    given = ((who.id, overwrite.pair()) for who, overwrite in channel.overwrites.items())
    return {who: yes.view_channel for who, (yes, no) in given if (yes | no).view_channel}
