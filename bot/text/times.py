"""When something should start, as people type it."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil.tz import datetime_exists

from bot.frozen import replace
from bot.text.dates import day_and_month, looks_like_date, read_date
from bot.text.durations import read_duration
from bot.text.other_languages import time_words
from bot.text.phrases import Phrase, Refusal, any_of, phrase, quoted
from bot.text.tidying import ambiguous, tidied

FURTHEST = 32 * 86400
"""The longest month, and the rest of the day on which it ends."""

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NEAR_DAYS = {"": (0, 1), "today": (0,), "tonight": (-1, 0), "tomorrow": (1,), "tmrw": (1,)}
"""How many days on each may be. Last night is still tonight in its small hours."""
_NEAR_DAY_NAMES = {
    "today": phrase("today"),
    "tonight": phrase("tonight"),
    "tomorrow": phrase("tomorrow"),
}
_DAY = re.compile(
    r"\b(?:on )?(?:this )?(?:(?P<near>today|tonight|tomorrow|tmrw)|(?P<next>next )?"
    r"(?P<weekday>mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?)\b[.,]?"
)
_CLOCK = re.compile(
    r"(?:at )?(?P<hour>[01]?\d|2[0-4])"
    r"(?:[:.,;h ]?(?P<minute>[0-5]\d)(?:(?<=:\d\d):00)?|h| ?o'?clock)?"
    r" ?(?:(?P<half>[ap])\.?m?\.?)?"
)
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d(?::00)?)$")
_TIME_OR_WAIT = re.compile(r"(?P<hour>[7-9]|1\d|2[0-3])h(?P<minute>[0-5]\d)?")
_SMALL_HOURS = 4
"""Before this, a time tonight is after midnight."""
_SOON = 4 * 3600
"""A time with no day that comes this soon is not taken for the one tomorrow."""


class _Typed(NamedTuple):
    day: str
    """One of `_NEAR_DAYS` or of `_WEEKDAYS`."""
    after_today: bool
    date: str
    clock: re.Match[str]
    iso: bool


class _Use(NamedTuple):
    """What the time is for."""

    furthest: int
    too_far: Phrase
    unreadable: Phrase


_START = _Use(
    FURTHEST,
    phrase("A start can be up to a month from now."),
    phrase(
        "I can't read {typed} as a time. Try 20:30, 8pm, fri 8pm, {date:MMM dd} 8pm, in 30m or"
        " when full. The club's time zone is {zone}."
    ),
)
_NIGHT = _Use(
    366 * 86400,
    phrase("A night can be planned up to a year ahead."),
    phrase(
        "I can't read {typed} as a time. Try fri 8pm, tomorrow 20:30, {date:MMM dd} 8pm or in 2h."
        " The club's time zone is {zone}."
    ),
)


def read_start(text: str, zone: ZoneInfo, now: float) -> float | None:
    """From `20:30`, `8pm tomorrow`, `next fri 8pm`, `Jan 9 8pm` or `in 30m`. None for
    `when full`."""
    return None if _in_english(text) in ("full", "when full") else _read(text, zone, now, _START)


def read_night(text: str, zone: ZoneInfo, now: float) -> float:
    """As a start is read, but up to a year ahead."""
    return _read(text, zone, now, _NIGHT)


def _in_english(text: str) -> str:
    return time_words(tidied(text))


def _read(text: str, zone: ZoneInfo, now: float, use: _Use) -> float:
    words = _in_english(text)
    if found := _TIME_OR_WAIT.fullmatch(words):
        clock = f"{found['hour']}:{found['minute'] or '00'}"
        raise ambiguous(quoted(text), clock, f"in {words}")
    at = _after_a_wait(words, now)
    if at is None:
        at = _on_the_clock(text, zone, now, use)
    if at is None or at <= now:
        values = {"typed": quoted(text), "zone": zone.key}
        raise Refusal("{typed} has passed: the club's time zone is {zone}.", **values)
    if at > now + use.furthest:
        raise Refusal(use.too_far)
    return at


def _after_a_wait(words: str, now: float) -> float | None:
    """Without a unit, it is a wait only after `in`. `08h30` and `8 mon` are times of day."""
    if not any(map(str.isalpha, words)) or re.match(r"0\d?h|\d+ mon$", words):
        return None
    try:
        return now + read_duration(words.removeprefix("in").strip(), bare="minutes")
    except Refusal:
        return None


def _on_the_clock(text: str, zone: ZoneInfo, now: float, use: _Use) -> float | None:
    """None if it has passed."""
    today = datetime.fromtimestamp(now, zone).date()
    typed = _taken_apart(text, zone, today, use)
    days, minutes = _days(typed, today, use), int(typed.clock["minute"] or 0)
    readings = []
    for hour in _hours(typed):
        since_midnight = timedelta(hours=hour, minutes=minutes)
        moments = (datetime.combine(day, time(), zone) + since_midnight for day in days)
        readings += [moment for moment in moments if _instants(moment, now)][:1]
    if not readings:
        return None
    first, *later = sorted(readings)
    if later and not _means_the_sooner(typed, first, later[0], now):
        times = any_of(map(_spelled, (first, later[0])))
        raise Refusal("{typed} could mean {times}. Add am or pm.", typed=quoted(text), times=times)
    values = {"time": _spelled(first), "zone": zone.key}
    if not datetime_exists(first):
        raise Refusal(
            "There is no {time} in {zone}, because the clocks go forward then. Choose an earlier"
            " or a later time.",
            **values,
        )
    at, *again = _instants(first, now)
    if again:
        raise Refusal(
            "{time} comes twice in {zone}, because the clocks go back then. Choose an earlier or"
            " a later time.",
            **values,
        )
    return at


def _taken_apart(text: str, zone: ZoneInfo, today: date, use: _Use) -> _Typed:
    words = _ISO.sub(r"\1 \2", _in_english(text))
    day, after_today = "", False
    if named := _DAY.search(words):
        day = named["near"] or next(d for d in _WEEKDAYS if d.startswith(named["weekday"][:3]))
        after_today = bool(named["next"])
    rest = _DAY.sub("", words, count=1).replace("midnight", "24:00").replace("noon", "12pm")
    parts = rest.strip(", ").split()
    # Alone, `120` may be a wait in minutes.
    if not re.fullmatch(r"[1-9]\d\d", words):
        for date_words, clock in _splits(parts, today):
            found = _CLOCK.fullmatch(clock)
            if found and (not date_words or looks_like_date(date_words)):
                typed = _Typed(day, after_today, date_words, found, bool(_ISO.search(words)))
                if _hours(typed):
                    return typed
    values = {"typed": quoted(text), "date": today + timedelta(7), "zone": zone.key}
    if (day and not parts) or looks_like_date(" ".join(parts)):
        raise Refusal("I can't read a time of day in {typed}. Add one, such as 8pm.", **values)
    raise Refusal(replace(use.unreadable, values=values))


def _splits(parts: list[str], today: date) -> list[tuple[str, str]]:
    """Each way to cut the words into a date and a time of day, the likeliest first."""
    splits, years = [("", " ".join(parts))], (str(today.year), str(today.year + 1))
    for cut in range(1, len(parts)):
        before, after = " ".join(parts[:cut]).rstrip(","), " ".join(parts[cut:])
        # The end of `Jan 9 2027` is not 20:27, and the start of `9 Jan 27` is not nine o'clock.
        if after not in years:
            splits.append((before, after))
        if before not in years and not re.fullmatch(r"\d\d?\.?", before):
            splits.append((after, before))
    return splits


def _days(typed: _Typed, today: date, use: _Use) -> list[date]:
    """Those that it could be on, in order. `next friday` is the first one after today."""
    if typed.day in _NEAR_DAYS:
        days = [today + timedelta(ahead) for ahead in _NEAR_DAYS[typed.day]]
    else:
        week = (today + timedelta(ahead) for ahead in range(typed.after_today, 8))
        days = [day for day in week if _WEEKDAYS[day.weekday()] == typed.day]
    if not typed.date:
        return days
    day = read_date(typed.date, today)
    if day < today:
        return []
    if day > today + timedelta(seconds=use.furthest):
        raise Refusal(use.too_far)
    if typed.day and typed.day != _WEEKDAYS[day.weekday()] and day not in days:
        values = {"date": day_and_month(day), "day": day}
        if typed.day in _WEEKDAYS:
            raise Refusal(
                "{date} is a {day:EEEE}, not a {named:EEEE}. Give only the one that you mean.",
                named=days[0],
                **values,
            )
        raise Refusal(
            "{date} is a {day:EEEE}, not {named}. Give only the one that you mean.",
            named=_NEAR_DAY_NAMES.get(typed.day, _NEAR_DAY_NAMES["tomorrow"]),
            **values,
        )
    return [day]


def _hours(typed: _Typed) -> list[int]:
    """Those that it could be, from the day's start: 24 and over is the night that ends it."""
    digits, half, tonight = typed.clock["hour"], typed.clock["half"], typed.day == "tonight"
    hour = int(digits)
    if half:
        if not 1 <= hour <= 12:
            return []
        hour = hour % 12 + 12 * (half == "p")
    elif 1 <= hour <= 12 and not digits.startswith("0") and not typed.iso:
        if not tonight:
            return [hour % 12, hour % 12 + 12]
        hour = hour % 12 + (0 if hour % 12 < _SMALL_HOURS else 12)
    return [hour + 24 * (tonight and hour < _SMALL_HOURS)]


def _means_the_sooner(typed: _Typed, sooner: datetime, later: datetime, now: float) -> bool:
    """With no day named, `8:30` is this evening's once this morning's has gone. `11:00` is also
    how the 24-hour clock writes tomorrow morning, so it has to be close."""
    today = datetime.fromtimestamp(now, sooner.tzinfo).date()
    if typed.day or typed.date or later.date() == today:
        return False
    in_24_hours = len(typed.clock["hour"]) == 2 and typed.clock["minute"]
    return sooner.timestamp() - now <= _SOON or (sooner.date() == today and not in_24_hours)


def _instants(moment: datetime, now: float) -> list[float]:
    """When the clocks will show it: twice, if they go back over it."""
    both = {moment.replace(fold=fold).timestamp() for fold in (0, 1)}
    return sorted(at for at in both if at > now)


def _spelled(moment: datetime) -> Phrase:
    clock = f"{moment.hour % 12 or 12}:{moment:%M}{'am' if moment.hour < 12 else 'pm'}"
    return phrase(
        "{clock} on {day:EEEE} {date}", clock=clock, day=moment, date=day_and_month(moment)
    )
