"""From the options of `/club settings` to a changed charter."""

from dataclasses import replace
from typing import Any

import discord

from bot.club.charter import Charter
from bot.club.log import Entry
from bot.games.refusal import Refusal
from cogs.announce import to_log_channel
from cogs.desk import Desk, server
from cogs.messages.charter import changes, charter_message
from cogs.messages.log import announcement
from cogs.messages.message import Message

CLEARABLE = {
    "starting_bankroll": "Starting bankroll",
    "daily_floor": "Daily floor",
    "loss_cap": "Cap on a day's losses",
    "time_zone": "Time zone",
    "manager_role": "Manager role",
    "channels": "Channels for tables",
    "log_channel": "Log channel",
}


def cleared(name: str | None, given: dict[str, Any]) -> dict[str, Any]:
    if name in given:
        raise Refusal(f"That both sets and clears {name}. Give one or the other.")
    return {name: getattr(Charter(), name)} if name in CLEARABLE else {}


def openers(who: str | None, role: discord.Role | None) -> dict[str, Any]:
    if role and who:
        raise Refusal("Give either who_opens or host_role: the role is in addition to admins.")
    if role and not role.is_default():
        return {"anyone_opens": False, "host_role": role.id}
    return {"anyone_opens": who != "admins", "host_role": None} if who or role else {}


def manager(role: discord.Role) -> int:
    if role.is_default():
        raise Refusal("That would make everyone an admin. Choose a role that only some have.")
    return role.id


def log_channel(channel: discord.TextChannel) -> int:
    may = channel.permissions_for(channel.guild.me)
    if not (may.view_channel and may.send_messages):
        raise Refusal(f"I need View Channel and Send Messages in #{channel.name} to keep a log.")
    return channel.id


async def amend(
    desk: Desk,
    interaction: discord.Interaction,
    wanted: dict[str, Any],
    allow: int | None,
    forbid: int | None,
) -> Message:
    club, admin, guild = server(interaction), interaction.user.id, interaction.guild
    assert guild is not None
    if allow and allow == forbid:
        raise Refusal("That both allows and removes one channel. Give one or the other.")

    def change(old: Charter) -> tuple[Charter, Entry]:
        new = replace(old, **wanted)
        if allow or forbid:
            new = replace(new, channels=tuple(filter(guild.get_channel, new.channels)))
        new = new.without(forbid) if forbid else new
        new = new.allowing(allow) if allow else new
        return new, Entry("settings", admin, desk.clock.now(), detail=changes(old, new))

    now, entry = await desk.club.charters.amend(club, change)
    notes = [f"Changed: {entry.detail}."] if entry else []
    if entry:
        names = await desk.club.members.names(club, [admin])
        await to_log_channel(desk, interaction, announcement(entry, names))
    kept_in = guild.get_channel(now.log_channel or 0)
    if kept_in and kept_in.permissions_for(guild.default_role).view_channel:
        notes.append(f"Everyone can read <#{kept_in.id}>, and members' reports go there too.")
    return charter_message(now, await desk.club.members.floor(club), *notes)
