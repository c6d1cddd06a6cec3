"""A planned night, and how it goes from one stage to the next. It is handed the time."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from bot.frozen import replace
from bot.games.house_rules import Rules
from bot.planning.repeats import Repeat, instant, next_after, on_the_clock
from bot.stored import stored
from bot.tournament.options import Options

REMINDERS = (86400, 900)
"""Seconds before the night."""
LATEST_OPENING = 3600
REGISTRATION = 600
"""From a tournament's opening to its first hand."""
MOST_EMPTY = 3

Kind = Literal["cash", "tournament"]
Answer = Literal["in", "maybe", "out"]
Ending = Literal["open", "missed", "failed", "cancelled", "deserted"]
Notice = Literal["", "reminder", "moved", Ending]
Cause = Literal["", "no host", "channel", "permissions", "thread", "too many tables", "options"]


@stored("planned game")
class PlannedGame:
    """What the host has chosen. Whatever they left out is the club's own when the night opens."""

    key: str
    kind: Kind = "cash"
    stakes: str | None = None
    seats: int | None = None
    clock: int | None = None
    rules: Rules = field(default_factory=dict)
    options: Options = field(default_factory=Options)


@stored("planned night's posts")
class Posts:
    """What Discord has of a night."""

    card: int = 0
    event: int = 0
    event_digest: str = ""
    """Of what the event was last told."""


@stored("planned night's opening")
class Opening:
    """It is saved before the table is opened, so that after a crash the table can be found."""

    channel: int
    after_table: int
    at: float
    stand_in: bool = False
    """Someone other than the night's host has the table."""
    adjusted: bool = False
    """The stakes that were planned are gone, or no longer fit the options."""
    table: int = 0


@stored("planned night")
class PlannedNight:
    game: PlannedGame
    at: float
    first: str
    """On the club's clock, in ISO form: the time that a repeat counts from."""
    slot: str
    """Likewise, where the repeat put this night, even if it has been moved since."""
    repeat: Repeat = ""
    role: int = 0
    number: int = 1
    revision: int = 0
    empty: int = 0
    """The nights in a row, before this one, that nobody came to."""
    stage: Literal["planned", "opening", Ending] = "planned"
    cause: Cause = ""
    reminded: int = 0
    """How many of the reminders are behind it."""
    notice: Notice = ""
    """What its channel has yet to be told."""
    notice_tried: float | None = None
    card_tried: float | None = None
    """Each is saved before the first try to post, which a crash may leave in doubt."""
    posts: Posts = field(default_factory=Posts)
    opening: Opening | None = None

    @property
    def due(self) -> float:
        """When there is next something to do."""
        if self.stage != "planned" or self.notice:
            return 0
        return self.at - (*REMINDERS, 0)[self.reminded]


@dataclass(frozen=True, slots=True)
class Plan:
    """A night with what is kept beside it, where a member's deletion can reach it."""

    id: int
    server: int
    channel: int
    host: int
    """Negative once they have deleted their data."""
    name: str
    """A member's own text."""
    night: PlannedNight
    version: int = 1
    shown: int = 0


def new_night(
    game: PlannedGame, at: float, repeat: Repeat, role: int, zone: ZoneInfo, now: float
) -> PlannedNight:
    local = on_the_clock(at, zone).isoformat()
    return PlannedNight(game, int(at), local, local, repeat, role, reminded=reminders_past(at, now))


def reminders_past(at: float, now: float) -> int:
    return sum(now >= at - ahead for ahead in REMINDERS)


def telling(night: PlannedNight, notice: Notice) -> PlannedNight:
    """It takes the place of any older news that could not be posted."""
    return replace(night, notice=notice, notice_tried=None)


def reminding(night: PlannedNight, now: float) -> PlannedNight:
    """Two reminders that have both come due go as one."""
    return telling(replace(night, reminded=reminders_past(night.at, now)), "reminder")


def moved(night: PlannedNight, at: float, now: float) -> PlannedNight:
    if int(at) == night.at:
        return night
    return telling(replace(night, at=int(at), reminded=reminders_past(at, now)), "moved")


def counting_from_now_on(night: PlannedNight, zone: ZoneInfo) -> PlannedNight:
    """Later nights keep this one's day and hour."""
    local = on_the_clock(night.at, zone).isoformat()
    return replace(night, first=local, slot=local)


def ended(night: PlannedNight, ending: Ending, cause: Cause = "") -> PlannedNight:
    return telling(replace(night, stage=ending, cause=cause), ending)


def following(night: PlannedNight, came: bool, zone: ZoneInfo, now: float) -> PlannedNight:
    """The next night of a repeat, or this one as its last. One that was cancelled, or that the bot
    missed, says nothing of whether people would have come."""
    empty = 0 if came else night.empty + (night.stage in ("open", "failed"))
    if empty >= MOST_EMPTY:
        return ended(replace(night, repeat=""), "deserted")
    past = on_the_clock(max(night.at, now - LATEST_OPENING), zone)
    after = max(past, datetime.fromisoformat(night.slot))
    slot = next_after(night.repeat, datetime.fromisoformat(night.first), after)
    at = instant(slot, zone)
    return PlannedNight(
        *(night.game, at, night.first, slot.isoformat(), night.repeat, night.role),
        number=night.number + 1,
        empty=empty,
        reminded=reminders_past(at, now),
    )
