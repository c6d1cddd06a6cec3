"""Reading the bot's messages as a member does: by their words and their buttons."""

import re
from functools import lru_cache
from typing import NamedTuple

from simcord.backend.models import Message

from cogs.core.button_presses import ALL_PRESSES, TurnPress
from cogs.core.id_codec import IdReader, Press

_read_id = lru_cache(maxsize=20_000)(IdReader(ALL_PRESSES).read)
_HAND = re.compile(r"\*\*Hand (\d+)\*\*")
_SEAL = re.compile(r"(?:Deck|Shuffle) seal `(\w+)`")
_OWN = re.compile(r"^Your (?:cards|tiles): `([^`]+)`", re.MULTILINE)
_WAITING = re.compile(r"^(.*) (?:to act:|to play\.|to draw\.|still to discard\.)", re.MULTILINE)
_UNREADY = re.compile(r"^Waiting for (.*) to tap \*\*Ready", re.MULTILINE)
_BROKE = re.compile(r"^\*\*(\w+)\*\* 0\b", re.MULTILINE)
_PROGRESS = re.compile(r"^Line: .*|^\w+: `.*` · Pot", re.MULTILINE)
_RESULT = re.compile(
    r" (wins|split) (the |side |\*\*[\d,]+\*\* of )|no pot to win| goes out with |\*\*Fish!"
)
_NAME = re.compile(r"\*\*(\w+)\*\*(?! \(computer)")

Ticket = tuple[int, int, int]
"""A hand, a seat and a decision."""


class Button(NamedTuple):
    label: str
    press: Press

    @property
    def action(self) -> str:
        return getattr(self.press, "verb", self.press.action)

    @property
    def ticket(self) -> Ticket | None:
        return self.press.ticket if isinstance(self.press, TurnPress) else None


def buttons(message: Message | None, *actions: str) -> list[Button]:
    """Those that can be tapped: all of them, unless some actions are named."""
    found = (
        Button(button["label"], press)
        for row in (message.components if message else ())
        for button in row["components"]
        if not button.get("disabled") and (press := _read_id(button.get("custom_id", "")))
    )
    return [button for button in found if not actions or button.action in actions]


def has_link(message: Message, label: str) -> bool:
    found = (button for row in message.components for button in row["components"])
    return any(button.get("url") and button["label"] == label for button in found)


def hand_number(message: Message | None) -> int | None:
    found = _HAND.match(message.content) if message else None
    return int(found[1]) if found else None


def seal(text: str) -> str | None:
    return found[1] if (found := _SEAL.search(text)) else None


def own_pieces(text: str) -> list[str]:
    found = _OWN.search(text.replace("\N{NON-BREAKING HYPHEN}", "-"))
    up = re.search(r"` down, `([^`]+)` up", text)
    return f"{found[1]} {up[1] if up else ''}".split() if found else []


def has_result(message: Message) -> bool:
    return bool(_RESULT.search(message.content))


def awaited(board: Message) -> list[str]:
    """The people who are to move."""
    return _names(_WAITING, board)


def unready(board: Message) -> list[str]:
    return _names(_UNREADY, board)


def broke(board: Message) -> list[str]:
    return _BROKE.findall(board.content) if buttons(board, "rebuy") else []


def turn(board: Message, name: str) -> object:
    """What tells this member's turn from each of their others. None if it is not theirs."""
    if name not in awaited(board):
        return None
    tickets = [button.ticket for button in buttons(board, "check", "call")]
    return hand_number(board), tickets, _PROGRESS.findall(board.content)


def _names(line: re.Pattern[str], board: Message) -> list[str]:
    return _NAME.findall(found[1]) if (found := line.search(board.content)) else []
