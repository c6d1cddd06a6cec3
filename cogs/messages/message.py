"""A message as plain data, so that two can be compared and nothing is sent twice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import ButtonStyle

from renderers.common.scene import Picture

_PREFIX = "hg"


class Press(NamedTuple):
    """What a button means. It is all in the id, so buttons outlive a restart; never a card."""

    action: str
    table: int = 0
    hand: int = 0
    seat: int = 0
    decision: int = 0
    amount: int = 0
    topic: str = ""

    @property
    def id(self) -> str:
        return ":".join(map(str, (_PREFIX, *self)))

    @classmethod
    def read(cls, custom_id: str) -> "Press | None":
        try:
            prefix, action, *numbers, topic = custom_id.split(":")
            table, hand, seat, decision, amount = map(int, numbers)
        except ValueError:
            return None
        return (
            cls(action, table, hand, seat, decision, amount, topic) if prefix == _PREFIX else None
        )


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Press | str
    """Or an address to open."""
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


Row = tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Art:
    name: str
    alt: str
    subject: object
    """All that the picture depends on."""
    draw: Callable[[], Picture] = field(compare=False)


class ChannelMenu(NamedTuple):
    """A choice of one text channel."""

    placeholder: str
    press: Press


class File(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    rows: tuple[Row, ...] = ()
    art: Art | None = None
    file: File | None = None
    menu: ChannelMenu | None = None


def lines(*parts: str | Iterable[str]) -> str:
    flat = (line for part in parts for line in ([part] if isinstance(part, str) else part))
    return "\n".join(line for line in flat if line)


def rows(*groups: Iterable[Button | None]) -> tuple[Row, ...]:
    kept = (tuple(button for button in group if button) for group in groups)
    return tuple(row for row in kept if row)


def in_rows(buttons: Sequence[Button], width: int = 3) -> list[Row]:
    """Three fit across a phone."""
    return [tuple(buttons[start : start + width]) for start in range(0, len(buttons), width)]
