"""The DMs that tell a player that they have been sat out or cashed out without asking for it."""

from bot.table.events import Left, Notice
from bot.table.on_deadline import TIMEOUTS_TO_SIT_OUT
from bot.text.phrases import tr
from bot.views.table import TableView
from cogs.core.message import Button, Message, rows
from cogs.live.messages.seat_status import prompts, seat_kept_line, seat_line


def sat_out(view: TableView, link: str) -> Message | None:
    own, where = view.intent, f"<#{view.channel}>"
    if own is None or own.leaving or view.phase == "closed":
        return None
    if own.away == "clock" and own.timeouts >= TIMEOUTS_TO_SIT_OUT:
        kept = seat_kept_line(view)
        if view.tournament:
            kept = tr("Your hands are folded, and you still pay the blinds.")
        elif view.match:
            kept = tr("Your tiles are played for you until you come back.")
        why = tr("You ran out of time twice in {channel}, so you're sitting out.", channel=where)
        text = f"{why} {kept}"
    elif own.excess and own.stack:
        why = tr("You're not being dealt in at the table in {channel}.", channel=where)
        text = f"{why} {seat_line(view)}"
    else:
        return None
    return Message(text, rows((*prompts(view), Button(tr("Go to the table"), link))))


def cashed_out(view: TableView, link: str) -> Message | None:
    left = [one for one in view.log if isinstance(one, Left) and one.user == view.viewer]
    if not left or (view.own and view.phase != "closed"):
        return None
    last, where = left[-1], f"<#{view.channel}>"
    if last.how == "away":
        why = tr(
            "You were away too long, so your seat at the table in {channel} has been freed.",
            channel=where,
        )
    elif last.how == "kicked":
        why = tr("You have been taken off the table in {channel}.", channel=where)
    elif Notice("idle") in view.log:
        why = tr("Nobody was playing, so the table in {channel} has closed.", channel=where)
    else:
        return None
    if last.chips and not view.practice:
        if last.forfeit:
            went = tr("Your **{chips}** is forfeit.", chips=last.chips)
        else:
            went = tr("Your **{chips}** is back in your bankroll.", chips=last.chips)
        why = f"{why} {went}"
    return Message(why, rows([Button(tr("Go to the table"), link)]))
