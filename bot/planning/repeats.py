"""When a repeating night next falls. Its times are the club's own, and have no zone."""

from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from dateutil import rrule

Repeat = Literal["", "weekly", "fortnightly", "monthly"]

_SHORTEST_MONTH = 28


def on_the_clock(at: float, zone: ZoneInfo) -> datetime:
    return datetime.fromtimestamp(at, zone).replace(tzinfo=None, microsecond=0, fold=0)


def instant(local: datetime, zone: ZoneInfo) -> float:
    """A time that the clocks skip comes as much later as they go forward. Of one that they show
    twice, it is the first."""
    return local.replace(tzinfo=zone).timestamp()


def next_after(repeat: Repeat, first: datetime, after: datetime) -> datetime:
    """A month that is too short for the first night's day has it on its last."""
    if repeat == "monthly":
        days = range(min(first.day, _SHORTEST_MONTH), first.day + 1)
        rule = rrule.rrule(rrule.MONTHLY, first, bymonthday=days, bysetpos=-1)
    else:
        rule = rrule.rrule(rrule.WEEKLY, first, interval=2 if repeat == "fortnightly" else 1)
    found = rule.after(after)
    assert found is not None
    return found
