"""House rules: what a host may vary, with each default first."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Value = str | int | bool
Rules = Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class HouseRule:
    name: str
    title: str
    choices: Mapping[Value, str]
    """Each value with what it means at the table. The first is the default."""

    @property
    def default(self) -> Value:
        return next(iter(self.choices))


def in_force(house_rules: Iterable[HouseRule], chosen: Rules) -> dict[str, Value]:
    """Every rule's value. A choice that this game does not have gives way to the default."""
    return {
        rule.name: chosen[rule.name] if chosen.get(rule.name) in rule.choices else rule.default
        for rule in house_rules
    }
