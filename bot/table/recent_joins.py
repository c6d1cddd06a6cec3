"""At a planned cash night, a Join that had to wait still buys in if a table opens soon after.

Joins are kept only in memory, so after a restart those who waited tap Buy in.
"""

from collections.abc import Mapping
from contextlib import suppress

from bot.table import buy_ins
from bot.table.commands import Join
from bot.table.formats.state import CashTable
from bot.table.state import Table
from bot.table.step import RecentJoin, Request
from bot.text.phrases import Refusal

_STANDS_FOR = 120
"""Seconds, after which the member may no longer be looking."""


def standing(joins: Mapping[int, RecentJoin], now: float) -> dict[int, RecentJoin]:
    return {user: join for user, join in joins.items() if 0 <= now - join.at <= _STANDS_FOR}


def including(request: Request, table: Table, join: Join, now: float) -> dict[int, RecentJoin]:
    """It replaces the member's earlier Join, even if it could buy nothing itself."""
    user = request.by.player.id
    joins = {other: one for other, one in request.joins.items() if other != user}
    if table.planned and isinstance(table.format, CashTable):
        with suppress(Refusal):
            chips = buy_ins.first_chips(table, join.buyin, request.funds)
            if chips <= min(request.funds.allowed, table.stakes.max_buyin):
                joins[user] = RecentJoin(now, table.stakes, chips)
    return joins


def chips_for(request: Request, table: Table, user: int) -> int:
    """0 if they must be asked."""
    join = request.joins.get(user)
    return join.chips if join and table.betting and join.stakes == table.stakes else 0
