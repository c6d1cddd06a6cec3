"""Marks a record as part of the database's format.

Each has a tag of its own, refuses fields that it does not know, and appears in
`tests/store/stored_forms.json`. Changing one takes a migration, which rewrites the rows once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from bot.frozen import quick_init

T = TypeVar("T")

KINDS: dict[str, type] = {}
"""By tag."""
TAGS: dict[type, str] = {}


@dataclass_transform(frozen_default=True)
def stored(tag: str) -> Callable[[type[T]], type[T]]:
    """Makes a frozen dataclass."""

    def mark(plain: type[T]) -> type[T]:
        if tag in KINDS:
            raise TypeError(f"{plain.__name__} and {KINDS[tag].__name__} have one tag, {tag!r}.")
        setattr(plain, "__pydantic_config__", {"extra": "forbid"})  # noqa: B010
        kind = quick_init(dataclass(frozen=True, slots=True)(plain))
        KINDS[tag], TAGS[kind] = kind, tag
        return kind

    return mark
