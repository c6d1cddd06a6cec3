"""The club's settings, a page of its log, the notice of a report, and what an act moved."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from bot.club.adjustments import Adjusted
from bot.club.log import Entry
from bot.club.settings import ClubSettings
from bot.text.phrases import tr, tr_plural
from cogs.common.log_messages import (
    SETTING_TITLES,
    Names,
    entry_line,
    logged_name,
    settings_in_words,
)
from cogs.core.button_presses import AdminPagePress
from cogs.core.message import Message, lines, paging, rows
from cogs.core.text import plain


def settings_message(club: ClubSettings, floor: int, *notes: str) -> Message:
    values = settings_in_words(asdict(club))
    if club.daily_floor is None:
        values[str(SETTING_TITLES["daily_floor"])] = _default_floor(club, floor)
    text = lines(
        *notes,
        tr("**The club's settings** · season {season:d}", season=club.season),
        (f"- **{title}:** {value}" for title, value in values.items()),
        "-# " + tr("To change one, give `/club settings` that option. `clear` restores a default."),
    )
    return Message(text)


def _default_floor(club: ClubSettings, floor: int) -> str:
    if not floor:
        return tr("off")
    if floor < club.starting_bankroll:
        return tr("{chips} (two default buy-ins), which `/daily` tops up to", chips=floor)
    return tr("{chips} (the starting bankroll), which `/daily` tops up to", chips=floor)


def log_page(entries: Sequence[Entry], names: Names, page: int, older: bool) -> Message:
    if not entries:
        return Message(
            tr("The club's log has nothing that far back.")
            if page
            else tr("The club's log has nothing in it yet.")
        )
    told = (f"`{one.number}` <t:{one.at:.0f}:R> {entry_line(one, names)}" for one in entries)
    turns = paging(partial(AdminPagePress, "log"), page, older)
    return Message(lines(tr("**The club's log**"), told), rows(turns if page or older else ()))


def report_notice(entry: Entry, names: Names) -> Message:
    """A log channel may have more readers than admins, so this does not say who reported."""
    text = lines(
        tr(
            "**Reported:** a message by {name}: {link}",
            name=logged_name(entry.user, names),
            link=entry.detail,
        ),
        f"> {plain(entry.reason)}" if entry.reason else "",
        "-# "
        + tr("Entry {entry:d} in `/club log`, which says who reported it", entry=entry.number),
    )
    return Message(text)


def total_moved(done: Adjusted) -> str:
    entry, chips, count = done.entry, sum(done.moved.values()), len(done.moved)
    if not count or entry.user:
        return ""
    if chips > 0:
        return tr_plural(
            "That moves {chips} to {count} bankroll.",
            "That moves {chips} to {count} bankrolls.",
            count,
            chips=chips,
        )
    if chips < 0:
        return tr_plural(
            "That moves {chips} from {count} bankroll, and nobody gives more than they have.",
            "That moves {chips} from {count} bankrolls, and nobody gives more than they have.",
            count,
            chips=-chips,
        )
    return tr_plural(
        "That moves 0 from {count} bankroll.", "That moves 0 from {count} bankrolls.", count
    )
