"""A record's amounts as the whole numbers that the rules play with, and back again."""

from decimal import Decimal
from typing import NamedTuple

from bot.records.fields import Fields, Number, array, number, wrong
from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Phrase, Refusal, phrase

INFINITY = Decimal("inf")
_CENT = Decimal("0.01")
_UNKNOWN_STACK = 10**24
"""So far above any amount in a record that no hand can bring it down to half."""


class HasCents(Exception):
    """The record must be read again, in cents."""


def is_infinite(value: object) -> bool:
    return type(value) is not int and value == INFINITY


class Unit(NamedTuple):
    """What one of the rules' chips stands for."""

    places: int
    """After the decimal point."""

    def read(self, value: object, name: str, *, signed: bool = False) -> int:
        if type(value) is int and 0 <= value <= MOST_CHIPS and not self.places:
            return value
        amount = Decimal(number(value, name))
        if amount < 0 and not signed:
            raise Refusal("{name}: {value} is negative.", **wrong(name, value))
        if amount != amount.quantize(_CENT):
            raise Refusal("{name}: {value} has a fraction of a cent.", **wrong(name, value))
        chips = amount.scaleb(self.places)
        if chips != int(chips):
            raise HasCents
        return int(chips)

    def positive(self, value: object, name: str) -> int:
        chips = self.read(value, name)
        if not chips:
            values = wrong(name, value)
            raise Refusal("{name}: {value} is too little. It must be more than zero.", **values)
        return chips

    def each(self, fields: Fields, name: str, players: int, *, signed: bool = False) -> list[int]:
        return [self.read(value, name, signed=signed) for value in array(fields, name, players)]

    def stack(self, value: object, name: str) -> int:
        return _UNKNOWN_STACK if is_infinite(value) else self.positive(value, name)

    def exact(self, chips: int) -> Number | None:
        """As the record would have it, or None if it comes of an unknown stack."""
        if chips > _UNKNOWN_STACK // 2:
            return None
        return Decimal(chips).scaleb(-self.places) if self.places else chips

    def for_json(self, chips: int) -> int | float | None:
        """An amount has at most 15 digits, all of which a float prints as they are."""
        amount = self.exact(chips)
        if amount is None:
            return None
        return int(amount) if amount == int(amount) else float(amount)

    def written(self, chips: int) -> str | Phrase:
        amount = self.exact(chips)
        return phrase("unknown") if amount is None else f"{amount:,}"

    def span(self, least: int, most: int) -> str | Phrase:
        if most == least:
            return self.written(least)
        if self.exact(most) is None:
            return phrase("{least} or more", least=self.written(least))
        return f"{self.written(least)}–{self.written(most)}"

    def differs(self, chips: int, recorded: Number) -> bool:
        """Less than a chip is no difference: some records split odd chips in halves."""
        if chips - 1 < recorded * 10**self.places < chips + 1:
            return False
        return self.exact(chips) is not None and recorded != INFINITY


CHIPS = Unit(0)
CENTS = Unit(2)
