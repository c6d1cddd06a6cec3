"""Time zones, as people type them."""

import unicodedata
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from bot.games.refusal import Refusal, listed, quoted
from bot.games.typed import tidied

_SHORTEST_CITY = 4
"""Less is an abbreviation, and Budapest is no answer to EST."""


def read_zone(text: str) -> str:
    """By its whole name or its city, in any case, with or without accents."""
    typed = _key(text)
    named = [zone for zone in _zones() if _key(zone) == typed]
    named = named or [zone for zone in _zones() if _city(zone) == typed]
    # Some cities are listed twice, as Istanbul is, and `Pacific` is both Canada's and the US's.
    if len(set(map(_offsets, named))) == 1:
        return named[-1]
    examples = (named or _near(typed))[:3] or ["Europe/Dublin", "New York", "UTC"]
    raise Refusal(
        f"{quoted(text)} doesn't name one time zone. Give the nearest large city, such as"
        f" {listed(examples, 'or')}."
    )


def zones_like(text: str) -> list[str]:
    typed = _key(text)
    return [zone for zone in _zones() if typed in _key(zone)]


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
