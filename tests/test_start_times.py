"""A start is read as it was meant, or refused with the cause."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.text.phrases import Refusal
from bot.text.times import read_start

ZONE = ZoneInfo("Europe/Dublin")
TUESDAY_NOON = "2026-12-29 12:00"


def read(typed, now=TUESDAY_NOON):
    at = read_start(typed, ZONE, datetime.fromisoformat(now).replace(tzinfo=ZONE).timestamp())
    return f"{datetime.fromtimestamp(at, ZONE):%Y-%m-%d %H:%M}"


async def test_a_tournament_opens_for_a_date_and_never_for_a_time_that_could_be_either(room):
    answer = await room.do(room.ann, "tournament open", start="sat 11:00")
    assert "11:00am on Saturday" in answer and "11:00pm on Saturday" in answer
    day = (room.env.now() + timedelta(20)).replace(hour=20, minute=0, second=0, microsecond=0)
    answer = await room.do(room.ann, "tournament open", start=f"{day:%b} {day.day} 8pm")
    assert f"<t:{day.timestamp():.0f}:F>" in answer


@pytest.mark.parametrize(
    "typed",
    [
        *("Jan 9 8pm", "9 January 20:00", "2027-01-09 20:00", "2027-01-09T20:00", "9 jan 20"),
        *("Saturday, January 9th, 2027 at 8 PM", "8pm on the 9th of Jan", "sat the 9th 8pm"),
        *("20:00 9 Jan", "9-jan-27 2000"),
    ],
)
def test_a_date_is_understood_in_its_usual_spellings(typed):
    assert read(typed) == "2027-01-09 20:00"


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "next friday 8pm": "2027-01-01 20:00",
        "8pm next Tues": "2027-01-05 20:00",
        "this tuesday 8pm": "2026-12-29 20:00",
        "2027-01-09 11:00": "2027-01-09 11:00",
        "sat 08:30": "2027-01-02 08:30",
        "08h30": "2026-12-30 08:30",
        "today 11:00": "2026-12-29 23:00",
        "tonight 9": "2026-12-29 21:00",
        "12:30": "2026-12-29 12:30",
        "jan 29 11pm": "2027-01-29 23:00",
        **dict.fromkeys(("13/1 8pm", "1/13 8pm", "13.01.2027 20.00"), "2027-01-13 20:00"),
    }.items(),
)
def test_a_start_with_one_reading_is_taken(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        "sat 11:00": "11:00am on Saturday 2 January or 11:00pm on Saturday 2 January",
        "tomorrow 8": "8:00am on Wednesday 30 December or 8:00pm on Wednesday 30 December",
        "11:00": "11:00pm on Tuesday 29 December or 11:00am on Wednesday 30 December",
        "jan 9 8:30": "Add am or pm",
        "1/2 8pm": "2 January or 1 February",
        "9.1.2027 20:00": "9 January or 1 September",
        "fri jan 9 8pm": "9 January is a Saturday, not a Friday",
        "tomorrow jan 9 8pm": "is a Saturday, not tomorrow",
        **dict.fromkeys(("feb 30 8pm", "jan 32 8pm", "2027-13-01 20:00"), "no such date"),
        **dict.fromkeys(("Jan 9", "Jan 9 2027", "9 Jan 27", "next friday"), "time of day"),
        **dict.fromkeys(("dec 28 8pm", "0001-01-01 20:00"), "has passed"),
        **dict.fromkeys(("feb 9 8pm", "feb 29 8pm", "9999-12-31 24:00"), "up to a month"),
        **dict.fromkeys(("sat 16 20:00", "jan 8.30 8pm"), "can't read"),
        **dict.fromkeys(("jan 8pm", "last friday 8pm", "jan 9 8pm EST"), "can't read"),
    }.items(),
)
def test_a_start_that_could_be_misread_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


@pytest.mark.parametrize("now", ["2026-12-29 07:00", "2026-12-29 22:00"])
def test_a_bare_time_is_refused_while_both_readings_lie_on_one_day(now):
    with pytest.raises(Refusal, match=r"8:30am .* or 8:30pm"):
        read("8:30", now)


@pytest.mark.parametrize(
    ("now", "cause"), [("2027-03-27 12:00", "go forward"), ("2027-10-30 12:00", "go back")]
)
def test_a_time_that_summer_time_skips_or_repeats_is_refused(now, cause):
    with pytest.raises(Refusal, match=f"1:30am on Sunday .* clocks {cause}"):
        read("sun 1:30am", now)
    assert read("sun 2am", now).endswith("02:00")
