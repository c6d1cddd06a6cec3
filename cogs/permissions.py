"""What the bot must be allowed to do."""

import discord

from bot.games.refusal import Refusal, listed

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def missing_for_a_table(
    granted: discord.Permissions, in_thread: bool = False, new_thread: bool = False
) -> list[str]:
    """By the names that Discord's settings use."""
    needed = {
        "View Channel": granted.view_channel,
        "Embed Links": granted.embed_links,
        "Attach Files": granted.attach_files,
    }
    if new_thread:
        needed["Create Public Threads"] = granted.create_public_threads
    if in_thread or new_thread:
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    return [] if granted.administrator else [name for name, has in needed.items() if not has]


def require_table_permissions(
    interaction: discord.Interaction, new_thread: bool, channel: discord.TextChannel | None = None
) -> None:
    """In the interaction's channel, unless another is given."""
    granted, where = interaction.app_permissions, "this channel"
    if channel and channel.id != interaction.channel_id:
        granted, where = channel.permissions_for(channel.guild.me), f"#{channel.name}"
    in_thread = isinstance(interaction.channel, discord.Thread)
    if missing := missing_for_a_table(granted, in_thread, new_thread):
        raise Refusal(
            f"I need {listed(missing)} in {where} to run a table. An admin can allow that"
            " under Edit Channel, Permissions."
        )
