"""The chips that players put up for a match, which the table holds in escrow."""

from dataclasses import replace

from bot.engine.table import Payment, Table
from bot.games.poker.pots import split


def put_up(table: Table, user: int, chips: int) -> Table:
    return replace(table, wagers={**table.wagers, user: chips}).paying(
        Payment(user, chips, "wager")
    )


def call_off(table: Table) -> Table:
    """End any match, and give every wager back."""
    for user, chips in table.wagers.items():
        table = table.paying(Payment(user, -chips, "wager"))
    return replace(table, wagers={}, match=None)


def pay_out(table: Table, users: list[int], winners: list[int]) -> tuple[Table, dict[int, int]]:
    """The winners, by place among `users`, share every wager. Returns each one's share."""
    shares = dict(split(sum(table.wagers.values()), winners))
    won = {user: shares.get(place, 0) for place, user in enumerate(users)}
    for user in sorted(users, key=won.__getitem__):
        table = table.paying(Payment(user, won[user] - table.wagers[user], "match"))
    return call_off(replace(table, wagers=won)), shares
