"""Where the tables of a night or a tournament are, and the host's offers to add or merge one."""

from collections.abc import Iterator

from bot.games.mixes import game_name
from bot.text.phrases import Phrase, tr
from bot.views.overview import TableSummary
from bot.views.table import TableView
from cogs.core.button_presses import TablesPress
from cogs.core.message import BLUE, Button
from cogs.core.text import channel_link


def table_name(table: TableView | TableSummary) -> str:
    """For the middle of a sentence."""
    if table.final:
        return tr("the final table")
    return tr("table {number:d}", number=table.number) if table.number else tr("the first table")


def table_label(table: TableSummary) -> str:
    """For the start of a line."""
    if table.final:
        return tr("The final table")
    return tr("Table {number:d}", number=table.number) if table.number else tr("The first table")


def thread_name(view: TableView, number: int, game: str = "") -> str:
    played = game_name(game or (view.choice.choice.key if view.choice else view.game))
    name = view.name or played
    if view.final:
        return tr("{name}, final table", name=name)
    return tr("{name}, table {number:d}", name=name, number=number)


def game_after_split(view: TableView) -> Phrase:
    """A split that keeps the game keeps its mix, or the dealer's choice."""
    if view.choice and view.splitting == view.game:
        return game_name(view.choice.choice.key)
    return game_name(view.splitting)


def where(table: TableSummary) -> str:
    return f"<#{table.channel}>" if table.channel else table_name(table)


def link_to(view: TableView, channel: int, label: str) -> Button:
    """A table whose thread is still being made is found from its lobby."""
    address = channel_link(view.server, channel or view.group.channel)
    return Button(label, address)


def own_table(view: TableView) -> TableSummary | None:
    """The viewer's, if that is another than this."""
    table = view.group.table_of(view.viewer)
    return table if table and table.id != view.id else None


def own_table_button(view: TableView) -> Button | None:
    table = own_table(view)
    return link_to(view, table.channel, tr("Go to your table")) if table else None


def offer_lines(view: TableView) -> Iterator[str]:
    group = view.group
    if group.wants_a_table and (view.waiting or view.lobby):
        yield tr("**There are enough for another table.** The host can open it below.")
    elif _may_merge(view):
        one, other = group.mergeable
        yield "-# " + tr(
            "Tables {one:d} and {other:d} would fit at one, and the host can merge them.",
            one=one,
            other=other,
        )


def offer_buttons(view: TableView) -> Iterator[Button]:
    if view.group.wants_a_table and (view.waiting or view.lobby):
        label = tr("Open another table") if view.group.tables[1:] else tr("Open a second table")
        yield Button(label, TablesPress(view.id, "add"), BLUE)
    elif _may_merge(view):
        yield Button(tr("Merge tables"), TablesPress(view.id, "merge"), BLUE)


def _may_merge(view: TableView) -> bool:
    return bool(view.group.mergeable and (view.lobby or view.number in view.group.mergeable))
