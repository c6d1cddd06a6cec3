"""What the club does to a table, over its host's head."""

from dataclasses import replace

from bot.engine import seating, waiting
from bot.engine.hand import Hand
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.games.refusal import Refusal


def void(table: Table, hand: Hand | None, admin: Player) -> Table:
    if hand is None or hand.finished:
        raise Refusal("No hand is being played here. For one that is over, use grant and take.")
    owners = table.match.players if table.match else ()
    if any(player.id == admin.id for player in (*hand.deal.players, *owners)):
        raise Refusal("You're dealt into this hand, so another admin must void it.")
    return seating.void(table, f"{admin.name} stops the hand.")


def bar(table: Table, user: int) -> Answered:
    """Unseat a member. The hand that they are in is still theirs to play, so that barring someone
    wins nobody a pot. A match then goes on as if they had left it."""
    table, seat = waiting.drop(table, user), table.find(user)
    if seat and seat.in_hand:
        table = table.with_seat(user, leaving="barred")
    elif seat:
        table = seating.cash_out(table, user)
    if table.host and table.host.id == user:
        heir = next((other.player for other in table.people if not other.leaving), None)
        table = replace(table, host=heir)
        table = table.telling(f"{heir.name} is now the host.") if heir else table
    return table, ""
