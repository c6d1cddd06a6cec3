"""What the club does to a table, over its host's head."""

from dataclasses import replace

from bot.club.log import Entry
from bot.engine import hosting, seating, waiting
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.engine.tournament import entries
from bot.text.refusal import Refusal


def void(table: Table, at: float, admin: Player, reason: str) -> tuple[Table, Entry]:
    if not table.in_hand:
        raise Refusal("No hand is being played here, and one that is over can't be made void.")
    match = table.match
    playing = [*match.players, *match.substitutes.values()] if match else []
    playing += [seat.player for seat in table.seats if seat.in_hand]
    if any(player.id == admin.id for player in playing):
        raise Refusal("You're dealt into this hand, so another admin must void it.")
    entry = Entry("void", admin.id, at, reason, amount=table.hand or 0)
    return seating.void(table, f"{admin.name} stops the hand."), entry


def bar(table: Table, user: int) -> Answered:
    """Unseat a member. The hand that they are in is still theirs to play, so that barring someone
    wins nobody a pot. A match then goes on as if they had left it."""
    table, seat = waiting.drop(table, user), table.find(user)
    if seat and seat.in_hand:
        table = table.with_seat(user, leaving="barred")
    elif seat:
        table = seating.cash_out(table, user)
    return depose(table, user), ""


def close_unstarted(table: Table, host: int) -> Answered:
    """A suspended host's table, which would otherwise hold its channel."""
    if table.phase != "waiting" or table.host is None or table.host.id != host:
        return table, ""
    why = "Its host is suspended."
    if table.tournament:
        return entries.call_off(table, why), ""
    return hosting.shut(table, why), ""


def depose(table: Table, user: int) -> Table:
    if table.host is None or table.host.id != user:
        return table
    others = (seat.player for seat in table.people if not seat.leaving and seat.player.id != user)
    table = replace(table, host=next(others, None))
    return table.telling(f"{table.host.name} is now the host.") if table.host else table
