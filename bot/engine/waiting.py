"""The waiting list of a full table. A free seat is held for a while for whoever is first."""

from dataclasses import replace

from bot.engine import namesakes
from bot.engine.player import Player
from bot.engine.table import Answered, Table
from bot.text.refusal import Refusal

MOST_WAITING = 20


def offered(table: Table) -> tuple[Player, ...]:
    return table.waiting[: table.free_seats]


def place(table: Table, user: int) -> int | None:
    return next((at for at, player in enumerate(table.waiting) if player.id == user), None)


def may_sit(table: Table, user: int) -> bool:
    ahead = place(table, user)
    return (len(table.waiting) if ahead is None else ahead) < table.free_seats


def enlist(table: Table, player: Player) -> Answered:
    ahead = place(table, player.id)
    if ahead is None:
        if len(table.waiting) >= MOST_WAITING:
            raise Refusal("The table and its waiting list are full.")
        ahead, table = len(table.waiting), replace(table, waiting=(*table.waiting, player))
        table = namesakes.tell_apart(table)
    then = "I'll seat you when one is free" if table.practice else "I'll ping you when one is yours"
    can_split = table.capacity < table.size and not table.match
    return table, (
        f"All {table.capacity} seats are taken, so you're number {ahead + 1} on the waiting list."
        f" {then}, and /table leave takes you off."
        + (" The host can /table split you all into smaller tables." if can_split else "")
    )


def drop(table: Table, user: int) -> Table:
    return replace(table, waiting=tuple(player for player in table.waiting if player.id != user))


def lapse(table: Table, user: int) -> Table:
    name = next(player.name for player in table.waiting if player.id == user)
    return drop(table, user).telling(f"{name} didn't take the seat, and is off the waiting list.")
