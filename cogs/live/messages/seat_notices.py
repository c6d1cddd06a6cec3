"""The DMs that tell a player that they have been sat out or cashed out without asking for it."""

from bot.table.events import Left, Notice
from bot.table.on_deadline import TIMEOUTS_TO_SIT_OUT
from bot.table.wait_lengths import SIT_OUT_WAIT, seat_kept
from bot.text.durations import duration
from bot.views.table import TableView
from cogs.core.message import Button, Message, rows
from cogs.live.messages.seat_status import prompts, seat_line


def sat_out(view: TableView, link: str) -> Message | None:
    own, where = view.intent, f"<#{view.channel}>"
    if own is None or own.leaving or view.phase == "closed":
        return None
    if own.away == "clock" and own.timeouts >= TIMEOUTS_TO_SIT_OUT:
        kept = f"Your seat is kept for {duration(seat_kept(SIT_OUT_WAIT, view.clock))}."
        if view.tournament:
            kept = "Your hands are folded, and you still pay the blinds."
        elif view.match:
            kept = "Your tiles are played for you until you come back."
        text = f"You ran out of time twice in {where}, so you're sitting out. {kept}"
    elif own.excess and own.stack:
        text = f"You're not being dealt in at the table in {where}. {seat_line(view)}"
    else:
        return None
    return Message(text, rows((*prompts(view), Button("Go to the table", link))))


def cashed_out(view: TableView, link: str) -> Message | None:
    left = [one for one in view.log if isinstance(one, Left) and one.user == view.viewer]
    if not left or (view.own and view.phase != "closed"):
        return None
    last, where = left[-1], f"the table in <#{view.channel}>"
    if last.how == "away":
        why = f"You were away too long, so your seat at {where} has been freed."
    elif last.how == "kicked":
        why = f"You have been taken off {where}."
    elif Notice("idle") in view.log:
        why = f"Nobody was playing, so {where} has closed."
    else:
        return None
    if last.chips and not view.practice:
        went = "is forfeit" if last.forfeit else "is back in your bankroll"
        why = f"{why} Your **{last.chips:,}** {went}."
    return Message(why, rows([Button("Go to the table", link)]))
