"""The chips that players put up for a match or a tournament, which the table holds in escrow."""

from collections.abc import Mapping
from dataclasses import replace

from bot.engine.table import Payment, Table
from bot.games.poker.pots import split


def put_up(table: Table, user: int, chips: int) -> Table:
    held = table.wagers.get(user, 0) + chips
    return replace(table, wagers={**table.wagers, user: held}).paying(_staked(table, user, chips))


def give_back(table: Table, user: int) -> Table:
    rest = {other: chips for other, chips in table.wagers.items() if other != user}
    return replace(table, wagers=rest).paying(_staked(table, user, -table.wagers[user]))


def call_off(table: Table) -> Table:
    """End any match, and give every wager back."""
    for user in table.wagers:
        table = give_back(table, user)
    return replace(table, match=None)


def pay_out(table: Table, users: list[int], winners: list[int]) -> tuple[Table, dict[int, int]]:
    """The winners, by place among `users`, share every wager. Returns each one's share."""
    shares = dict(split(sum(table.wagers.values()), winners))
    won = {user: shares.get(place, 0) for place, user in enumerate(users)}
    return share_out(table, won), shares


def share_out(table: Table, won: Mapping[int, int]) -> Table:
    """Each user takes home so much of all that was put up."""
    for user in sorted(won, key=lambda user: won[user] - table.wagers[user]):
        net = won[user] - table.wagers[user]
        table = table.paying(Payment(user, net, "prize" if table.tournament else "match"))
    return call_off(replace(table, wagers=won))


def _staked(table: Table, user: int, chips: int) -> Payment:
    return Payment(user, chips, "entry" if table.tournament else "wager")
