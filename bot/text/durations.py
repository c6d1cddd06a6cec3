"""Lengths of time, as people type and read them."""

import re
from fractions import Fraction
from typing import Literal

from bot.text.other_languages import duration_words
from bot.text.phrases import Phrase, Refusal, phrase, plural, quoted
from bot.text.tidying import ambiguous, tidied

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_SPELLINGS = {
    spelling: seconds
    for seconds, spellings in {
        365 * _DAY: "y yr yrs year years",
        30 * _DAY: "mo mos mon mth mths month months",
        7 * _DAY: "w wk wks week weeks",
        _DAY: "d day days",
        _HOUR: "h hr hrs hour hours",
        _MINUTE: "m min mins minute minutes",
        1: "s sec secs second seconds",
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
    words, typed = _spelled_out(duration_words(tidied(text)), bare), quoted(text)
    if found := _HOURS_AND_MINUTES.fullmatch(words):
        raise Refusal(
            "{typed} could mean {time}, or a fraction of an hour. Give hours and minutes.",
            typed=typed,
            time=f"{found[1]}h {found[2]}m",
        )
    if bare == "days" and (found := _MINUTES_OR_MONTHS.fullmatch(words)):
        raise ambiguous(typed, f"{found[1]} min", f"{found[1]} mo")
    parts = _PART.findall(words)
    counts = {_SPELLINGS.get(unit, 0): Fraction(n.replace(",", ".")) for n, unit in parts}
    if not parts or _PART.sub("", words) or 0 in counts or len(counts) < len(parts):
        values = {"typed": typed, "examples": _EXAMPLES[bare]}
        raise Refusal("I can't read {typed} as a length of time. Try {examples}.", **values)
    return round(sum(count * size for size, count in counts.items()))


def _spelled_out(words: str, bare: Bare) -> str:
    clock = r"\1m \2s" if bare == "seconds" else r"\1h \2m"
    for short, whole in (*_SHORTHANDS, (r"^(\d+):([0-5]\d)$", clock), (r"^(\d+)$", rf"\1{bare}")):
        words = re.sub(short, whole, words)
    return words


def duration(seconds: int) -> Phrase:
    """In the largest unit, up to hours, that divides it."""
    unit = next(unit for unit in (_HOUR, _MINUTE, 1) if seconds % unit == 0)
    return _counted(seconds // unit, unit)


def roughly(seconds: float) -> Phrase:
    """A wait, rounded in a unit of which it has about two or more."""
    unit = next((unit for unit in (_DAY, _HOUR) if seconds >= 1.9 * unit), _MINUTE)
    return _counted(max(1, round(seconds / unit)), unit)


def _counted(count: int, unit: int) -> Phrase:
    return {
        _DAY: plural("{count} day", "{count} days", count),
        _HOUR: plural("{count} hour", "{count} hours", count),
        _MINUTE: plural("{count} minute", "{count} minutes", count),
        1: plural("{count} second", "{count} seconds", count),
    }[unit]
