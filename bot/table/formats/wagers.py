"""The chips that players put up for a match, which the table holds in escrow."""

from bot.table.events import Escrowed
from bot.table.step import Step


def put_up(step: Step, user: int, chips: int) -> Step:
    return step.change_format(wagers={**step.table.wagers, user: chips}).pay(user, chips, "wager")


def give_back(step: Step, user: int) -> Step:
    wagers = step.table.wagers
    rest = {other: chips for other, chips in wagers.items() if other != user}
    return step.change_format(wagers=rest).pay(user, -wagers[user], "wager")


def call_off(step: Step) -> Step:
    """End any match undecided, and give every wager back."""
    table = step.table
    if table.wagered:
        step = step.emit(Escrowed({user: -chips for user, chips in table.wagers.items()}))
    for user in table.wagers:
        step = give_back(step, user)
    return step.change_format(match=None) if table.match else step
