"""Many members' bankrolls at once, in a few statements however many there are."""

import json
from collections.abc import Collection, Mapping

from bot.store import ledger
from bot.store.database import IN_LIST, Sql


async def balances(sql: Sql, server: int, users: Collection[int]) -> dict[int, int]:
    query = f"""SELECT user, balance FROM accounts
        WHERE server = ? AND kind = 'bankroll' AND table_id = 0 AND user {IN_LIST}"""
    return dict.fromkeys(users, 0) | dict(await sql.rows(query, server, json.dumps(list(users))))


async def with_chips_at_tables(sql: Sql, server: int) -> set[int]:
    query = """SELECT user FROM accounts INDEXED BY chips_at_tables
        WHERE table_id != 0 AND balance > 0 AND server = ?"""
    return set(await sql.column(query, server))


async def adjust(
    sql: Sql, server: int, chips: Mapping[int, int], key: str, reason: str, at: float
) -> None:
    """From the house to each member, or back if negative. Each transfer's key ends in its user."""
    house, transfers = ledger.house(server), []
    for user, amount in chips.items():
        own = ledger.bankroll(server, user)
        source, target = (house, own) if amount > 0 else (own, house)
        if amount:
            transfers.append(ledger.Transfer(f"{key}:{user}", source, target, abs(amount), reason))
    await ledger.post_all(sql, transfers, at)
