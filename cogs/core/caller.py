"""Who has sent a command or a click, from where, and what they may do."""

import discord

from bot.club.settings import ClubSettings
from bot.engine.hosting import Asker
from bot.engine.player import Player
from bot.text.refusal import Refusal

SETTINGS_KEY, SUSPENDED_KEY, STANDS_IN_KEY = "club settings", "suspended", "stands in"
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
    stands_in = interaction.extras.get(STANDS_IN_KEY, False)
    return Asker(player(interaction.user), admin or manager, suspended, stands_in)


def may_open(interaction: discord.Interaction) -> bool:
    club = club_settings(interaction)
    return club.anyone_opens or asker(interaction).admin or has_role(interaction, club.host_role)


def how_to_open(interaction: discord.Interaction, command: str = "/table open") -> str:
    """A sentence to end a refusal with, if that command would work for this member here."""
    allowed, channel = club_settings(interaction).channels, interaction.channel
    here = {interaction.channel_id, getattr(channel, "parent_id", 0)}
    fits = not allowed or not here.isdisjoint(allowed)
    return f" {command} makes one." if fits and may_open(interaction) else ""


def server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal("Each server is its own club, so use this in a server.")
    return interaction.guild_id


def require_admin(interaction: discord.Interaction, to: str) -> None:
    if not asker(interaction).admin:
        raise Refusal(
            f"Only an admin can {to}. That takes Manage Server, or the club's manager role."
        )
