"""Frozen records to JSON and back."""

import json
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from bot.games.catalog import FACTS
from bot.games.facts import Facts

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(record: object) -> str:
    kind: type = type(record)
    return _adapter(kind).dump_json(record).decode()


def load(kind: type[T], text: str) -> T:
    hashable: type = kind
    record: T = _adapter(hashable).validate_json(text)
    return record


def dump_facts(facts: Facts) -> str:
    return f"[{','.join(f'[{json.dumps(type(fact).__name__)},{dump(fact)}]' for fact in facts)}]"


def load_facts(text: str) -> Facts:
    kinds: dict[str, type] = dict(FACTS)
    return tuple(_adapter(kinds[name]).validate_python(fields) for name, fields in json.loads(text))
