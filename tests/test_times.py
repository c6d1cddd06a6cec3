from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.phrases import Refusal
from bot.text.times import read_start
from bot.text.zones import read_zone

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
        "tomorrow 8p": "Sun 20:00",
        "Fri, 7.30pm": "Fri 19:30",
        "in 30": "Sat 12:30",
        "in 1:30": "Sat 13:30",
        "45m": "Sat 12:45",
        "in 24h": "Sun 13:00",
        **dict.fromkeys(
            ("2030", "830pm", "8,30", "8:30 P.M.", "at 20h30", "20:30:00"), "Sat 20:30"
        ),
        **dict.fromkeys(("8pm tomorrow", "Tmrw 20", "on Sun. at 8 o’clock pm"), "Sun 20:00"),
        **dict.fromkeys(("tonight 12", "midnight tonight", "24:00", "sat midnight"), "Sun 00:00"),
        **dict.fromkeys(("1h30", "In 1h30.", "in 90"), "Sat 13:30"),
        "tonight 12:30": "Sun 00:30",
        "tonight 3am": "Sun 03:00",
        "in an hour": "Sat 13:00",
    }.items(),
)
def test_a_start_is_read_by_the_clubs_clock(typed, meant):
    at = read_start(typed, ZONE, SATURDAY_NOON)
    assert f"{datetime.fromtimestamp(at, ZONE):%a %H:%M}" == meant


def test_half_past_twelve_late_in_the_evening_is_that_night():
    evening = SATURDAY_NOON + 10 * 3600
    assert read_start("12:30", ZONE, evening) == evening + 2.5 * 3600


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        **dict.fromkeys(("25:00", "13am", "someday 8pm", "", "45", "120", "fri"), "can't read"),
        "13pm": "can't read",
        "8pm EST": "time zone is Europe/Dublin",
        "today 9am": "has passed",
        "in 5 weeks": "up to a month",
        "20h": "could mean 20:00 or in 20h",
    }.items(),
)
def test_a_start_that_is_no_one_time_to_come_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_start(typed, ZONE, SATURDAY_NOON)


@pytest.mark.parametrize(
    ("typed", "zone"),
    {
        **dict.fromkeys(("Dublin.", "europe / dublin"), "Europe/Dublin"),
        "New-York": "America/New_York",
        "São Paulo": "America/Sao_Paulo",
        "St John’s": "America/St_Johns",
        "İstanbul": "Europe/Istanbul",
        "utc": "UTC",
    }.items(),
)
def test_a_time_zone_is_read_by_its_city_however_that_is_spelled(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Lisbonn", "Europe/Lisbon"), *((typed, "New York") for typed in ("EST", "UTC+2", "", "?"))],
)
def test_what_names_no_time_zone_is_answered_with_one_that_may_be_meant(typed, offered):
    with pytest.raises(Refusal, match=offered):
        read_zone(typed)
