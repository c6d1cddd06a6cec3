"""Running a table: starting, pausing and closing it. Admins may do all that a host may."""

from bot.table import seats
from bot.table.events import Notice
from bot.table.formats import wagers
from bot.table.player import Player
from bot.table.step import Step
from bot.text.phrases import Phrase, Refusal, phrase, sentences

_MOST_PAUSES = 3
"""In one hand, or a losing host could put it off for ever."""
_NOT_RUNNING = {"paused": phrase("paused"), "closing": phrase("closing")}


def require_host(step: Step, to: Phrase, or_stand_in: bool = False) -> None:
    """`to` finishes "Only the host can"."""
    host, stands_in = step.table.host, step.request.stands_in if or_stand_in else "never"
    if step.request.by.may_host(host) or stands_in == "now":
        return
    if host is None:
        raise Refusal("Only a member in good standing can {act}. Ask one of them.", act=to)
    cause = phrase(
        "Only the host, {host}, or an admin can {act}. Ask one of them.", host=host.name, act=to
    )
    later = phrase("If the host stays away for ten minutes, you can do it yourself.")
    raise Refusal(sentences(cause, later if stands_in == "later" else None))


def pause(step: Step) -> Step:
    table = step.table
    require_host(step, phrase("pause the game"))
    if table.phase != "running":
        now = _NOT_RUNNING.get(table.phase, phrase("waiting"))
        raise Refusal("Only a running game can be paused, and this table is {phase}.", phase=now)
    if table.in_hand and table.pauses >= _MOST_PAUSES:
        raise Refusal(
            "This hand has been paused {n} times, so it must be played out.", n=table.pauses
        )
    step = step.change(phase="paused", pauses=table.pauses + int(table.in_hand))
    step = step.notice("paused", step.user)
    if table.in_hand:
        return step.answer(
            "Paused: the clock is stopped, and no hand is dealt until anyone who is dealt in"
            " resumes. In the middle of a hand, a pause also ends by itself."
        )
    return step.answer(
        "Paused: the clock is stopped, and no hand is dealt until you resume. A table"
        " that nobody touches for a day closes and pays out."
    )


def resume(step: Step) -> Step:
    table, seat = step.table, step.table.find(step.user)
    if table.phase == "paused" and not step.request.by.may_host(table.host):
        # A host who is losing cannot sit on a paused hand or match.
        dealt_in = table.in_hand and step.hand and step.hand.deal.seat_of(step.user) is not None
        in_match = table.match and any(one.id == step.user for one in table.match.everyone)
        if (seat and dealt_in) or in_match or step.request.stands_in == "now":
            return go_on(step)
        if table.in_hand:
            raise Refusal("Only someone who is dealt in, the host or an admin can resume the game.")
    require_host(step, phrase("resume the game"))
    if table.splitting:
        step = step.change(splitting="").notice("split off", step.user)
        if table.phase != "paused":
            return step.answer("The split is off.")
    if table.phase not in ("paused", "closing"):
        raise Refusal("The game isn't paused.")
    return go_on(step)


def go_on(step: Step) -> Step:
    return step.change(phase="running").notice("resumed", step.user).answer("The game goes on.")


def close(step: Step) -> Step:
    """A wager is won or lost by play, and not by whoever can close the table."""
    table = step.table
    require_host(step, phrase("close the table"), or_stand_in=True)
    step = wagers.note_stopping(step, [step.user])
    if not table.in_hand and not table.wagered:
        return shut(step, Notice("closed", step.user)).answer("The table is closed.")
    last = phrase("this match") if table.wagered else phrase("this hand")
    if table.phase == "closing":
        raise Refusal("The table is already closing, as soon as {last} ends.", last=last)
    when = phrase("The table closes and pays out when {last} ends.", last=last)
    step = step.notice("last match" if table.wagered else "last hand", step.user)
    return step.change(phase="closing").answer(when)


def shut(step: Step, why: Notice | None, keep: int = 0) -> Step:
    """Pay everyone out. The closing message keeps so much of the latest log."""
    step = step.with_log(step.table.log[-keep:] if keep else ())
    step = wagers.call_off(wagers.note_departures(step.tell(why) if why else step))
    step = step.change(phase="closed", waiting=(), opener="", kicked=())
    step = step.change(waits_left={}, spent_banks={}, split=None, dispute=None)
    for seat in step.table.seats:
        step = seats.cash_out(step, seat.player.id)
    return step


def hand_over(step: Step, member: Player) -> Step:
    require_host(step, phrase("choose a new host"))
    seat, name = step.table.find(member.id), member.name
    if seat is None:
        raise Refusal("{name} isn't seated at this table. Choose one of its players.", name=name)
    if step.table.is_rated(step.user) and not (
        step.table.wagered or step.table.is_rated(member.id)
    ):
        # Or a friend with no rating at stake could close the table for whoever is behind.
        raise Refusal("Until your match is over, only another of its players can be the new host.")
    return step.change(host=seat.player).announce(Notice("new host", member.id))
