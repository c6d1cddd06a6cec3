"""When something should start, as people type it."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.games.durations import read_duration
from bot.games.refusal import Refusal, quoted
from bot.games.typed import tidied

FURTHEST = 8 * 86400

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NEAR_DAYS = {"": (0, 1), "today": (0,), "tonight": (-1, 0), "tomorrow": (1,), "tmrw": (1,)}
"""How many days on each may be. Last night is still tonight in its small hours."""
_DAY = re.compile(
    r"(?:on |this )?\b(today|tonight|tomorrow|tmrw|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b[.,]?"
)
_CLOCK = re.compile(
    r"(?:at )?(?P<hour>[01]?\d|2[0-4])(?:[:.,;h ]?(?P<minute>[0-5]\d)(?::00)?|h| ?o'?clock)?"
    r" ?(?:(?P<half>[ap])\.?m?\.?)?"
)
_TIME_OR_WAIT = re.compile(r"(?P<hour>[7-9]|1\d|2[0-3])h(?P<minute>[0-5]\d)?")
_SMALL_HOURS = 4
"""Before this, a time tonight is after midnight."""


def read_start(text: str, zone: ZoneInfo, now: float) -> float | None:
    """From `20:30`, `8pm`, `fri 8pm`, `8pm tomorrow` or `in 30m`. None for `when full`."""
    words = tidied(text)
    if words in ("full", "when full"):
        return None
    if found := _TIME_OR_WAIT.fullmatch(words):
        raise Refusal(
            f"{quoted(text)} could mean {found['hour']}:{found['minute'] or '00'} or in {words}."
            " Type the one you mean."
        )
    moments = _on_the_clock(words, zone, now) or _after_a_wait(words, now)
    if not moments:
        raise Refusal(
            f"I can't read {quoted(text)} as a time. Try 20:30, 8pm, fri 8pm, in 30m or"
            f" when full. The club's time zone is {zone.key}."
        )
    at = min((at for at in moments if at > now), default=None)
    if at is None:
        raise Refusal(f"{quoted(text)} has passed: the club's time zone is {zone.key}.")
    if at > now + FURTHEST:
        raise Refusal("A start can be up to a week from now.")
    return at


def _after_a_wait(words: str, now: float) -> list[float]:
    """Without a unit, it is a wait only after `in`."""
    if not any(map(str.isalpha, words)):
        return []
    try:
        return [now + read_duration(words.removeprefix("in").strip(), bare="minutes")]
    except Refusal:
        return []


def _on_the_clock(words: str, zone: ZoneInfo, now: float) -> list[float]:
    """Every moment that the words could name."""
    day = named[1] if (named := _DAY.search(words)) else ""
    clock = _DAY.sub("", words, count=1).strip(", ")
    found = _CLOCK.fullmatch(clock.replace("midnight", "24:00").replace("noon", "12pm"))
    # With nothing else to go by, `2h` and `1h30` are waits, and `120` may be one.
    if not found or re.fullmatch(r"[1-9]\d\d|[1-9]\d?h\d*", words):
        return []
    today = datetime.fromtimestamp(now, zone).date()
    midnight, minutes = datetime.combine(today, time(), zone), int(found["minute"] or 0)
    return [
        (midnight + timedelta(days, hours=hour, minutes=minutes)).timestamp()
        for days in _days_on(day, today)
        for hour in _hours(found["hour"], found["half"], day)
    ]


def _days_on(day: str, today: date) -> tuple[int, ...]:
    return _NEAR_DAYS.get(day) or tuple(
        days
        for days in range(8)
        if _DAYS[(today.weekday() + days) % 7].startswith(day.removesuffix("s"))
    )


def _hours(digits: str, half: str | None, day: str) -> list[int]:
    """From the day's start, so 24 and over is the night that ends it. With neither am nor pm,
    `8:30` is whichever comes first, or the evening of a named day."""
    hour = int(digits)
    if half:
        if not 1 <= hour <= 12:
            return []
        hour = hour % 12 + 12 * (half == "p")
    elif 1 <= hour <= 12 and not digits.startswith("0"):
        if not day:
            return [hour % 12, hour % 12 + 12]
        hour = hour % 12 + (0 if day == "tonight" and hour % 12 < _SMALL_HOURS else 12)
    return [hour + 24 * (day == "tonight" and hour < _SMALL_HOURS)]
