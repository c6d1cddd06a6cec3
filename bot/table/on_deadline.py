"""What a table does by itself when a deadline comes, such as a timeout or the next deal."""

from bot.frozen import replace
from bot.games.contract import Decision, Move
from bot.games.options import is_draw
from bot.games.poker.discards import best_discard
from bot.games.poker.game import CHECK_DOWN
from bot.table import deal, disputes, hosting, premoves, seats, time_bank, turns, waitlist
from bot.table.commands import Due
from bot.table.events import Cause, Notice
from bot.table.formats import wagers
from bot.table.formats.format import can_deal, format_of
from bot.table.hand import Hand
from bot.table.step import Step

TIMEOUTS_TO_SIT_OUT = 2


def carry_out(step: Step, due: Due) -> Step:
    match due.what:
        case "hand" if can_deal(step.table):
            return _next_hand(step)
        case "unseat":
            return seats.cash_out(step, due.user, "away")
        case "lapse":
            return waitlist.drop(step.notice("seat lapsed", due.user), due.user)
        case "resume":
            return step.change(phase="running").notice("pause over")
        case "no undo":
            return disputes.lapse(step)
        case "close":
            return step.change(phase="closing").notice("plays out")
        case "dealer" if step.hand:
            return turns.advance(step, step.hand.dealt_one())
    if step.hand is None or due.decision is None:
        return step
    user = step.hand.deal.players[due.decision.seat].id
    decision = due.decision
    # In a draw, marks may be only half of a choice, so a timeout stands pat whatever they are.
    if due.marked and decision.option("discard") and not is_draw(decision.options):
        throw = best_discard(step.hand.state, decision.seat, due.marked)
        decision = decision._replace(on_timeout=throw)
    if due.what != "timeout":
        return turns.play(step, due.move or _move_for(step, user, decision))
    # Someone who has marked their whole discard needs no more time to think.
    chosen = bool(due.marked) and len(due.marked) == len(decision.on_timeout.pieces)
    if not chosen and time_bank.starts_by_itself(step.table, step.hand, decision):
        return time_bank.draw(step, decision, "time bank")
    return _time_out(step, user, decision)


def abandon(step: Step, cause: Cause) -> Step:
    """One step toward closing. The cards decide what is at stake, unless the table's own state
    cannot be trusted."""
    step = step.change(dispute=None)
    table = step.table
    if cause == "fault":
        step = deal.void(step.change(phase="closing").with_log(()).notice(cause))
        return hosting.shut(step, None, keep=len(step.table.log))
    if cause == "idle":
        # Any of a match's players could have gone on with it.
        step = wagers.note_stopping(step, table.wagers)
    closing = step if table.in_tournament else step.change(phase="closing")
    if step.hand and table.in_hand:
        return turns.advance(closing, _played_out(step.hand)).notice(cause)
    return _next_hand(closing) if table.wagered else hosting.shut(step, Notice(cause))


def _next_hand(step: Step) -> Step:
    table = step.table
    step = replace(step, table=replace(table, pauses=0).with_names_apart())
    # A void hand leaves no result, so its log goes on with the next.
    if table.hand is not None or table.previous_hand is None:
        step = step.with_log(())
    step = format_of(table).deal(step)
    assert step.hand is not None
    return turns.advance(step, step.hand)


def _time_out(step: Step, user: int, decision: Decision) -> Step:
    if not turns.is_vote(decision):
        count, once = step.table.seat(user).timeouts + 1, Notice("timed out", user)
        step = step.with_log([event for event in step.table.log if event != once])
        step = step.change_seat(user, timeouts=count)
        if count < TIMEOUTS_TO_SIT_OUT:
            step = step.tell(once)
        else:
            step = step.change_seat(user, away="clock").notice("sat out", user)
    return turns.play(step, decision.on_timeout)


def _move_for(step: Step, user: int, decision: Decision) -> Move:
    """Someone who is leaving, who has decided in advance, or who is away."""
    seat = step.table.find(user)
    leaving = seat is not None and seat.leaving == "choice"
    if seat and seat.premove and not leaving:
        return premoves.move(seat.premove, decision)
    if (leaving or step.table.in_tournament) and decision.option("fold"):
        return Move(decision.seat, "fold")
    return decision.on_timeout


def _played_out(hand: Hand) -> Hand:
    while not hand.finished:
        if turn := next(iter(hand.decisions), None):
            hand = hand.after(CHECK_DOWN if turn.option("fold") else turn.on_timeout)
        else:
            hand = hand.dealt_one()
    return hand
