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


def require_table_permissions(
    interaction: discord.Interaction, new_thread: bool, channel: discord.TextChannel | None = None
) -> None:
    """In the interaction's channel, unless another is given."""
    in_thread = new_thread or isinstance(interaction.channel, discord.Thread)
    needed = {
        "view_channel": "View Channel",
        "embed_links": "Embed Links",
        "attach_files": "Attach Files",
        **({"create_public_threads": "Create Public Threads"} if new_thread else {}),
        **(
            {"send_messages_in_threads": "Send Messages in Threads"}
            if in_thread
            else {"send_messages": "Send Messages"}
        ),
    }
    granted, where = interaction.app_permissions, "this channel"
    if channel and channel.id != interaction.channel_id:
        granted, where = channel.permissions_for(channel.guild.me), f"#{channel.name}"
    missing = [name for flag, name in needed.items() if not getattr(granted, flag)]
    if missing and not granted.administrator:
        raise Refusal(
            f"I need {listed(missing)} in {where} to run a table. An admin can allow that"
            " under Edit Channel, Permissions."
        )
