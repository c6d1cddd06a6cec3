"""Marks a record as part of the database's format.

Each has a tag of its own, refuses fields that it does not know, and appears in
`tests/store/stored_forms.json`. Changing one takes a migration, which rewrites the rows once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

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
        kind = dataclass(frozen=True, slots=True)(plain)
        KINDS[tag], TAGS[kind] = kind, tag
        return kind

    return mark


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _with_tag(record: object) -> list[object]:
    kind: type = type(record)
    return [TAGS[kind], adapter(kind).dump_python(record, mode="json")]


def from_tagged(pair: object) -> Any:
    match pair:
        case [str(tag), fields] if tag in KINDS:
            return adapter(KINDS[tag]).validate_python(fields)
        case [str(tag), _]:
            raise ValueError(f"No stored record has the tag {tag!r}.")
    raise ValueError("A tagged record is stored as [tag, fields].")


Tagged = Annotated[T, PlainValidator(from_tagged), PlainSerializer(_with_tag)]
"""For a field that holds one of several kinds of record. It is stored as `[tag, fields]`."""
