"""When something should start, as people type it."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.durations import read_duration
from bot.games.refusal import Refusal, quoted

FURTHEST = 8 * 86400

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CLOCK = re.compile(
    r"(?:(?P<day>[a-z]{3,9}),? )??(?:at )?(?P<hour>\d{1,2})(?:[:.](?P<minute>[0-5]\d))?"
    r" ?(?:(?P<half>[ap])\.?m\.?)?",
    re.ASCII,
)


def read_start(text: str, zone: ZoneInfo, now: float) -> float | None:
    """From `20:30`, `8pm`, `fri 8pm` or `in 30m`. None for `when full`."""
    words = " ".join(text[:64].lower().split())
    if words in ("full", "when full"):
        return None
    words = re.sub(r"\bmidnight\b", "00:00", re.sub(r"\bnoon\b", "12pm", words))
    found = _CLOCK.fullmatch(words)
    try:
        if found:
            at = _next(found, zone, now)
        else:
            at = now + read_duration(words.removeprefix("in "), bare="minutes")
    except (Refusal, ValueError):
        raise Refusal(
            f"I can't read {quoted(text)} as a time to come. Try 20:30, 8pm, fri 8pm, in 30m or"
            " when full."
        ) from None
    if not now < at <= now + FURTHEST:
        raise Refusal("A start can be up to a week from now.")
    return at


def _next(found: re.Match[str], zone: ZoneInfo, now: float) -> float:
    """With neither am nor pm, `8:30` is whichever comes first, or the evening of a named day."""
    hour, day, today = int(found["hour"]), found["day"], datetime.fromtimestamp(now, zone).date()
    hours = [hour]
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hours = [hour % 12 + 12 * (found["half"] == "p")]
    elif 1 <= hour < 12 and not found["hour"].startswith("0"):
        hours = [hour + 12] if day else [hour, hour + 12]
    ahead = {None: [0, 1], "today": [0], "tonight": [0], "tomorrow": [1]}.get(day) or [
        days for days in range(8) if _DAYS[(today.weekday() + days) % 7].startswith(day)
    ]
    moments = (
        datetime.combine(today + timedelta(days), time(h, int(found["minute"] or 0)), zone)
        for days in ahead
        for h in hours
    )
    return min(at for moment in moments if (at := moment.timestamp()) > now)
