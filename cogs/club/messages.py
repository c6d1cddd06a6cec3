"""The club's settings, a page of its log, the notice of a report, and what an act moved."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from bot.club.adjustments import Adjusted
from bot.club.log import Entry
from bot.club.settings import ClubSettings
from cogs.common.log_messages import Names, entry_line, logged_name, settings_in_words
from cogs.core.button_presses import AdminPagePress
from cogs.core.message import Message, lines, paging, rows
from cogs.core.text import counted, plain


def settings_message(club: ClubSettings, floor: int, *notes: str) -> Message:
    values = settings_in_words(asdict(club))
    if club.daily_floor is None:
        why = "two default buy-ins" if floor < club.starting_bankroll else "the starting bankroll"
        values["Daily floor"] = f"{floor:,} ({why}), which `/daily` tops up to" if floor else "off"
    text = lines(
        *notes,
        f"**The club's settings** · season {club.season}",
        (f"- **{title}:** {value}" for title, value in values.items()),
        "-# To change one, give `/club settings` that option. `clear` restores a default.",
    )
    return Message(text)


def log_page(entries: Sequence[Entry], names: Names, page: int, older: bool) -> Message:
    if not entries:
        return Message(
            "The club's log has nothing" + (" that far back." if page else " in it yet.")
        )
    told = (f"`{one.number}` <t:{one.at:.0f}:R> {entry_line(one, names)}" for one in entries)
    turns = paging(partial(AdminPagePress, "log"), page, older)
    return Message(lines("**The club's log**", told), rows(turns if page or older else ()))


def report_notice(entry: Entry, names: Names) -> Message:
    """A log channel may have more readers than admins, so this does not say who reported."""
    text = lines(
        f"**Reported:** a message by {logged_name(entry.user, names)}: {entry.detail}",
        f"> {plain(entry.reason)}" if entry.reason else "",
        f"-# Entry {entry.number} in `/club log`, which says who reported it",
    )
    return Message(text)


def total_moved(done: Adjusted) -> str:
    entry, chips, count = done.entry, sum(done.moved.values()), len(done.moved)
    if not count or entry.user:
        return ""
    way = "to" if chips > 0 else "from"
    short = ", and nobody gives more than they have" if chips < 0 else ""
    return f"That moves {abs(chips):,} {way} {counted(count, 'bankroll')}{short}."
