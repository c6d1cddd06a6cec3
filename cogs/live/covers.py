"""The answer to a tap on a panel, which is shown in that panel until its player has moved on."""

from collections import defaultdict
from dataclasses import dataclass

from bot.frozen import replace
from bot.text.phrases import tr
from bot.views.table import TableView
from cogs.core.button_presses import DeclinePress, PlayHerePress
from cogs.core.message import MOST_ROWS, Button, Message, Row
from cogs.live.messages import private


def stage(view: TableView) -> object:
    """It changes when the viewer is dealt a hand, and when their turn begins or ends."""
    hand = private.dealt_in(view)
    return hand and (hand.number, hand.own_turn and hand.own_turn.id)


@dataclass(frozen=True, slots=True)
class _Cover:
    answer: Message
    message: int
    """The panel's."""
    tap: int
    stage: object


class Covers:
    def __init__(self) -> None:
        self._covers: defaultdict[int, dict[int, _Cover]] = defaultdict(dict)

    def put(self, view: TableView, message: int, tap: int, answer: Message) -> None:
        self._covers[view.id][view.viewer or 0] = _Cover(answer, message, tap, stage(view))

    def lift(self, table_id: int, user: int, message: int, tap: int) -> None:
        """After a tap on that message, unless the tap brought a cover of its own."""
        cover = self._covers[table_id].get(user)
        if cover and cover.message == message and cover.tap < tap:
            del self._covers[table_id][user]

    def forget(self, table_id: int) -> None:
        self._covers.pop(table_id, None)

    def panel(
        self, view: TableView, message: int, link: str | None = None, by_dm: bool = True
    ) -> Message:
        """A few words join the panel's text, a question takes its buttons' place, and a menu takes
        the whole message's."""
        covers, user = self._covers[view.id], view.viewer or 0
        cover = covers.get(user)
        if cover and (cover.stage != stage(view) or view.phase == "closed"):
            del covers[user]
        elif cover and cover.message == message:
            return _covered(view, private.panel(view, link, cover.answer.text, by_dm), cover.answer)
        return private.panel(view, link, by_dm=by_dm)


def _covered(view: TableView, panel: Message, answer: Message) -> Message:
    back, offered = PlayHerePress(view.id), _presses(answer)
    if offered <= _presses(panel) and not answer.menu:
        return panel
    if DeclinePress() in offered:
        # No goes first, so that a second tap on the button that asked is not a yes.
        ordered = (sorted(row, key=lambda one: one.press != DeclinePress()) for row in answer.rows)
        buttons = tuple(
            tuple(one._replace(press=back) if one.press == DeclinePress() else one for one in row)
            for row in ordered
        )
        return replace(panel, rows=buttons)
    return replace(answer, rows=_with(answer.rows, Button(tr("Back to the game"), back)))


def _presses(message: Message) -> set[object]:
    return {button.press for row in message.rows for button in row}


def _with(rows: tuple[Row, ...], button: Button) -> tuple[Row, ...]:
    if len(rows) < MOST_ROWS:
        return (*rows, (button,))
    return (*rows[:-1], (*rows[-1], button)) if len(rows[-1]) < MOST_ROWS else rows
