"""What a member may bring to a table, and what they must: the stack that they lately left with."""

from bot.club import restrictions
from bot.engine.change import Change
from bot.engine.seating import Funds, least_on_return
from bot.engine.table import Table
from bot.store import departures, ledger
from bot.store.database import Sql
from bot.text.amounts import MOST_CHIPS
from bot.text.refusal import Refusal

_RETURN_WITHIN = 3600


async def of(sql: Sql, table: Table, user: int, now: float) -> Funds:
    allowed = await restrictions.allowance(sql, table.server, user, now)
    return Funds(
        await ledger.balance(sql, ledger.bankroll(table.server, user)),
        allowed.room if allowed else MOST_CHIPS,
        await departures.stack_left(sql, _key(table, user), now - _RETURN_WITHIN),
    )


async def check(sql: Sql, before: Table, after: Table, now: float) -> None:
    """A request was made with funds that may be out of date, so its commit checks them again."""
    for payment in after.payments:
        user, chips = payment.user, payment.amount
        if chips > 0 and payment.reason in ("buy-in", "top-up", "wager", "entry"):
            await restrictions.require_room(sql, after.server, user, chips, now)
        if payment.reason == "buy-in":
            least = least_on_return(before, user, await of(sql, before, user, now))
            if chips < least:
                raise Refusal(f"You've only just left with {least:,}, so bring at least that.")


async def note(sql: Sql, change: Change) -> None:
    table, at = change.after, change.at
    for payment in table.payments:
        key = _key(table, payment.user)
        if payment.reason == "buy-in":
            await departures.brought_back(sql, key, payment.amount)
        elif payment.reason == "cash-out" and table.find(payment.user) is None:
            await departures.add(sql, key, -payment.amount, at, at - _RETURN_WITHIN)


def _key(table: Table, user: int) -> departures.Key:
    return departures.Key(table.server, user, table.stakes.small_blind, table.stakes.big_blind)
