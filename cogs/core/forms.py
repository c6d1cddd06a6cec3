"""A form as plain data, and what a member filled in.

Its id is that of the button that opened it, so a submission outlives a restart.
"""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any, NamedTuple

import discord
from discord import ui

MOST_FIELDS = 5
_LONGEST_LABEL, _LONGEST_NOTE, _LONGEST_TYPED, _MOST_RADIO_BUTTONS = 45, 100, 32, 10


class Typed(NamedTuple):
    name: str
    label: str
    example: str
    value: str = ""
    note: str = ""
    required: bool = True


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""


class OneOf(NamedTuple):
    name: str
    label: str
    options: Sequence[Option]
    value: str
    note: str = ""


class Tick(NamedTuple):
    name: str
    label: str
    value: bool
    note: str = ""


class MemberField(NamedTuple):
    """A choice of one member of the server, or of nobody."""

    name: str
    label: str
    value: int
    note: str = ""


class ChosenUser(NamedTuple):
    name: str
    username: str
    bot: bool


Field = Typed | OneOf | Tick | MemberField


class Form(NamedTuple):
    title: str
    fields: Sequence[Field]


def as_modal(form: Form, custom_id: str) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=custom_id)
    for field in form.fields:
        label, note = field.label[:_LONGEST_LABEL], _note(field.note)
        modal.add_item(ui.Label(text=label, description=note, component=_control(field)))
    # The submission is routed by its id, so discord.py must not wait for it too.
    modal.stop()
    return modal


def filled_in(interaction: discord.Interaction) -> dict[str, str]:
    """By each field's name. A box is `on` if it is ticked, and otherwise empty."""
    data: Any = interaction.data
    given = {}
    for wrapper in data["components"]:
        control = wrapper.get("component") or wrapper["components"][0]
        value = control.get("value") or next(iter(control.get("values") or ()), "")
        given[control["custom_id"]] = "on" if value is True else str(value)
    return given


def chosen_users(interaction: discord.Interaction) -> dict[int, ChosenUser]:
    data: Any = interaction.data
    resolved, found = data.get("resolved", {}), {}
    for key, user in resolved.get("users", {}).items():
        nickname = resolved.get("members", {}).get(key, {}).get("nick")
        name = nickname or user.get("global_name") or user["username"]
        found[int(key)] = ChosenUser(name, user["username"], bool(user.get("bot")))
    return found


def _control(field: Field) -> ui.Item[ui.Modal]:
    if isinstance(field, MemberField):
        known = [discord.Object(field.value)] if field.value else []
        return ui.UserSelect(
            custom_id=field.name, min_values=0, required=False, default_values=known
        )
    if isinstance(field, Tick):
        return ui.Checkbox(custom_id=field.name, default=field.value)
    if isinstance(field, Typed):
        return ui.TextInput(
            custom_id=field.name,
            placeholder=field.example,
            default=field.value or None,
            required=field.required,
            max_length=_LONGEST_TYPED,
        )
    fits = 1 < len(field.options) <= _MOST_RADIO_BUTTONS
    control: ui.RadioGroup[ui.Modal] | ui.Select[ui.Modal] = (
        ui.RadioGroup(custom_id=field.name) if fits else ui.Select(custom_id=field.name)
    )
    for value, label, note in field.options:
        chosen = value == field.value
        control.add_option(label=label, value=value, description=_note(note), default=chosen)
    return control


def _note(text: str) -> str | None:
    """A long one loses its last sentences, and failing that its last words."""
    while len(text) > _LONGEST_NOTE and ". " in text:
        text = text.rpartition(". ")[0] + "."
    return shorten(text, _LONGEST_NOTE, placeholder="…") or None
