"""Dealer's choice: whose pick it is, and its buttons."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.views.table import ChoiceView, TableView
from cogs.core.button_presses import NextGamePress
from cogs.core.message import BLUE, Button, Row, in_rows
from cogs.core.text import bold, counted

NAME = "Dealer's choice"


def choice_lines(view: TableView, choosing: ChoiceView) -> Iterator[str]:
    choice, chooser = choosing.choice, choosing.chooser
    if chooser and not chooser.computer and choosing.fitting[1:]:
        clock = f" Time runs out <t:{choosing.deadline:.0f}:R>." if choosing.deadline else ""
        which = "next" if view.hand else "first"
        what = f"{GAMES[view.game].name}." if choosing.picked else f"the {which} game.{clock}"
        yield f"**{NAME}:** {bold(chooser)} picks {what}"
    elif choice.hands:
        yield f"-# {NAME} · {counted(choice.hands, 'more hand')} of this game"
    else:
        how = "the games rotate" if choice.rotating else "the player on the button picks next"
        yield f"-# {NAME} · {how}"


def pick_rows(view: TableView) -> list[Row]:
    choosing = view.choice
    if not (choosing and choosing.chooser and choosing.fitting[1:]) or choosing.chooser.computer:
        return []
    if view.viewer not in (None, choosing.chooser.id):
        return []
    games = {key: str(GAMES[key].name) for key in choosing.fitting}
    return in_rows([Button(name, NextGamePress(view.id, key), BLUE) for key, name in games.items()])
