"""The waiting list of a full table. A free seat is held for a while for whoever is first."""

from bot.frozen import replace
from bot.table.player import Player
from bot.table.state import Table
from bot.table.step import Step
from bot.text.phrases import Refusal, phrase, sentences

MOST_WAITING = 20


def offered(table: Table) -> tuple[Player, ...]:
    return table.waiting[: table.free_seats]


def place(table: Table, user: int) -> int | None:
    return next((at for at, player in enumerate(table.waiting) if player.id == user), None)


def must_wait(table: Table, user: int) -> bool:
    offers = (player.id for player in offered(table))
    return not (table.find(user) or user in offers or len(table.waiting) < table.free_seats)


def enlist(step: Step) -> Step:
    table, ahead = step.table, place(step.table, step.user)
    if ahead is None:
        if len(table.waiting) >= MOST_WAITING:
            raise Refusal("The table and its waiting list are full.")
        ahead, step = len(table.waiting), add(step, step.request.by.player)
    figures = {"n": table.capacity, "at": ahead + 1}
    full = phrase("All {n} seats are taken, so you're number {at} on the waiting list.", **figures)
    then = phrase("I'll ping you when one is yours.")
    if table.practice:
        then = phrase("I'll seat you when one is free.")
    if join := step.request.joins.get(step.user):
        buys = phrase(
            "If another table opens within two minutes, I'll buy you in there for {chips}.",
            chips=join.chips,
        )
        then = sentences(then, buys)
    split = phrase("The host can seat everyone at smaller tables, with /table split.")
    can_split = table.capacity < table.size and not (table.match or table.planned or table.number)
    return step.answer(sentences(full, then, split if can_split else None))


def add(step: Step, player: Player) -> Step:
    table = replace(step.table, waiting=(*step.table.waiting, player))
    return replace(step, table=table.with_names_apart())


def drop(step: Step, user: int) -> Step:
    return step.change(waiting=tuple(one for one in step.table.waiting if one.id != user))
