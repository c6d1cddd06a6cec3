"""Dealer's choice: whose pick it is, and its buttons."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.views.table import ChoiceView, TableView
from cogs.core.button_presses import NextGamePress
from cogs.core.message import BLUE, Button, Row, in_rows
from cogs.core.text import bold

NAME = "Dealer's choice"
ABOUT = (
    "Each orbit, the player on the button picks the poker game from those that seat everyone. With"
    " no pick in time, the game stays. The host can shorten the list, or have it rotate, in"
    " `/table settings`. Stacks, stakes and house rules carry over. `/rules game` explains each."
)


def choice_lines(view: TableView, choosing: ChoiceView) -> Iterator[str]:
    choice, chooser = choosing.choice, choosing.chooser
    if chooser and not chooser.computer and choosing.fitting[1:]:
        clock = f" Time runs out <t:{choosing.deadline:.0f}:R>." if choosing.deadline else ""
        which = "next" if view.hand else "first"
        what = f"{GAMES[view.game].name}." if choosing.picked else f"the {which} game.{clock}"
        yield f"**{NAME}:** {bold(chooser)} picks {what}"
    elif choice.hands:
        yield f"-# {NAME} · {choice.hands} more hand{'s' * (choice.hands > 1)} in this orbit"
    else:
        yield f"-# {NAME} · " + ("the games rotate" if choice.rotating else "the button picks next")


def pick_rows(view: TableView) -> list[Row]:
    choosing = view.choice
    if not (choosing and choosing.chooser and choosing.fitting[1:]) or choosing.chooser.computer:
        return []
    if view.viewer not in (None, choosing.chooser.id):
        return []
    games = {key: str(GAMES[key].name) for key in choosing.fitting}
    return in_rows([Button(name, NextGamePress(view.id, key), BLUE) for key, name in games.items()])
