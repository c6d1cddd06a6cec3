"""The club's log in words: one entry as it is announced, and a page of them."""

from collections.abc import Mapping, Sequence

from bot.club.log import Entry
from bot.club.members import STRANGER, Name
from cogs.core.message import Button, Message, lines, rows
from cogs.core.presses import AdminPagePress
from cogs.core.text import plain

Names = Mapping[int, Name]


def announcement(entry: Entry, names: Names, *more: str) -> Message:
    number = f"-# Entry {entry.number} in the club's log" * bool(entry.number)
    return Message(lines(_told(entry, names), *more, number))


def log_page(entries: Sequence[Entry], names: Names, page: int, older: bool) -> Message:
    if not entries:
        return Message("The club's log has nothing" + (" so old." if page else " in it yet."))
    told = (f"`{entry.number}` <t:{entry.at:.0f}:R> {_told(entry, names)}" for entry in entries)
    turns = (
        Button("Newer", AdminPagePress("log", page - 1), enabled=page > 0),
        Button("Older", AdminPagePress("log", page + 1), enabled=older),
    )
    return Message(lines("**The club's log**", told), rows(turns if page or older else ()))


def report_notice(entry: Entry, names: Names) -> Message:
    """A log channel may have more readers than admins, so this does not say who reported."""
    return Message(
        lines(
            f"**Reported:** a message by {_bold(entry.user, names)}: {entry.detail}",
            f"> {plain(entry.reason)}" if entry.reason else "",
            f"-# Entry {entry.number} in `/club log`, which says who reported it",
        )
    )


def _told(entry: Entry, names: Names) -> str:
    admin, amount = _bold(entry.admin, names), entry.amount
    whom = _bold(entry.user, names) if entry.user else "every member"
    term = f"until <t:{amount}:f>" if amount else "for good"
    forfeit = f", and **{-entry.moved:,}** of their chips went to the house as a forfeit"
    deed = {
        "settings": f"changed the settings: {entry.detail}",
        "grant": f"granted **{amount:,}** to {whom}",
        "take": f"took **{amount:,}** from {whom}",
        "undo": f"undid entry {amount}, for {whom}, which moved **{abs(entry.moved):,}**",
        "void": f"made hand {amount} void",
        "cancel": f"cancelled a tournament, and **{amount:,}** went back",
        "table": entry.detail.replace("{member}", whom),
        "house rules": f"saved the house rules that new {entry.detail} tables start with",
        "stakes": plain(entry.detail),
        "suspend": f"suspended {whom} {term}{forfeit if entry.detail else ''}",
        "reinstate": f"reinstated {whom}",
        "season": f"ended season {amount}" + f" ({plain(entry.detail)})" * bool(entry.detail),
        "report": f"reported a message by {whom}: {entry.detail} ",
    }[entry.kind]
    label = "It said" if entry.kind == "report" else "Reason"
    return f"{admin} {deed}." + f" {label}: {plain(entry.reason)}" * bool(entry.reason)


def _bold(user: int, names: Names) -> str:
    """Someone who has never used the bot is known only to Discord, which shows their name."""
    name = names[user]
    if name is STRANGER and user > 0:
        return f"<@{user}>"
    return f"**{plain(name.name) or plain(name.username)}**"
