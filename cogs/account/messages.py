"""What a member is told about their own chips, limits and data."""

from collections.abc import Iterator, Sequence

from bot.club.members import Movement, Worth
from bot.club.privacy import BACKUP_DAYS
from bot.club.restrictions import Allowance, Restrictions
from bot.history.data_export import Part
from bot.table.player import Player
from bot.text.phrases import phrase, tr, tr_plural
from cogs.core.button_presses import OwnDataPress
from cogs.core.message import RED, Button, File, Message, lines, rows
from cogs.core.text import bold, signed

_REASONS = {
    "daily": phrase("daily top-up"),
    "grant": phrase("granted by an admin"),
    "take": phrase("taken by an admin"),
    "undo": phrase("undone by an admin"),
    "season": phrase("new season"),
    "forfeit": phrase("forfeited to the house"),
    "correction": phrase("a hand put right"),
    "refund": phrase("top-up returned"),
    "entry": phrase("tournament buy-in"),
    "starting bankroll": phrase("starting bankroll"),
    "buy-in": phrase("buy-in"),
    "top-up": phrase("top-up"),
    "cash-out": phrase("cash-out"),
    "wager": phrase("wager"),
}
_COMING_HOME = {"wager": phrase("from a match"), "entry": phrase("from a tournament")}


def bankroll_message(owner: Player, worth: Worth, latest: Sequence[Movement]) -> Message:
    if worth.at_tables:
        text = tr(
            "{name} has **{bankroll}** in the bankroll and **{at_tables}** at tables: {total} in"
            " all.",
            name=bold(owner),
            bankroll=worth.bankroll,
            at_tables=worth.at_tables,
            total=sum(worth),
        )
    else:
        text = tr("{name} has **{chips}** in the bankroll.", name=bold(owner), chips=worth.bankroll)
    return Message(lines(text, map(_movement_line, latest)))


def export_message(part: Part, in_server: bool, skipped: int) -> Message:
    seen = tr("Your hands show only the cards that you saw.")
    everywhere = tr("For every server at once, use `/account export` in a DM with me.")
    text = lines(
        f"{_export_heading(in_server, skipped)} {seen}",
        tr("It takes more than one file.") if part.rest is not None else "",
        f"-# {everywhere}" if in_server else "",
    )
    more = Button(tr("Next file"), OwnDataPress("export", part.rest)) if part.rest else None
    name = f"homegame-data-{skipped}.json" if skipped else "homegame-data.json"
    return Message(text, rows([more]), file=File(name, part.text))


def _export_heading(in_server: bool, skipped: int) -> str:
    if in_server and skipped:
        return tr("Here is more of what I keep about you in this server.")
    if in_server:
        return tr("Here is what I keep about you in this server.")
    if skipped:
        return tr("Here is more of what I keep about you in every server.")
    return tr("Here is what I keep about you in every server.")


def warning(in_server: bool, servers: int, bankroll: int) -> Message:
    if in_server:
        question = tr("**Delete your data in this server?** This can't be undone.")
        dms = tr("Your DM setting, unless you play in another server.")
    else:
        question = tr(
            "**Delete your data in every server ({servers:d})?** This can't be undone.",
            servers=servers,
        )
        dms = tr("Your DM setting.")
    goes = (
        tr("Your bankroll of **{chips}**, back to the house.", chips=bankroll),
        tr("Your Discord id and your names, from every hand, table and transfer."),
        tr("Your history, statistics and places in the standings."),
        tr("The admins' reasons about you in the club's log."),
        dms,
    )
    stays = (
        tr("Your hands and transfers, as a nameless “Former member”, so that the books add up."),
        tr(
            "A scrambled form of your id (a keyed hash), which remembers any suspension, limit or"
            " break, your last `/daily` and today's losses. Deleting lifts none of them, and you"
            " can't win this season's crown."
        ),
        tr("Messages already posted on Discord."),
        tr_plural(
            "The bot's backups, for {count} day, or longer if it is off or can't make a new one."
            " Its owner may keep copies too.",
            "The bot's backups, for {count} days, or longer if it is off or can't make a new one."
            " Its owner may keep copies too.",
            BACKUP_DAYS,
        ),
    )
    text = lines(
        question,
        tr("**What goes**"),
        (f"- {one}" for one in goes),
        tr("**What stays**"),
        (f"- {one}" for one in stays),
        tr(
            "**If you come back**, you get no new starting bankroll. You have no chips until"
            " `/daily` or an admin gives you some, or a season ends with fresh bankrolls for"
            " everyone."
        ),
    )
    delete = Button(tr("Delete my data"), OwnDataPress("delete"), RED)
    copy = Button(tr("Get a copy first"), OwnDataPress("export"))
    return Message(text, rows([Button(tr("Keep it"), OwnDataPress("keep")), delete], [copy]))


def farewell(in_server: bool, finished: bool) -> Message:
    deleted = (
        tr("Your data in this server is deleted.")
        if in_server
        else tr("Your data in every server is deleted.")
    )
    traces = tr("The last traces are still in the database, and I'll clear them within an hour.")
    again = tr("Any command or button of mine in a server makes you a member there again.")
    return Message(lines(deleted, "" if finished else traces, again))


def _movement_line(movement: Movement) -> str:
    at, chips, reason = movement
    words = (_COMING_HOME.get(reason) if chips > 0 else None) or _REASONS.get(reason) or reason
    return f"- `{signed(chips)}` {words}, <t:{at:.0f}:R>"


def limit_lines(own: Restrictions, allowed: Allowance | None, now: float) -> Iterator[str]:
    limit = own.limit_at(now)
    if limit is None:
        yield tr("You have **no limit** of your own on a day's losses.")
    else:
        yield tr("Your limit on a day's losses is **{chips}**.", chips=limit)
    if own.looser and now < own.looser[0]:
        at, later = own.looser
        when = f"<t:{at:.0f}:R>"
        if later is None:
            yield tr("It ends {when}, since raising a limit takes a day.", when=when)
        else:
            yield tr(
                "It rises to **{chips}** {when}, since raising a limit takes a day.",
                chips=later,
                when=when,
            )
    if allowed is None:
        return
    if not allowed.own:
        yield tr(
            "The club's own cap is {chips}, and that is the limit that holds.", chips=allowed.cap
        )
    if own.forfeit and (allowed.at_tables or allowed.lost < 0):
        yield tr("Your chips were forfeited, with any that are still at a table.")
        return
    yield _room_line(allowed)
    if allowed.lost >= allowed.cap:
        yield tr(
            "You can't play for chips until the club's next day begins or the limit is lifted."
        )
    elif allowed.excess:
        yield tr(
            "You sit out of cash games until you take {chips} off the table, the club's next day"
            " begins or the limit is lifted.",
            chips=allowed.excess,
        )


def _room_line(allowed: Allowance) -> str:
    so_far = {"result": allowed.today, "at_tables": allowed.at_tables}
    if allowed.excess:
        return tr(
            "With {result} today and {at_tables} at tables, you are {chips} over it.",
            chips=allowed.excess,
            **so_far,
        )
    if allowed.room:
        return tr(
            "With {result} today and {at_tables} at tables, you can put in {chips} more.",
            chips=allowed.room,
            **so_far,
        )
    return tr(
        "With {result} today and {at_tables} at tables, you can put in nothing more.", **so_far
    )
