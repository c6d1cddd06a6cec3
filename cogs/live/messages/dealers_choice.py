"""Dealer's choice: whose pick it is, and its buttons."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from bot.games.catalog import GAMES, variant_of
from bot.games.mixes import game_name
from bot.text.phrases import tr, tr_plural
from bot.views.table import ChoiceView, TableView
from cogs.core.button_presses import AllGamesPress, ListedGamePress, NextGamePress
from cogs.core.message import BLUE, MOST_ROWS, Button, Message, Row, in_rows
from cogs.core.text import bold

_MOST_AT_THE_TABLE = 6
"""Buttons for picking a game: two rows on a phone."""


def choice_lines(view: TableView, choosing: ChoiceView) -> Iterator[str]:
    choice, chooser, name = choosing.choice, choosing.chooser, game_name(choosing.choice.key)
    if chooser and not chooser.computer and choosing.fitting[1:]:
        yield f"**{name}:** {_picking(view, choosing, bold(chooser))}"
    elif choice.hands:
        left = tr_plural(
            "{count} more hand of this game", "{count} more hands of this game", choice.hands
        )
        yield f"-# {name} · {left}"
    elif choice.mix:
        yield f"-# {name} · " + tr("next game: {game}", game=choice.next_round.title)
    else:
        how = (
            tr("the games rotate") if choice.rotating else tr("the player on the button picks next")
        )
        yield f"-# {name} · {how}"


def _picking(view: TableView, choosing: ChoiceView, chooser: str) -> str:
    if choosing.picked:
        return tr("{name} picks {game}.", name=chooser, game=GAMES[view.game].name)
    if view.hand:
        text = tr("{name} picks the next game.", name=chooser)
    else:
        text = tr("{name} picks the first game.", name=chooser)
    if choosing.deadline:
        text += " " + tr("Time runs out {when}.", when=f"<t:{choosing.deadline:.0f}:R>")
    return text


def pick_rows(view: TableView) -> list[Row]:
    choosing = view.choice
    if not (choosing and choosing.chooser and choosing.fitting[1:]) or choosing.chooser.computer:
        return []
    if view.viewer not in (None, choosing.chooser.id):
        return []
    games, more = choosing.fitting, list[Button]()
    if len(games) > _MOST_AT_THE_TABLE:
        games, more = (
            games[: _MOST_AT_THE_TABLE - 1],
            [Button(tr("More games…"), AllGamesPress(view.id))],
        )
    return in_rows([*(_pick_button(NextGamePress, view, key) for key in games), *more])


def all_games(view: TableView, choosing: ChoiceView) -> Message:
    buttons = game_rows(choosing.fitting, partial(_pick_button, ListedGamePress, view))
    return Message(tr("**Which game for this orbit?** `/rules` teaches each one."), tuple(buttons))


def game_rows(keys: Iterable[str], button: Callable[[str], Button]) -> list[Row]:
    """A row for each group of games, so that even all of them fit one message."""
    groups: dict[str, list[Button]] = {}
    for key in keys:
        groups.setdefault(_group(key), []).append(button(key))
    return [row for group in groups.values() for row in in_rows(group, MOST_ROWS)]


def _group(key: str) -> str:
    if key not in GAMES:
        return "mixed"
    return variant_of(key).group if GAMES[key].betting else "dominoes"


def _pick_button(press: type[NextGamePress], view: TableView, key: str) -> Button:
    return Button(str(GAMES[key].name), press(view.id, key), BLUE)
