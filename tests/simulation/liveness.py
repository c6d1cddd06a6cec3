"""No table is frozen, and one that owes a move or a deal will make it."""

from bot.engine import formats
from tests.simulation.fault import require
from tests.simulation.insides import alarm_time, hand_of, is_frozen, is_shown

LONGEST_RETRY = 300


def check_alive(session, clock):
    require(not is_frozen(session), "A table is frozen.", session.id)
    if session.closed:
        return
    at = alarm_time(session, clock)
    require(at is not None, "A table is stuck, with no alarm set.", session.id)
    wait = at - clock.now()
    if wait > LONGEST_RETRY + 1 and is_shown(session):
        require(not owes_play(session), "A table is stuck, with a late alarm.", session.id, wait)


def owes_play(session):
    table = session.table
    return table.phase != "paused" if table.in_hand else formats.can_deal(table)


def progress(session):
    hand = hand_of(session)
    return session.table.version, hand and len(hand.facts)
