"""Asking an admin first, before anything changes, when an act may not do what they expect."""

from collections.abc import Awaitable, Callable, Collection
from typing import Any, NamedTuple

from bot.text.phrases import Phrase, Refusal, sentences

MINUTES_TO_CONFIRM = 10

Surprises = dict[str, Phrase]
"""Each key holds the figures that matter, so that a yes does not cover other figures."""
Agreed = Collection[str] | None
"""The keys of the surprises that the admin has accepted, or None to go ahead whatever they are."""


class NeedsConfirmation(Refusal):
    def __init__(self, surprises: Surprises) -> None:
        super().__init__(sentences(*surprises.values()))
        self.surprises = surprises


def require_agreed(surprises: Surprises, agreed: Agreed) -> None:
    if agreed is not None and any(key not in agreed for key in surprises):
        raise NeedsConfirmation(surprises)


class Question(NamedTuple):
    server: int
    admin: int
    at: float
    go_ahead: Callable[[Any], Awaitable[Any]]
    """Takes the click that says yes."""

    def lapsed(self, now: float) -> bool:
        return now > self.at + 60 * MINUTES_TO_CONFIRM


class Questions:
    """Those that wait for a yes. They are in memory only, so a restart drops them."""

    def __init__(self) -> None:
        self._open: dict[int, Question] = {}

    def keep(self, ticket: int, question: Question) -> None:
        self._open = {t: q for t, q in self._open.items() if not q.lapsed(question.at)}
        self._open[ticket] = question

    def take(self, ticket: int, server: int, admin: int, now: float) -> Question:
        """It can be taken only once."""
        found = self._open.get(ticket)
        if found is None or (found.server, found.admin) != (server, admin) or found.lapsed(now):
            raise Refusal(
                "That question has expired or was answered already, so this press did nothing. If"
                " the club's log doesn't show the change, ask again with the same command."
            )
        return self._open.pop(ticket)
