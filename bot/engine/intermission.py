"""What the club has to say between two hands, in the commit that ends the first."""

from contextlib import suppress

from bot.club import restrictions, self_limits
from bot.engine import funds, seating
from bot.engine.table import Seat, Table
from bot.store.database import Sql
from bot.text.refusal import Refusal

_LOW = 0.75
"""Of the usual buy-in. Topping up after every lost blind would be noise."""


async def after_hand(sql: Sql, table: Table, now: float) -> Table:
    """The hand's own payments must be in the ledger already."""
    if table.tournament or not table.betting:
        return table
    users = [seat.player.id for seat in table.people if seat.stack and not table.practice]
    for user, own in (
        await restrictions.of_each(sql, table.server, users) if users else {}
    ).items():
        if own.barred(now):
            table = seating.cash_out(table, user)
    for seat in table.people:
        if seat.tops_up and seat.stack < _LOW * table.stakes.usual_buyin and not seat.away:
            table = await _top_up(sql, table, seat, now)
    return table


async def _top_up(sql: Sql, table: Table, seat: Seat, now: float) -> Table:
    """It turns itself off when it cannot be paid for, or when losses call for a second thought."""
    server, user = table.server, seat.player.id
    with suppress(Refusal):
        if table.practice:
            return seating.top_up(table, user, None, seating.Funds(0))[0]
        if not await self_limits.concern(sql, server, user, now):
            topped, _ = seating.top_up(table, user, None, await funds.of(sql, table, user, now))
            await restrictions.require_room(
                sql, server, user, topped.seat(user).stack - seat.stack, now
            )
            return topped
    return table.with_seat(user, tops_up=False, top_up_failed=True)
