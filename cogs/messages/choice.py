"""Dealer's choice: whose pick it is, its buttons, and the host's list."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.choice import POKER_GAMES
from bot.engine.view import ChoiceView, TableView
from bot.games.catalog import GAMES
from bot.text.refusal import listed
from cogs.messages.message import Button, Message, Press, Row, in_rows, lines, rows
from cogs.messages.text import bold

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
    games = [
        Button(GAMES[key].name, Press("game", view.id, topic=key), ButtonStyle.primary)
        for key in choosing.fitting
    ]
    return in_rows(games)


def list_panel(view: TableView, choosing: ChoiceView) -> Message:
    choice = choosing.choice
    games = [
        Button(
            "✓ " * (key in choice.games) + GAMES[key].name,
            Press("listed", view.id, amount=int(key not in choice.games), topic=key),
            ButtonStyle.success if key in choice.games else ButtonStyle.secondary,
        )
        for key in POKER_GAMES
    ]
    names = [GAMES[key].name for key in choice.games]
    how = (
        f"rotates through {listed(names)}"
        if choice.rotating
        else f"is the button's pick of {listed(names, 'or')}"
    )
    other = "Let the button pick" if choice.rotating else "Rotate in this order"
    mode = Button(other, Press("rotating", view.id, amount=int(not choice.rotating)))
    text = lines(
        f"**{NAME}**", f"Each orbit's game {how}.", "Tap a game to take it off, or to put it last."
    )
    return Message(text, rows(*in_rows(games), (mode, Button("Back", Press("settings", view.id)))))
