"""From the options of `/club settings` to the club's changed settings."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Any

import discord

from bot.club.confirmations import Surprises, require_agreed
from bot.club.log import Entry
from bot.club.settings import ClubSettings
from bot.club.stakes import unaffordable
from bot.frozen import replace
from bot.table.stakes import Stakes
from bot.text.dates import looks_like_date, read_date
from bot.text.other_languages import time_words
from bot.text.phrases import Refusal, phrase, quoted, tr
from bot.text.tidying import tidied
from cogs.club.confirming import AdminOutcome, attempt
from cogs.club.messages import settings_message
from cogs.common.announce import announcement, to_channel
from cogs.common.log_messages import OPENERS, SETTING_TITLES, changed_settings
from cogs.core.request import MemberRequest
from cogs.core.text import day_in_full

CLEARABLE = {name: title for name, title in SETTING_TITLES.items() if name not in OPENERS}
_LONGEST_SEASON = timedelta(days=731)


def cleared(name: str | None, given: dict[str, Any]) -> dict[str, Any]:
    if name in given:
        raise Refusal("That both sets and clears {name}. Give one or the other.", name=name)
    return {name: getattr(ClubSettings(), name)} if name in CLEARABLE else {}


def openers(who: str | None, role: discord.Role | None) -> dict[str, Any]:
    if role and who:
        raise Refusal(
            "Give either who_opens or host_role, not both. Admins can always open tables."
        )
    if role and not role.is_default():
        return {"anyone_opens": False, "host_role": role.id}
    return {"anyone_opens": who != "admins", "host_role": None} if who or role else {}


def read_last_day(typed: str, today: date) -> str:
    if not looks_like_date(words := time_words(tidied(typed))):
        raise Refusal(
            "I can't read {typed} as a date. Try March 26 or 2027-03-26.", typed=quoted(typed)
        )
    day = read_date(words, today)
    if not today <= day <= today + _LONGEST_SEASON:
        raise Refusal(
            "A season's last day is from today to two years ahead, and {day} isn't.",
            day=day_in_full(day),
        )
    return day.isoformat()


def manager_role_id(role: discord.Role) -> int:
    if role.is_default():
        raise Refusal("That would make everyone an admin. Choose a role that only some have.")
    return role.id


def log_channel_id(channel: discord.TextChannel) -> int:
    may = channel.permissions_for(channel.guild.me)
    if not (may.view_channel and may.send_messages):
        raise Refusal(
            "I need View Channel and Send Messages in #{name} to keep a log.", name=channel.name
        )
    return channel.id


async def amend(
    request: MemberRequest, wanted: dict[str, Any], allow: int | None, forbid: int | None
) -> None:
    club, guild = request.server, request.interaction.guild
    assert guild is not None
    if allow and allow == forbid:
        raise Refusal("That both allows and removes one channel. Give one or the other.")

    async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
        stakes, before = await request.club.stakes.find(club), ClubSettings()

        def change(old: ClubSettings) -> tuple[ClubSettings, Entry]:
            nonlocal before
            before, new = old, replace(old, **wanted)
            if allow or forbid:
                new = replace(new, channels=tuple(filter(guild.get_channel, new.channels)))
            new = new.without(forbid) if forbid else new
            new = new.allowing(allow) if allow else new
            require_agreed(_surprises(asked, old, new, stakes), agreed)
            return new, asked.entry("settings")

        now, entry = await request.club.settings.amend(club, change)
        notes = [tr("Changed: {settings}.", settings=changed_settings(entry))] if entry else []
        if (now.loss_cap, now.time_zone) != (before.loss_cap, before.time_zone):
            await request.registry.review_limits(club)
        if now.language != before.language:
            request.ctx.show_again(club)
            request.ctx.client.dispatch("club_language_change", club)
        if entry:
            request.ctx.client.dispatch("club_settings_change")
            told = await announcement(asked, entry)
            # The old channel hears too, or its readers would not know that the log had moved.
            for channel in dict.fromkeys((before.log_channel, now.log_channel)):
                await to_channel(asked, channel, told)
        if now.loss_cap is not None and now.loss_cap < stakes.min_buyin:
            notes.append(
                tr(
                    "The cap is less than the default stakes' least buy-in of {chips}, so only a"
                    " member who is ahead for the day can buy in at those.",
                    chips=stakes.min_buyin,
                )
            )
        kept_in = guild.get_channel(now.log_channel or 0)
        if kept_in and kept_in.permissions_for(guild.default_role).view_channel:
            notes.append(
                tr(
                    "Everyone can read {channel}, and members' reports go there too.",
                    channel=f"<#{kept_in.id}>",
                )
            )
        return AdminOutcome(settings_message(now, await request.club.members.floor(club), *notes))

    await attempt(request, tr("**Change the club's settings?**"), tr("Yes, change them"), act)


def _surprises(
    asked: MemberRequest, old: ClubSettings, new: ClubSettings, stakes: Stakes
) -> Surprises:
    found: Surprises = {}
    if new.starting_bankroll != old.starting_bankroll:
        found |= unaffordable(stakes, new.starting_bankroll)
    granted = asked.interaction.permissions
    if not (granted.manage_guild or granted.administrator or asked.has_role(new.manager_role)):
        found["role"] = phrase(
            "You are an admin only through the manager role, so you would stop being one, and"
            " could not change this back."
        )
    return found
