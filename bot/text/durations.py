"""Lengths of time, as people type and read them."""

import re
from fractions import Fraction
from typing import Literal

from bot.text.phrases import Phrase, phrase, plural
from bot.text.refusal import Refusal, quoted
from bot.text.typed import tidied

_UNITS = {
    "year": 365 * 86400,
    "month": 30 * 86400,
    "week": 7 * 86400,
    "day": 86400,
    "hour": 3600,
    "minute": 60,
    "second": 1,
}
_SPELLINGS = {
    spelling: _UNITS[unit]
    for unit, spellings in {
        "year": "y yr yrs year years",
        "month": "mo mos mon mth mths month months",
        "week": "w wk wks week weeks",
        "day": "d day days",
        "hour": "h hr hrs hour hours",
        "minute": "m min mins minute minutes",
        "second": "s sec secs second seconds",
    }.items()
    for spelling in spellings.split()
}
_EXAMPLES = {
    "seconds": phrase("45s, 2m or 1h 30m"),
    "minutes": phrase("45m, 2h or 1h 30m"),
    "days": phrase("12h, 3 days or 2 weeks"),
}
_PART = re.compile(r"(\d+(?:[.,]\d{1,2})?) ?([a-z]+)\.?(?:,? ?(?:and )?)", re.ASCII)
_SHORTHANDS = (
    (r"^for ", ""),
    (r"^half an? ", "0.5 "),
    (r"^(?:an?|one) ", "1 "),
    (r"^(?=\.\d)", "0"),
    (r"^(\d+):([0-5]\d):([0-5]\d)$", r"\1h \2m \3s"),
    (r"^(\d+ ?h(?:ou)?r?s? ?[0-5]\d)$", r"\1m"),
    (r"^(\d+ ?m(?:ins?)? ?[0-5]\d)$", r"\1s"),
)
# Many write an hour and a half as 1.30, and only 1.25 is surely a fraction.
_HOURS_AND_MINUTES = re.compile(r"(\d+)[.,](?!00|25)([0-5]\d) ?h[a-z]*")
_MINUTES_OR_MONTHS = re.compile(r"([1-9]|1[0-2]) ?m")

Bare = Literal["seconds", "minutes", "days"]


def read_duration(text: str, bare: Bare = "seconds") -> int:
    """Seconds, from `90s`, `2 min`, `1.5h`, `1h30`, `a week`, or a number of the `bare` unit.
    `1:30` is minutes and seconds where that is seconds, and otherwise hours and minutes."""
    words = _spelled_out(tidied(text), bare)
    if found := _HOURS_AND_MINUTES.fullmatch(words):
        raise Refusal(
            "{typed} could mean {hours}h {minutes}m, or a fraction of an hour. Give hours and"
            " minutes.",
            typed=quoted(text),
            hours=found[1],
            minutes=found[2],
        )
    if bare == "days" and (found := _MINUTES_OR_MONTHS.fullmatch(words)):
        raise Refusal(
            "{typed} could mean {count} min or {count} mo. Type the one you mean.",
            typed=quoted(text),
            count=found[1],
        )
    parts = _PART.findall(words)
    counts = {_SPELLINGS.get(unit, 0): Fraction(n.replace(",", ".")) for n, unit in parts}
    if not parts or _PART.sub("", words) or 0 in counts or len(counts) < len(parts):
        raise Refusal(
            "I can't read {typed} as a length of time. Try {examples}.",
            typed=quoted(text),
            examples=_EXAMPLES[bare],
        )
    return round(sum(count * size for size, count in counts.items()))


def _spelled_out(words: str, bare: Bare) -> str:
    clock = r"\1m \2s" if bare == "seconds" else r"\1h \2m"
    for short, whole in (*_SHORTHANDS, (r"^(\d+):([0-5]\d)$", clock), (r"^(\d+)$", rf"\1{bare}")):
        words = re.sub(short, whole, words)
    return words


def duration(seconds: int) -> Phrase:
    """In the largest unit, up to hours, that divides it."""
    unit = next(unit for unit in ("hour", "minute", "second") if seconds % _UNITS[unit] == 0)
    return _counted(seconds // _UNITS[unit], unit)


def roughly(seconds: float) -> Phrase:
    """A wait, rounded in a unit of which it has about two or more."""
    unit = next((unit for unit in ("day", "hour") if seconds >= 1.9 * _UNITS[unit]), "minute")
    return _counted(max(1, round(seconds / _UNITS[unit])), unit)


def _counted(count: int, unit: str) -> Phrase:
    return {
        "day": plural("{count} day", "{count} days", count),
        "hour": plural("{count} hour", "{count} hours", count),
        "minute": plural("{count} minute", "{count} minutes", count),
        "second": plural("{count} second", "{count} seconds", count),
    }[unit]
