"""Clears away the private answers to taps at a table, so that none piles up or goes stale."""

from collections import defaultdict
from typing import NamedTuple

from bot.views.table import TableView
from cogs.core.message import Message
from cogs.core.tokens import Token, discard
from cogs.live.panel_answers import turn_key


class _Answer(NamedTuple):
    token: Token
    has_buttons: bool
    turn_key: object


class PrivateAnswers:
    """A member's answer goes when their next one comes. A menu or a question also goes when they
    are dealt a hand, and when their turn begins or ends."""

    def __init__(self) -> None:
        self._latest: defaultdict[int, dict[int, _Answer]] = defaultdict(dict)

    async def given(self, view: TableView, token: Token, answer: Message) -> None:
        answers, user = self._latest[view.id], token.interaction.user.id
        old, answers[user] = answers.get(user), _Answer(token, bool(answer.rows), turn_key(view))
        if old and old.token.message != token.message:
            await discard(old.token)

    def holds(self, table_id: int, user: int, message: int) -> bool:
        answer = self._latest[table_id].get(user)
        return bool(answer and answer.token.message == message)

    def awaits(self, table_id: int, user: int) -> bool:
        """Whether one of theirs may have to go after the next move."""
        answer = self._latest[table_id].get(user)
        return bool(answer and answer.has_buttons)

    async def clear(self, user: int, view: TableView) -> None:
        answer = self._latest[view.id].get(user)
        if (
            answer
            and answer.has_buttons
            and (answer.turn_key != turn_key(view) or view.phase == "closed")
        ):
            del self._latest[view.id][user]
            await discard(answer.token)

    def forget(self, table_id: int) -> None:
        self._latest.pop(table_id, None)
