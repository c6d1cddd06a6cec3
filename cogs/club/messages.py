"""The club's settings in words."""

from bot.club.settings import ClubSettings
from cogs.core.message import Message, lines


def settings_message(club: ClubSettings, floor: int, *notes: str) -> Message:
    values = settings_in_words(club)
    if club.daily_floor is None:
        why = "two default buy-ins" if floor < club.starting_bankroll else "the starting bankroll"
        values["Daily floor"] = f"{floor:,} ({why}), which `/daily` tops up to" if floor else "off"
    return Message(
        lines(
            *notes,
            f"**The club's settings** · season {club.season}",
            (f"- **{title}:** {value}" for title, value in values.items()),
            "-# To change one, give `/club settings` that option. `clear` puts one back.",
        )
    )


def changes(old: ClubSettings, new: ClubSettings) -> str:
    before, after = settings_in_words(old), settings_in_words(new)
    return "; ".join(f"{key.lower()}, {now}" for key, now in after.items() if now != before[key])


def settings_in_words(club: ClubSettings) -> dict[str, str]:
    floor = club.daily_floor
    hosts = f"admins and <@&{club.host_role}>" if club.host_role else "admins"
    usual = "two default buy-ins, up to the starting bankroll"
    return {
        "Starting bankroll": f"{club.starting_bankroll:,}",
        "Daily floor": usual if floor is None else f"{floor:,}" if floor else "off",
        "Cap on a day's losses": "none" if club.loss_cap is None else f"{club.loss_cap:,}",
        "Time zone": f"`{club.time_zone}`",
        "Manager role": f"<@&{club.manager_role}>" if club.manager_role else "none",
        "Who may open tables": "anyone" if club.anyone_opens else hosts,
        "Channels for tables": " ".join(f"<#{channel}>" for channel in club.channels) or "all",
        "Log channel": f"<#{club.log_channel}>" if club.log_channel else "none",
        "Collusion flags": "on" if club.collusion_flags else "off",
    }
