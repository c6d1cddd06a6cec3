"""A record's fields, checked for type and size."""

from collections.abc import Mapping
from decimal import Decimal

from bot.text.amounts import MOST_CHIPS
from bot.text.refusal import Refusal, quoted

Fields = Mapping[str, object]
Number = int | Decimal

MOST_ACTIONS = 2_000
TOO_MANY_ACTIONS = f"The hand has too many actions: the limit is {MOST_ACTIONS:,}."


def required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise Refusal(f"The field {name} is missing.")
    return fields[name]


def described(value: object) -> str:
    """A value of any type or size, short enough for a message."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            return quoted(value)
        case int() if abs(value) > 10**30:
            return "a huge number"
        case list():
            return "a list"
        case dict():
            return "a table"
    return str(value)[:32]


def number(value: object, name: str, most: int = MOST_CHIPS) -> Number:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise Refusal(f"{name}: {described(value)} is not a number.")
    if isinstance(value, Decimal) and not value.is_finite():
        raise Refusal(f"{name}: {'nan' if value.is_nan() else 'inf'} is not an amount of chips.")
    if not -most <= value <= most:
        raise Refusal(f"{name}: {described(value)} is too large. The limit is {most:,}.")
    return value


def chips(value: object, name: str, least: int = 0) -> int:
    if type(value) is int and least <= value <= MOST_CHIPS:
        return value
    amount = number(value, name)
    if amount != int(amount):
        raise Refusal(f"{name}: {described(amount)} is fractional, and should be a whole number.")
    if amount < least:
        bound = f"less than {least}" if least else "negative"
        raise Refusal(f"{name}: {described(amount)} is {bound}.")
    return int(amount)


def array(fields: Fields, name: str, players: int | None = None) -> list[object]:
    value = required(fields, name)
    if not isinstance(value, list):
        raise Refusal(f"{name} should be a list, not {described(value)}.")
    if players is not None and len(value) != players:
        raise Refusal(
            f"{name} should have an entry for each of {players} players, not {len(value):,}."
        )
    return value


def chips_each(fields: Fields, name: str) -> tuple[int, ...]:
    return tuple([chips(value, name) for value in array(fields, name)])


def flag(fields: Fields, name: str) -> bool:
    value = fields.get(name, False)
    if not isinstance(value, bool):
        raise Refusal(f"{name} should be true or false, not {described(value)}.")
    return value
