"""Dates on the calendar, as people type them."""

import re
from datetime import date, datetime, timedelta

from dateutil import parser, rrule

from bot.text.phrases import Phrase, Refusal, any_of, phrase, quoted

_WORDS = parser.parserinfo()
_FILLERS = ("on", "the", "of", "st", "nd", "rd", "th")
_IN_NUMBERS = re.compile(r"(?:on )?(\d{1,4})[-/.](\d{1,2})(?:[-/.](\d{1,4}))?\.?", re.ASCII)
_DAY_ALONE = re.compile(r"(?:on )?(?:the )?\d\d?(?:st|nd|rd|th)", re.ASCII)
_UNLIKE = datetime(2000, 1, 1, 1), datetime(2004, 3, 2, 2)
"""dateutil fills what was not typed from a default, so two defaults show which parts those are."""
_RECENT = timedelta(days=90)
"""A date with no year that was this recent has passed, and is not next year's."""


def looks_like_date(words: str) -> bool:
    """dateutil finds a date in almost any number, so it is asked only about these."""
    if _IN_NUMBERS.fullmatch(words) or _DAY_ALONE.fullmatch(words):
        return True
    # It would take `jan 8.30` for the 8th.
    if re.search(r"\d\.\d", words):
        return False
    names = [name for name in re.findall(r"[^-0-9 ,./]+", words) if name not in _FILLERS]
    return len(names) == 1 and bool(_WORDS.month(names[0]) and re.search("[0-9]", words))


def read_date(words: str, today: date) -> date:
    """From `jan 9`, `9th of january`, `the 9th`, `2027-01-09` or `13/1`, already `tidied`."""
    text, orders = words.replace("the ", ""), [False]
    if found := _IN_NUMBERS.fullmatch(words):
        text = "/".join(filter(None, found.groups()))
        if len(found[1]) <= 2:
            orders.append(True)
    readings = sorted({day for first in orders if (day := _parsed(text, first, today))})
    if not readings:
        raise Refusal("There is no such date as {typed}.", typed=quoted(words))
    if len(readings) > 1:
        values = {"typed": quoted(words), "days": any_of(map(day_and_month, readings))}
        raise Refusal("{typed} could mean {days}. Give the month by its name.", **values)
    return readings[0]


def day_and_month(day: date) -> Phrase:
    return phrase("{date:d MMMM}", date=day)


def _parsed(text: str, day_first: bool, today: date) -> date | None:
    try:
        one, other = (
            parser.parse(text, default=default, dayfirst=day_first, ignoretz=True)
            for default in _UNLIKE
        )
    except (ValueError, OverflowError):
        return None
    if one.day != other.day or one.hour == other.hour:
        return None
    if one.year == other.year:
        return one.date()
    if one.month == other.month:
        dates = rrule.rrule(rrule.YEARLY, today - _RECENT, bymonth=one.month, bymonthday=one.day)
    else:
        dates = rrule.rrule(rrule.MONTHLY, today, bymonthday=one.day)
    return next(iter(dates)).date()
