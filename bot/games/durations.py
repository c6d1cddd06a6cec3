"""Lengths of time, as people type and read them."""

import re
from fractions import Fraction
from typing import Literal

from bot.games.refusal import Refusal, quoted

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
    spelling: size
    for unit, size in _UNITS.items()
    for stem in (unit, unit[:3], unit.replace("hour", "hr"))
    for spelling in (stem, f"{stem}s", unit[0])
}
_EXAMPLES = {
    "seconds": "45s, 2m or 1h 30m",
    "minutes": "45m, 2h or 1h 30m",
    "days": "12h, 3 days or 2 weeks",
}
_PART = re.compile(r"(\d+(?:[.,]\d{1,2})?) ?([a-z]+)(?:,? ?(?:and )?)", re.ASCII)


def read_duration(text: str, bare: Literal["seconds", "minutes", "days"] = "seconds") -> int:
    """Seconds, from `90s`, `2 min`, `1.5h`, `1h 30m`, or a number of the `bare` unit. `1:30` is
    minutes and seconds where that is seconds, and otherwise hours and minutes."""
    words = " ".join(text[:64].lower().split())
    clock = r"\1m \2s" if bare == "seconds" else r"\1h \2m"
    words = re.sub(r"^(\d+):([0-5]\d)$", clock, re.sub(r"^\d+$", rf"\g<0>{bare}", words))
    parts = _PART.findall(words)
    if not parts or _PART.sub("", words) or any(unit not in _SPELLINGS for _, unit in parts):
        raise Refusal(f"I can't read {quoted(text)} as a length of time. Try {_EXAMPLES[bare]}.")
    return round(sum(Fraction(n.replace(",", ".")) * _SPELLINGS[unit] for n, unit in parts))


def duration(seconds: int) -> str:
    """In the largest unit, up to hours, that divides it."""
    unit = next(unit for unit in ("hour", "minute", "second") if seconds % _UNITS[unit] == 0)
    count = seconds // _UNITS[unit]
    return f"{count:,} {unit}{'s' * (count != 1)}"


def roughly(seconds: float) -> str:
    """A wait, rounded in a unit of which it has about two or more."""
    unit = next((unit for unit in ("day", "hour") if seconds >= 1.9 * _UNITS[unit]), "minute")
    count = max(1, round(seconds / _UNITS[unit]))
    return f"{count:,} {unit}{'s' * (count != 1)}"
