"""The club's log, whose `detail` was English and becomes data."""

import json
import re

from bot.store.migrations.migration import Migration

_NUMBERS = {
    "starting bankroll": "starting_bankroll",
    "daily floor": "daily_floor",
    "cap on a day's losses": "loss_cap",
    "manager role": "manager_role",
    "log channel": "log_channel",
}


async def migrate(migration: Migration) -> None:
    await migration.run("UPDATE log SET detail = 'fresh' WHERE kind = 'season' AND detail != ''")
    rows = await migration.run("SELECT server, number, detail FROM log WHERE kind = 'settings'")
    for server, number, english in rows:
        await migration.run(
            "UPDATE log SET detail = ? WHERE server = ? AND number = ?",
            json.dumps(_changed_settings(english)),
            server,
            number,
        )


def _changed_settings(english: str) -> dict[str, object]:
    """From the likes of `starting bankroll, 5,000; log channel, <#12>`."""
    changed: dict[str, object] = {}
    for change in english.split("; "):
        title, _, value = change.partition(", ")
        numbers = [int(digits) for digits in re.findall(r"\d+", value.replace(",", ""))]
        number = numbers[0] if numbers else None
        if title in _NUMBERS:
            changed[_NUMBERS[title]] = 0 if value == "off" else number
        elif title == "time zone":
            changed["time_zone"] = value.strip("`")
        elif title == "who may open tables":
            changed |= {"anyone_opens": value == "anyone", "host_role": number}
        elif title == "channels for tables":
            changed["channels"] = numbers
    return changed
