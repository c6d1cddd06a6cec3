"""Immutable records that are quicker to make. The standard ways took a third of the rules' time."""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import cache, update_wrapper
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

T = TypeVar("T")
Named = TypeVar("Named", bound=NamedTuple)


def quick_init(kind: type[T]) -> type[T]:
    """Gives a frozen dataclass with slots an `__init__` that fills them directly, where its own
    looks each one up by name, and has it unpickled through that. One whose `__init__` does more
    than fill them is left alone."""
    record: Any = kind
    own = fields(record)
    plain = all(one.init and one.default_factory is MISSING for one in own)
    if not own or not plain or hasattr(kind, "__post_init__"):
        return kind
    by_place = [one.name for one in own if not one.kw_only]
    by_name = [one.name for one in own if one.kw_only]
    parameters = ", ".join([*by_place, "*", *by_name] if by_name else by_place)
    body = "; ".join(f"_set_{one.name}(self, {one.name})" for one in own)
    scope = {f"_set_{one.name}": getattr(kind, one.name).__set__ for one in own}
    # A function's parameters can be given only as source, which is how dataclasses does it too.
    exec(f"def __init__(self, {parameters}): {body}", scope)
    quick, usual = scope["__init__"], record.__init__
    quick.__defaults__, quick.__kwdefaults__ = usual.__defaults__, usual.__kwdefaults__
    record.__init__ = update_wrapper(quick, usual)
    if len(by_place) > 1 and not by_name:
        values, by_state = attrgetter(*by_place), object.__reduce_ex__
        record.__reduce_ex__ = lambda self, protocol: (
            (kind, values(self)) if type(self) is kind else by_state(self, protocol)
        )
    return kind


def quick_replace(kind: type[Named]) -> type[Named]:
    """Gives a named tuple a `_replace` that visits only the fields that change."""
    places, new = {name: place for place, name in enumerate(kind._fields)}, tuple.__new__

    def _replace(self: Named, /, **changes: Any) -> Named:
        values = [*self]
        for name in changes:
            values[places[name]] = changes[name]
        return new(kind, values)

    setattr(kind, "_replace", _replace)  # noqa: B010
    return kind


@cache
def _layout(kind: Any) -> tuple[dict[str, int], Callable[[Any], tuple[Any, ...]]] | None:
    """Each field's place, and a reader of them all, if `__init__` takes just those in order."""
    own = fields(kind)
    names = [one.name for one in own]
    if len(own) < 2 or not all(one.init for one in own) or kind.__match_args__ != tuple(names):
        return None
    return {name: place for place, name in enumerate(names)}, attrgetter(*names)


if TYPE_CHECKING:
    # mypy checks the names and types of the changes only for the standard function.
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):
        """As `dataclasses.replace`, visiting only the fields that change."""
        kind = type(record)
        if not (layout := _layout(kind)):
            return dataclasses.replace(record, **changes)
        places, values = layout[0], [*layout[1](record)]
        try:
            for name in changes:
                values[places[name]] = changes[name]
        except KeyError as unknown:
            raise TypeError(f"{kind.__name__} has no field {unknown}.") from None
        return kind(*values)
