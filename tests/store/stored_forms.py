"""Describes every stored record. `python -m tests.store.stored_forms` rewrites `stored_forms.json`.

No class's name appears, since none is stored: a record goes by its tag, and an enum by its values.
"""

import dataclasses
import json
import pkgutil
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic_core import to_jsonable_python

import bot
from bot.stored import KINDS, TAGS
from bot.stored_json import Tagged

FILE = Path(__file__).with_suffix(".json")


def source_modules():
    names = (module.name for module in pkgutil.walk_packages(bot.__path__, "bot."))
    return [import_module(name) for name in names if not name.startswith(("bot.demo", "bot.cli"))]


def stored_records():
    source_modules()
    return {tag: KINDS[tag] for tag in sorted(KINDS) if KINDS[tag].__module__.startswith("bot.")}


def describe(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        tagged = parts[1:] == get_args(Tagged[object])[1:]
        return f"tagged({_members(parts[0])})" if tagged else describe(parts[0])
    if origin is Literal:
        return " | ".join(sorted(map(json.dumps, parts)))
    if origin in (Union, UnionType):
        return " | ".join(map(describe, parts))
    if origin:
        return f"{origin.__name__}[{', '.join(map(describe, parts))}]"
    if hint in TAGS:
        return f"<{TAGS[hint]}>"
    if dataclasses.is_dataclass(hint):
        return f"NOT STORED: {hint.__module__}.{hint.__name__}"
    if isinstance(hint, type) and issubclass(hint, Enum):
        return " | ".join(sorted(json.dumps(member.value) for member in hint))
    if hasattr(hint, "_fields"):
        hints = get_type_hints(hint, include_extras=True)
        return f"({', '.join(f'{name}: {describe(hints[name])}' for name in hint._fields)})"
    if hasattr(hint, "__supertype__"):
        return describe(hint.__supertype__)
    return {...: "...", NoneType: "None", Any: "Any"}.get(hint) or hint.__name__


def _members(hint):
    kinds = get_args(hint) or (hint,)
    return " | ".join(sorted(describe(kind) for base in kinds for kind in concrete(base)))


def concrete(base):
    """The classes that a tagged field of this type can hold. A mere base class is never stored."""
    classes = {
        one for module in source_modules() for one in vars(module).values() if _is(one, base)
    }
    parents = {parent for one in classes for parent in one.__mro__[1:]}
    return {one for one in classes if one in TAGS or one not in parents} or {base}


def _is(value, base):
    return isinstance(value, type) and base in value.__mro__


def default(field):
    return (
        field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    )


def form(kind):
    hints, fields = get_type_hints(kind, include_extras=True), {}
    for field in dataclasses.fields(kind):
        fields[field.name] = describe(hints[field.name])
        if (value := default(field)) is not dataclasses.MISSING:
            if isinstance(value, frozenset | set):
                value = sorted(value)
            fields[field.name] += f" = {json.dumps(to_jsonable_python(value))}"
    return fields


def forms():
    return {tag: form(kind) for tag, kind in stored_records().items()}


if __name__ == "__main__":
    FILE.write_text(json.dumps(forms(), indent=2, sort_keys=True) + "\n", encoding="utf-8")
