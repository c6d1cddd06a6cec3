"""A night as an iCalendar file."""

from datetime import UTC, datetime

from icalendar import Calendar, Event

from bot.history.past_tables import TableSetup
from bot.planning.night import Plan
from cogs.core.message import File
from cogs.core.text import channel_link
from cogs.night import wording


def calendar_file(plan: Plan, setup: TableSetup | None) -> File:
    """Of this night alone, since each night of a repeat can be moved or cancelled. After a change
    it has the same id and a higher sequence, so a calendar updates the entry that it has."""
    night, event = plan.night, Event()
    channel = channel_link(plan.server, plan.channel)
    event.add("uid", f"{plan.server}-{plan.id}-{night.number}@homegame")
    event.add("sequence", night.revision)
    # A plan's id is the millisecond at which it was made.
    event.add("dtstamp", _utc(plan.id // 1000))
    event.add("dtstart", _utc(night.at))
    event.add("dtend", _utc(wording.ends_at(plan, setup)))
    event.add("summary", wording.bare_title(plan))
    if setup:
        event.add("description", wording.game_line(setup))
    event.add("location", channel)
    event.add("url", channel)
    calendar = Calendar()
    calendar.add("prodid", "-//Homegame//Planned nights//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return File("night.ics", calendar.to_ical().decode())


def _utc(at: float) -> datetime:
    return datetime.fromtimestamp(int(at), UTC)
