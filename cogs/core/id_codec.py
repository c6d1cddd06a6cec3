"""What a button means, as a typed record that is written into its id and read back.

It is all in the id, so buttons outlive a restart. A client can read ids, so none holds a card.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import ClassVar, dataclass_transform

from bot.stored_json import adapter

REPEAT = "#"
"""What follows this only tells apart two buttons of one message that mean the same."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Press:
    """Each subclass is a frozen dataclass. One with no `action` is only a base for others."""

    action: ClassVar[str] = ""
    urgent: ClassVar[bool] = False
    """It is never turned away, even in a flood."""
    admits: ClassVar[bool] = True
    """It makes its sender a member of the club."""
    form: ClassVar[bool] = False
    """The button opens a form, whose submission comes as the same record."""
    deals_in: ClassVar[bool] = False
    """From a DM, it needs Discord's word that the member is still in the server."""
    on_panel: ClassVar[bool] = False
    """A private message on which it is pressed is being played from."""

    def __init_subclass__(cls, action: str = "") -> None:
        cls.action = action
        dataclass(frozen=True)(cls)

    @property
    def id(self) -> str:
        given = (getattr(self, one.name) for one in fields(self))
        values = (int(value) if isinstance(value, bool) else value for value in given)
        return ":".join(map(str, (self.action, *values)))


class IdReader:
    def __init__(self, records: Iterable[type[Press]]) -> None:
        self._by_action: dict[str, tuple[list[str], type]] = {}
        for record in records:
            if record.action in self._by_action:
                raise TypeError(f"Two kinds of button have the action {record.action!r}.")
            self._by_action[record.action] = [f.name for f in fields(record)], record

    def read(self, custom_id: str) -> Press | None:
        """None unless the id names an action, and has a value of the right type for each field."""
        action, *values = custom_id.partition(REPEAT)[0].split(":")
        with suppress(KeyError, ValueError):
            names, record = self._by_action[action]
            press: Press = adapter(record).validate_python(dict(zip(names, values, strict=True)))
            return press
        return None
