"""Time zones, as people type them."""

from functools import cache
from zoneinfo import available_timezones

from bot.games.refusal import Refusal, listed, quoted


def read_zone(text: str) -> str:
    """By its whole name or its city, in any case."""
    typed, like = _key(text), zones_like(text)
    whole = [zone for zone in like if _key(zone) == typed]
    cities = [zone for zone in like if _key(zone).endswith(f"/{typed}")]
    if whole or len(cities) == 1:
        return (whole or cities)[0]
    examples = (cities or like)[:3] if typed else []
    raise Refusal(
        f"{quoted(text)} doesn't name one time zone. Give the nearest large city, such as"
        f" {listed(examples or ['Europe/Dublin', 'New York'], 'or')}."
    )


def zones_like(text: str) -> list[str]:
    return [zone for zone in _zones() if _key(text) in _key(zone)]


@cache
def _zones() -> list[str]:
    """Those named for places. `EST` has no summer time, and `Etc/GMT+5` is behind Greenwich."""
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc"))
    return ["UTC", *sorted(places)]


def _key(text: str) -> str:
    return "_".join(text.casefold().split())
