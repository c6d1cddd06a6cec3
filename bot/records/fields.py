"""A record's fields, checked for type and size."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from functools import cache

from bot.games.catalog import GAMES, AnyGame
from bot.games.house_rules import Rules, Value, in_force
from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Phrase, Refusal, any_of, phrase, quoted

Fields = Mapping[str, object]
Number = int | Decimal

MOST_ACTIONS = 2_000
TOO_MANY_ACTIONS = phrase("The hand has too many actions: the limit is {most}.", most=MOST_ACTIONS)


def required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise Refusal("The field {name} is missing.", name=name)
    return fields[name]


def described(value: object) -> str | Phrase:
    """A value of any type or size, short enough for a message."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            return quoted(value)
        case int() if abs(value) > 10**30:
            return phrase("a huge number")
        case list():
            return phrase("a list")
        case dict():
            return phrase("a table")
    return str(value)[:32]


def wrong(name: str, value: object) -> dict[str, object]:
    """The `name` and `value` of a refusal that blames a field."""
    return {"name": name, "value": described(value)}


def number(value: object, name: str, most: int = MOST_CHIPS) -> Number:
    if type(value) is int and -most <= value <= most:
        return value
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise Refusal("{name}: {value} is not a number.", **wrong(name, value))
    if isinstance(value, Decimal) and not value.is_finite():
        word = "nan" if value.is_nan() else "inf"
        raise Refusal("{name}: {word} is not an amount of chips.", name=name, word=word)
    if not -most <= value <= most:
        values = wrong(name, value) | {"most": most}
        raise Refusal("{name}: {value} is too large. The limit is {most}.", **values)
    return value


def chips(value: object, name: str, least: int = 0) -> int:
    amount = number(value, name)
    values = wrong(name, amount)
    if amount != int(amount):
        raise Refusal("{name}: {value} is fractional, and should be a whole number.", **values)
    if amount < least and least:
        raise Refusal("{name}: {value} is less than {least}.", **values, least=least)
    if amount < 0:
        raise Refusal("{name}: {value} is negative.", **values)
    return int(amount)


def array(fields: Fields, name: str, players: int | None = None) -> list[object]:
    value = required(fields, name)
    if not isinstance(value, list):
        raise Refusal("{name} should be a list, not {value}.", **wrong(name, value))
    if players is not None and len(value) != players:
        values = {"name": name, "n": players, "count": len(value)}
        raise Refusal("{name} should have an entry for each of {n} players, not {count}.", **values)
    return value


def flag(fields: Fields, name: str) -> bool:
    value = fields.get(name, False)
    if not isinstance(value, bool):
        raise Refusal("{name} should be true or false, not {value}.", **wrong(name, value))
    return value


def read_actions(fields: Fields) -> list[object]:
    actions = array(fields, "actions")
    if len(actions) > MOST_ACTIONS:
        raise Refusal(TOO_MANY_ACTIONS)
    return actions


def read_rules(fields: Fields, game: AnyGame, amount: Callable[[object, str], int]) -> Rules:
    written = fields.get("_rules", {})
    if not isinstance(written, dict):
        raise Refusal("_rules should be a table, not {value}.", value=described(written))
    if not written:
        return _defaults(game.key)
    chosen: dict[str, Value] = {}
    for rule in game.house_rules:
        if rule.name not in written:
            continue
        value = written[rule.name]
        for choice in rule.choices:
            # To Python, 1 is true.
            if choice == value and isinstance(choice, bool) == isinstance(value, bool):
                chosen[rule.name] = choice
        if rule.name not in chosen and rule.chips:
            chosen[rule.name] = amount(value, f"_rules: {rule.name}")
        if rule.name not in chosen:
            values = wrong(rule.name, value) | {"choices": any_of(map(described, rule.choices))}
            raise Refusal("_rules: {name} can be {choices}, not {value}.", **values)
    return in_force(game.house_rules, chosen)


@cache
def _defaults(game: str) -> Rules:
    return in_force(GAMES[game].house_rules, {})


@contextmanager
def within(name: str) -> Iterator[None]:
    """Blames any refusal on this field."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal("{name}: {cause}", name=name, cause=refusal.phrase) from None
