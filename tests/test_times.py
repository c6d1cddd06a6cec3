from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club.times import read_start
from bot.games.refusal import Refusal

ZONE = ZoneInfo("Europe/Dublin")
SATURDAY_NOON = datetime(2026, 3, 28, 12, tzinfo=ZONE).timestamp()
"""The clocks go forward that night."""


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "20:30": "Sat 20:30",
        "20.30": "Sat 20:30",
        "8 PM": "Sat 20:00",
        "at 8:30": "Sat 20:30",
        "08:30": "Sun 08:30",
        "11am": "Sun 11:00",
        "midnight": "Sun 00:00",
        "tomorrow 8": "Sun 20:00",
        "Fri, 7.30pm": "Fri 19:30",
        "in 30": "Sat 12:30",
        "in 1:30": "Sat 13:30",
        "45m": "Sat 12:45",
        "in 24h": "Sun 13:00",
    }.items(),
)
def test_a_start_is_read_by_the_clubs_clock(typed, meant):
    at = read_start(typed, ZONE, SATURDAY_NOON)
    assert f"{datetime.fromtimestamp(at, ZONE):%a %H:%M}" == meant


@pytest.mark.parametrize("typed", ["25:00", "13pm", "today 9am", "someday 8pm", "in 3 weeks", ""])
def test_a_start_that_is_no_time_to_come_is_refused(typed):
    with pytest.raises(Refusal):
        read_start(typed, ZONE, SATURDAY_NOON)
