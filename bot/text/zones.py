"""Time zones, as people type them."""

import re
import unicodedata
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from bot.text.phrases import Refusal, any_of, quoted
from bot.text.tidying import tidied

_SHORTEST_CITY = 4
"""Less is an abbreviation, and Budapest is no answer to EST."""


def read_zone(text: str) -> str:
    """By its whole name or its city, in any case, with or without accents."""
    typed = _key(text)
    named = _named(typed)
    if zone := _the_one(named):
        return zone
    examples = (named or _near(typed))[:3] or ["Europe/Dublin", "New York", "UTC"]
    raise Refusal(
        "{typed} doesn't name one time zone. Give the nearest large city, such as {choices}.",
        typed=quoted(text),
        choices=any_of(examples),
    )


def zones_like(text: str) -> list[str]:
    """First the one that the text names, and then those with a word that it begins."""
    typed = _key(text)
    begun = [zone for zone in _zones() if any(tail.startswith(typed) for tail in _tails(zone))]
    exact = _the_one(_named(typed))
    return sorted(begun, key=lambda zone: zone != exact)


def _named(typed: str) -> list[str]:
    whole = [zone for zone in _zones() if _key(zone) == typed]
    return whole or [zone for zone in _zones() if _city(zone) == typed]


def _the_one(named: list[str]) -> str | None:
    """Some cities are listed twice, as Istanbul is, but `Pacific` is both Canada's and the US's."""
    return named[-1] if len(set(map(_offsets, named))) == 1 else None


@cache
def _tails(zone: str) -> list[str]:
    """From each of its words on: `americanewyork`, `newyork` and `york`."""
    return [_key(zone[word.start() :]) for word in re.finditer("[A-Za-z]+", zone)]


def _near(typed: str) -> list[str]:
    if len(typed) < _SHORTEST_CITY:
        return []
    cities = {_city(zone): zone for zone in _zones() if "/" in zone}
    misspelt = [cities[city] for city in get_close_matches(typed, cities, cutoff=0.8)]
    return misspelt or zones_like(typed)


@cache
def _zones() -> list[str]:
    """Those named for places. `EST` has no summer time, and `Etc/GMT+5` is behind Greenwich."""
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc"))
    return ["UTC", *sorted(places)]


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Through one year, summer time included."""
    return tuple(ZoneInfo(zone).utcoffset(datetime(2026, month, 1)) for month in range(1, 13))


def _city(zone: str) -> str:
    return _key(zone.rpartition("/")[2])


@lru_cache(maxsize=2048)
def _key(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", tidied(text))))
