"""Who has sent a command or a click, from where, and what they may do."""

import discord

from bot.club.settings import ClubSettings
from bot.table.player import Asker, Player
from bot.text.refusal import Refusal

SETTINGS_KEY, SUSPENDED_KEY = "club settings", "suspended"
"""Keys of an interaction's `extras`, which are filled in before its work begins."""


def player(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name, user.name)


def club_settings(interaction: discord.Interaction) -> ClubSettings:
    """The club's settings, as they were when the interaction came."""
    found: ClubSettings = interaction.extras.get(SETTINGS_KEY, ClubSettings())
    return found


def has_role(interaction: discord.Interaction, role: int | None) -> bool:
    user = interaction.user
    return bool(role and isinstance(user, discord.Member) and user.get_role(role))


def asker(interaction: discord.Interaction) -> Asker:
    granted = interaction.permissions
    admin = interaction.guild_id is not None and (granted.manage_guild or granted.administrator)
    suspended = interaction.extras.get(SUSPENDED_KEY, False)
    manager = has_role(interaction, club_settings(interaction).manager_role) and not suspended
    return Asker(player(interaction.user), admin or manager, suspended)


def may_open(interaction: discord.Interaction) -> bool:
    club = club_settings(interaction)
    return club.anyone_opens or asker(interaction).admin or has_role(interaction, club.host_role)


def allows_tables(interaction: discord.Interaction, channel: object) -> bool:
    """Whether the club has tables in a channel, or in a thread's."""
    allowed = club_settings(interaction).channels
    return not allowed or any(getattr(channel, key, 0) in allowed for key in ("id", "parent_id"))


def server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal("Each server is its own club, so use this in a server.")
    return interaction.guild_id


def require_admin(interaction: discord.Interaction, to: str) -> None:
    if not asker(interaction).admin:
        raise Refusal(
            "Only an admin can {act}. That takes Manage Server, or the club's manager role.", act=to
        )
