"""Stored records as JSON. This is apart from their marking, so that `replay` loads no pydantic."""

from functools import cache
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.stored import KINDS, TAGS, T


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
