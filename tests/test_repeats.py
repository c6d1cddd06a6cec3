"""When a repeating night next falls."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.planning.night import PlannedGame, ended, following, new_night


def nights(first, repeat, zone, count):
    """Each after the first, on the club's clock."""
    zone = ZoneInfo(zone)
    at = datetime.fromisoformat(first).replace(tzinfo=zone).timestamp()
    night, found = new_night(PlannedGame("holdem"), at, repeat, 0, zone, at - 1), []
    for _ in range(count):
        night = following(ended(night, "open"), True, zone, night.at + 60)
        found.append(f"{datetime.fromtimestamp(night.at, UTC).astimezone(zone):%m-%d %H:%M %z}")
    return found


@pytest.mark.parametrize(
    ("first", "repeat", "zone", "expected"),
    [
        ("2026-10-16 20:00", "fortnightly", "Europe/London", ["10-30 20:00 +0000"]),
        ("2026-01-31 20:00", "monthly", "UTC", ["02-28 20:00 +0000", "03-31 20:00 +0000"]),
        ("2028-01-30 20:00", "monthly", "UTC", ["02-29 20:00 +0000", "03-30 20:00 +0000"]),
        ("2026-01-09 20:00", "monthly", "UTC", ["02-09 20:00 +0000", "03-09 20:00 +0000"]),
        # The clocks skip 2:30 on 8 March, and show 1:30 twice on 1 November.
        ("2026-03-01 02:30", "weekly", "US/Eastern", ["03-08 03:30 -0400", "03-15 02:30 -0400"]),
        ("2026-10-25 01:30", "weekly", "US/Eastern", ["11-01 01:30 -0400", "11-08 01:30 -0500"]),
    ],
)
def test_a_repeat_keeps_its_day_and_hour_wherever_the_calendar_allows(
    first, repeat, zone, expected
):
    assert nights(first, repeat, zone, len(expected)) == expected
