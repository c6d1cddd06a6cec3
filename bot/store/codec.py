"""Stored records to JSON and back. What cannot be loaded raises ValueError."""

import json
from typing import TypeVar

import bot.games.catalog  # noqa: F401 - Importing the games registers their facts' tags.
from bot.games.facts import Fact, Facts
from bot.stored import TAGS
from bot.stored_json import adapter, from_tagged

T = TypeVar("T")


def dump(record: object) -> str:
    kind: type = type(record)
    if kind not in TAGS:
        raise TypeError(f"{kind.__name__} is not a stored record.")
    return adapter(kind).dump_json(record).decode()


def load(kind: type[T], text: str) -> T:
    hashable: type = kind
    record: T = adapter(hashable).validate_json(text)
    return record


def dump_facts(facts: Facts) -> str:
    return f"[{','.join(f'[{json.dumps(TAGS[type(fact)])},{dump(fact)}]' for fact in facts)}]"


def load_facts(text: str) -> Facts:
    pairs = json.loads(text)
    if isinstance(pairs, list):
        facts = tuple(map(from_tagged, pairs))
        if all(isinstance(fact, Fact) for fact in facts):
            return facts
    raise ValueError("This is not a list of facts.")
