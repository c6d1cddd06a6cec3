"""Append-only double entry. Every chip is in one account, and only the house goes negative."""

import json
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from bot.store.sql import IN_LIST, ROWS, Sql


class Account(NamedTuple):
    server: int
    kind: Literal["house", "bankroll", "seat", "escrow"]
    table_id: int = 0
    user: int = 0


def house(server: int) -> Account:
    return Account(server, "house")


def bankroll(server: int, user: int) -> Account:
    return Account(server, "bankroll", user=user)


def seat(server: int, table_id: int, user: int) -> Account:
    return Account(server, "seat", table_id, user)


def escrow(server: int, table_id: int, user: int = 0) -> Account:
    """A member's wager, or with no user, what passes from the losers to the winners."""
    return Account(server, "escrow", table_id, user)


class Transfer(NamedTuple):
    key: str
    """The caller's own. A transfer made again under it moves nothing."""
    source: Account
    target: Account
    amount: int
    reason: str


class Worth(NamedTuple):
    bankroll: int
    at_tables: int


class Movement(NamedTuple):
    at: float
    chips: int
    """Into the bankroll, or out if negative."""
    reason: str


class Overdrawn(Exception):
    def __init__(self, transfer: Transfer, balance: int) -> None:
        super().__init__(f"{transfer.source} holds {balance}, not {transfer.amount}")
        self.transfer = transfer
        self.balance = balance


class KeyReused(Exception):
    """Two different transfers were given one key."""


_IS = "server = ? AND kind = ? AND table_id = ? AND user = ?"


async def post_all(sql: Sql, transfers: Sequence[Transfer], at: float) -> None:
    """In order, so that one may spend what an earlier one brought."""
    if not transfers:
        return
    ids, held = await _open(sql, {end for one in transfers for end in (one.source, one.target)})
    query = f"SELECT key, source, target, amount FROM transfers WHERE key {IN_LIST}"
    found = await sql.rows(query, json.dumps([one.key for one in transfers]))
    made, rows = {row[0]: row[1:] for row in found}, []
    for transfer in transfers:
        key, source, target, amount, reason = transfer
        entry = ids[source], ids[target], amount
        if key in made:
            if made[key] != entry:
                raise KeyReused(key)
            continue
        if source.kind != "house" and held[source] < amount:
            raise Overdrawn(transfer, held[source])
        held[source] -= amount
        held[target] += amount
        made[key] = entry
        rows.append((*entry, key, reason, at))
    await sql.run_many(
        f"INSERT INTO transfers (source, target, amount, key, reason, at) {ROWS}", rows
    )


async def balance(sql: Sql, account: Account) -> int:
    return await sql.number(f"SELECT balance FROM accounts WHERE {_IS}", *account)


async def worth(sql: Sql, server: int, user: int) -> Worth:
    """Both parts are of one instant."""
    query = f"""SELECT (SELECT balance FROM accounts WHERE {_IS}), (
        SELECT sum(balance) FROM accounts INDEXED BY chips_at_tables
        WHERE table_id != 0 AND balance > 0 AND server = ? AND user = ?)"""
    ((held, at_tables),) = await sql.rows(query, *bankroll(server, user), server, user)
    return Worth(held or 0, at_tables or 0)


async def winnings(sql: Sql, server: int, user: int, since: float, by_deal: bool = True) -> int:
    """What a member has won from other players since a moment, or lost if negative.

    `by_deal` leaves out a hand that was dealt before then. Its number is in its transfers' keys.
    """
    one_way = (
        "SELECT coalesce(sum(amount), 0) FROM accounts a JOIN transfers ON {} = a.id"
        " WHERE server = ?1 AND user = ?2 AND at >= ?3"
        " AND reason IN ('hand', 'match', 'prize', 'correction')"
    )
    if by_deal:
        one_way += (
            " AND NOT (reason IN ('hand', 'correction') AND EXISTS (SELECT 1 FROM hands h"
            " WHERE h.server = ?1 AND h.dealt_at < ?3"
            " AND h.number = CAST(substr(key, length('hand:' || ?1 || ':') + 1) AS INTEGER)))"
        )
    query = f"SELECT ({one_way.format('target')}) - ({one_way.format('source')})"
    return await sql.number(query, server, user, since)


async def statement(sql: Sql, server: int, user: int, most: int) -> list[Movement]:
    """A bankroll's latest transfers, the newest first."""
    one_way = (
        "SELECT * FROM (SELECT at, {1}amount, reason, id FROM transfers"
        " WHERE {0} = (SELECT id FROM own) ORDER BY at DESC, id DESC LIMIT ?5)"
    )
    query = f"""WITH own AS (SELECT id FROM accounts WHERE {_IS}) {one_way.format("target", "")}
        UNION ALL {one_way.format("source", "-")} ORDER BY at DESC, id DESC LIMIT ?5"""
    return [Movement(*row[:3]) for row in await sql.rows(query, *bankroll(server, user), most)]


async def adjust(
    sql: Sql, server: int, user: int, chips: int, key: str, reason: str, at: float
) -> None:
    """Chips from the house to a bankroll, or back if negative."""
    ends = house(server), bankroll(server, user)
    if chips:
        source, target = ends if chips > 0 else ends[::-1]
        await post_all(sql, [Transfer(key, source, target, abs(chips), reason)], at)


async def accounts_at(sql: Sql, server: int, table_id: int) -> list[tuple[Account, int]]:
    """A table's accounts that hold chips."""
    query = """SELECT kind, user, balance FROM accounts
        WHERE server = ? AND kind IN ('seat', 'escrow') AND table_id = ? AND balance != 0"""
    rows = await sql.rows(query, server, table_id)
    return [(Account(server, kind, table_id, user), chips) for kind, user, chips in rows]


async def _open(
    sql: Sql, accounts: Collection[Account]
) -> tuple[dict[Account, int], dict[Account, int]]:
    """Their ids and their balances."""
    query = f"""SELECT server, kind, table_id, user, id, balance FROM ({ROWS}) CROSS JOIN accounts
        ON (server, kind, table_id, user) = (column1, column2, column3, column4)"""
    found = {Account(*row[:4]): row for row in await sql.run_many(query, accounts)}
    if new := sorted(account for account in accounts if account not in found):
        await sql.run_many(f"INSERT INTO accounts (server, kind, table_id, user) {ROWS}", new)
        return await _open(sql, accounts)
    return {a: row[4] for a, row in found.items()}, {a: row[5] for a, row in found.items()}
