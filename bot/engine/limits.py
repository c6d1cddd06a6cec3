"""Holds a table to its members' loss limits and forfeits, as the club has them at this moment."""

from dataclasses import replace

from bot.club import restrictions, settings
from bot.engine import wagers
from bot.engine.table import Table
from bot.engine.tournament import entries
from bot.store.database import Sql

_GOES_BACK = "{} can't play for that much today, so their {} goes back."


async def review(sql: Sql, table: Table, now: float) -> Table:
    """The ledger must hold all of the table's payments already."""
    users = sorted({seat.player.id for seat in table.people} | table.wagers.keys())
    if table.practice or table.phase == "closed" or not users:
        return table
    club = await settings.read(sql, table.server)
    held = await restrictions.of_each(sql, table.server, users)
    table = replace(table, forfeited=tuple(user for user in users if held[user].forfeit))
    for user in users:
        limited = club.loss_cap is not None or held[user].limit_at(now) is not None
        allowed = await restrictions.allowance(sql, table.server, user, now) if limited else None
        excess = allowed.lost + allowed.at_tables - allowed.cap if allowed else 0
        table = _held_back(table, user, max(0, excess))
    return table


def _held_back(table: Table, user: int, excess: int) -> Table:
    """What is staked on cards that have been dealt stays in, or a limit would be a way out."""
    seat = table.find(user)
    if seat and not (seat.in_hand or table.tournament):
        table = table.with_seat(user, excess=excess if table.betting and seat.stack else 0)
    if not (excess and table.wagers.get(user)) or table.in_hand:
        return table
    if tournament := table.tournament:
        if seat is None or tournament.hands:
            return table
        table = entries.refund(table, user).telling(_GOES_BACK.format(seat.player.name, "buy-in"))
        too_few = tournament.structure and len(table.seats) < 2
        return entries.call_off(table, "Too few are left in it.") if too_few else table
    if table.match and table.match.sheet.scores:
        return table
    table = wagers.call_off(table) if table.match else wagers.give_back(table, user)
    return table.telling(_GOES_BACK.format(seat.player.name if seat else "A player", "wager"))
