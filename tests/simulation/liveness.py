"""No table is frozen, and one that owes a move or a deal will make it."""

from bot.table.formats import dealers_choice
from bot.table.formats.format import can_deal
from tests.simulation.fault import require
from tests.simulation.insides import alarm_time

LONGEST_RETRY = 300


def check_alive(session, clock):
    require(not session.frozen, "A table is frozen.", session.id)
    table = session.state.table
    crowded = len(table.seats) > table.size and not table.match
    require(not crowded, "A table with no match has more players than seats.", table)
    if session.closed or (table.lobby and session.group.tables):
        return
    at = alarm_time(session, clock)
    require(at is not None, "A table is stuck, with no alarm set.", session.id)
    wait = at - clock.steady()
    # In a slow game, the dealer has a whole turn to pick.
    pick = table.clock if dealers_choice.awaited(table) else 0
    if wait > max(LONGEST_RETRY, pick) + 1 and session.broadcast.deal_delay is not None:
        require(not owes_play(session), "A table is stuck, with a late alarm.", session.id, wait)


def owes_play(session):
    table, hand, _ = session.state
    turns = hand.decisions if hand else ()
    people = [user for turn in turns if (user := hand.deal.players[turn.seat].id) > 0]
    if table.untimed and (dealers_choice.awaited(table) or not all(map(table.absent, people))):
        return False
    return (
        table.phase != "paused"
        if table.in_hand
        else can_deal(table) or bool(table.split and not table.lobby)
    )


def progress(session):
    hand = session.state.hand
    return session.state.table.version, hand and len(hand.facts)
