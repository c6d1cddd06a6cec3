"""The answer to a tap on a panel, which is shown in that panel until its player has moved on."""

from collections import defaultdict
from dataclasses import dataclass

from bot.frozen import replace
from bot.text.phrases import tr
from bot.views.table import TableView
from cogs.core.button_presses import DeclinePress, PlayHerePress
from cogs.core.message import MOST_ROWS, Button, Message, Row
from cogs.live.messages import private


def turn_key(view: TableView) -> object:
    """It changes when the viewer is dealt a hand, and when their turn begins or ends."""
    hand = private.dealt_in(view)
    return hand and (hand.number, hand.own_turn and hand.own_turn.id)


@dataclass(frozen=True, slots=True)
class _PanelAnswer:
    answer: Message
    message: int
    """The panel's."""
    tap: int
    turn_key: object


class PanelAnswers:
    def __init__(self) -> None:
        self._answers: defaultdict[int, dict[int, _PanelAnswer]] = defaultdict(dict)

    def put(self, view: TableView, message: int, tap: int, answer: Message) -> None:
        self._answers[view.id][view.viewer or 0] = _PanelAnswer(
            answer, message, tap, turn_key(view)
        )

    def dismiss(self, table_id: int, user: int, message: int, tap: int) -> None:
        """After a tap on that message, unless the tap brought an answer of its own."""
        shown = self._answers[table_id].get(user)
        if shown and shown.message == message and shown.tap < tap:
            del self._answers[table_id][user]

    def forget(self, table_id: int) -> None:
        self._answers.pop(table_id, None)

    def panel(
        self, view: TableView, message: int, link: str | None = None, by_dm: bool = True
    ) -> Message:
        """A few words join the panel's text, a question takes its buttons' place, and a menu takes
        the whole message's."""
        answers, user = self._answers[view.id], view.viewer or 0
        shown = answers.get(user)
        if shown and (shown.turn_key != turn_key(view) or view.phase == "closed"):
            del answers[user]
        elif shown and shown.message == message:
            return _with_answer(
                view, private.panel(view, link, shown.answer.text, by_dm), shown.answer
            )
        return private.panel(view, link, by_dm=by_dm)


def _with_answer(view: TableView, panel: Message, answer: Message) -> Message:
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
