"""A message as plain data, so that two can be compared and nothing is sent twice."""

import copyreg
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from discord import ButtonStyle

from bot.frozen import replace
from bot.text.language import current
from bot.text.phrases import tr
from cogs.core.button_presses import Confirmable, DeclinePress
from cogs.core.id_codec import Press
from cogs.core.text import sentence
from renderers.common.picture import Picture

MOST_ROWS = 5
"""In a message, and also the most buttons in a row."""
GREEN, BLUE = ButtonStyle.success, ButtonStyle.primary
RED, GREY = ButtonStyle.danger, ButtonStyle.secondary
# A worker process may build a message, and discord.py's enums do not pickle.
copyreg.pickle(type(GREEN), lambda style: (ButtonStyle, (style.value,)))


class Button(NamedTuple):
    label: str
    press: Press | str
    """Or an address to open."""
    style: ButtonStyle = GREY
    enabled: bool = True


Row = tuple[Button, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Art:
    """A picture that is yet to be drawn, in another process."""

    name: str
    alt: str | Callable[[], str]
    """One with a `moment` is seldom drawn, so its words too can wait until it is."""
    draw: Callable[..., Picture]
    """A function at the top level of a module in `renderers`."""
    args: tuple[object, ...]
    """No more than the picture depends on, since it is uploaded again whenever they change."""
    moment: object = None
    """If given, the picture that is shown stays until this changes, whatever the arguments do."""
    language: str = field(default_factory=current)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Art):
            return NotImplemented
        if self.language != other.language:
            return False
        if self.moment is not None:
            return (self.draw, self.moment) == (other.draw, other.moment)
        return (self.alt, self.draw, self.args) == (other.alt, other.draw, other.args)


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


Answer = Message | str | None
"""A string is plain text. None means that there is nothing more to say."""


def as_message(answer: Message | str) -> Message:
    return answer if isinstance(answer, Message) else Message(sentence(answer))


def lines(*parts: str | Iterable[str]) -> str:
    flat = (line for part in parts for line in ([part] if isinstance(part, str) else part))
    return "\n".join(line for line in flat if line)


def rows(*groups: Iterable[Button | None]) -> tuple[Row, ...]:
    kept = (tuple(button for button in group if button) for group in groups)
    return tuple(row for row in kept if row)


def in_rows(buttons: Sequence[Button], width: int = 3) -> list[Row]:
    """Three fit across a phone."""
    return [tuple(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def paging(press: Callable[[int], Press], page: int, older: bool) -> Row:
    newer = Button(tr("Newer"), press(page - 1), enabled=page > 0)
    return newer, Button(tr("Older"), press(page + 1), enabled=older)


def toggle(label: str, press: Press, on: bool) -> Button:
    return Button(f"✓ {label}", press, GREEN) if on else Button(label, press)


def once_more(question: str, yes: str, press: Press) -> Message:
    """For what cannot be taken back. A yes comes as this press."""
    if isinstance(press, Confirmable):
        press = replace(press, confirmed=True)
    answers = Button(yes, press, RED), Button(tr("No"), DeclinePress())
    return Message(question, rows(answers))
