"""What a member is told about their own chips, limits and data."""

from collections.abc import Iterator, Sequence

from bot.club.members import Movement, Worth
from bot.club.privacy import BACKUP_DAYS
from bot.club.restrictions import Allowance, Restrictions
from bot.history.data_export import Part
from bot.table.player import Player
from cogs.core.button_presses import OwnDataPress
from cogs.core.message import RED, Button, File, Message, lines, rows
from cogs.core.text import bold, signed

_REASONS = {
    "daily": "daily top-up",
    "grant": "granted by an admin",
    "take": "taken by an admin",
    "undo": "undone by an admin",
    "season": "new season",
    "forfeit": "forfeited to the house",
    "correction": "a hand put right",
    "refund": "top-up returned",
    "entry": "tournament buy-in",
}
_COMING_HOME = {"wager": "from a match", "entry": "from a tournament"}


def bankroll_message(owner: Player, worth: Worth, latest: Sequence[Movement]) -> Message:
    text = f"{bold(owner)} has **{worth.bankroll:,}** in the bankroll"
    if worth.at_tables:
        text += f" and **{worth.at_tables:,}** at tables: {sum(worth):,} in all"
    return Message(lines(f"{text}.", map(_movement_line, latest)))


def export_message(part: Part, in_server: bool, skipped: int) -> Message:
    where = "this server" if in_server else "every server"
    text = lines(
        f"Here is {'more of ' if skipped else ''}what I keep about you in {where}. Your hands show"
        " only the cards that you saw.",
        "It takes more than one file." if part.rest is not None else "",
        "-# For every server at once, use `/account export` in a DM with me." if in_server else "",
    )
    more = Button("Next file", OwnDataPress("export", part.rest)) if part.rest else None
    name = f"homegame-data-{skipped}.json" if skipped else "homegame-data.json"
    return Message(text, rows([more]), file=File(name, part.text))


def warning(in_server: bool, servers: int, bankroll: int) -> Message:
    where = "this server" if in_server else f"every server ({servers})"
    text = lines(
        f"**Delete your data in {where}?** This can't be undone.",
        "**What goes**",
        f"- Your bankroll of **{bankroll:,}**, back to the house.",
        "- Your Discord id and your names, from every hand, table and transfer.",
        "- Your history, statistics and places in the standings.",
        "- The admins' reasons about you in the club's log.",
        f"- Your DM setting{', unless you play in another server' if in_server else ''}.",
        "**What stays**",
        "- Your hands and transfers, as a nameless “Former member”, so that the books add up.",
        "- A scrambled form of your id (a keyed hash), which remembers any suspension, limit or"
        " break, your last `/daily` and today's losses. Deleting lifts none of them, and you can't"
        " win this season's crown.",
        "- Messages already posted on Discord.",
        f"- The bot's backups, for {BACKUP_DAYS} days, or longer if it is off or can't make a new"
        " one. Its owner may keep copies too.",
        "**If you come back**, you get no new starting bankroll. You have no chips until `/daily`"
        " or an admin gives you some, or a season ends with fresh bankrolls for everyone.",
    )
    delete = Button("Delete my data", OwnDataPress("delete"), RED)
    copy = Button("Get a copy first", OwnDataPress("export"))
    return Message(text, rows([Button("Keep it", OwnDataPress("keep")), delete], [copy]))


def farewell(in_server: bool, finished: bool) -> Message:
    where = "this server" if in_server else "every server"
    traces = "The last traces are still in the database, and I'll clear them within an hour."
    again = "Any command or button of mine in a server makes you a member there again."
    return Message(lines(f"Your data in {where} is deleted.", "" if finished else traces, again))


def _movement_line(movement: Movement) -> str:
    at, chips, reason = movement
    words = (chips > 0 and _COMING_HOME.get(reason)) or _REASONS.get(reason, reason)
    return f"- `{signed(chips)}` {words}, <t:{at:.0f}:R>"


def limit_lines(own: Restrictions, allowed: Allowance | None, now: float) -> Iterator[str]:
    limit = own.limit_at(now)
    if limit is None:
        yield "You have **no limit** of your own on a day's losses."
    else:
        yield f"Your limit on a day's losses is **{limit:,}**."
    if own.looser and now < own.looser[0]:
        at, later = own.looser
        change = "It ends" if later is None else f"It rises to **{later:,}**"
        yield f"{change} <t:{at:.0f}:R>, since raising a limit takes a day."
    if allowed is None:
        return
    if not allowed.own:
        yield f"The club's own cap is {allowed.cap:,}, and that is the limit that holds."
    if own.forfeit and (allowed.at_tables or allowed.lost < 0):
        yield "Your chips were forfeited, with any that are still at a table."
        return
    so_far = f"With {allowed.today} today and {allowed.at_tables:,} at tables"
    if allowed.excess:
        yield f"{so_far}, you are {allowed.excess:,} over it."
    else:
        yield f"{so_far}, you can put in {f'{allowed.room:,}' if allowed.room else 'nothing'} more."
    if allowed.lost >= allowed.cap:
        yield "You can't play for chips until the club's next day begins or the limit is lifted."
    elif allowed.excess:
        yield (
            f"You sit out of cash games until you take {allowed.excess:,} off the table, the"
            " club's next day begins or the limit is lifted."
        )
