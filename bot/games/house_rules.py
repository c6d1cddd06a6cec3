"""House rules: what a host may vary, with each default first."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.text.amounts import read_amount
from bot.text.phrases import Phrase, Refusal, any_of, phrase, quoted
from bot.text.tidying import tidied

Value = str | int | bool
Rules = Mapping[str, Value]

# Seconds for a turn.
USUAL_CLOCK = 45
SHORTEST_CLOCK = 10
LONGEST_CLOCK = 24 * 3600


@dataclass(frozen=True)
class HouseRule:
    name: str
    title: Phrase
    choices: Mapping[Value, Phrase]
    """Each value with what it means at the table, in sentences of 100 characters at most, so that
    they fit a form. The first is the default."""
    chips: Phrase | None = None
    """If an amount of chips may be given instead, what that means."""
    favourite: bool = False
    """An extra that is off until the host asks for it, and is kept out of a newcomer's way."""
    labels: Mapping[Value, Phrase] = field(default_factory=dict)
    """For the values whose own spelling would say nothing to a player."""

    def allows(self, value: object) -> bool:
        if type(value) is int and self.chips:
            return value >= 0
        for choice in self.choices:
            if value == choice:
                # True is not 1 here.
                return type(value) is type(choice)
        return False

    def label(self, value: Value) -> Phrase:
        """A few words to follow the title."""
        return self.labels.get(value) or shown(value)

    def meaning(self, value: Value) -> Phrase:
        return self.chips if self.chips and value not in self.choices else self.choices[value]

    @cached_property
    def default(self) -> Value:
        return next(iter(self.choices))

    def read(self, word: str, big_blind: int | None = None) -> Value:
        for value in self.choices:
            if tidied(word) in (spelled(value), tidied(str(shown(value)))):
                return value
        if self.chips:
            named = {"off": 0} if 0 in self.choices else {}
            return read_amount(word, big_blind=big_blind, named=named)
        choices = any_of(map(shown, self.choices))
        values = {"title": self.title, "choices": choices, "typed": quoted(word)}
        raise Refusal("In this game, {title:lower} is {choices}, not {typed}.", **values)


def switch(name: str, title: Phrase, **meanings: Phrase) -> HouseRule:
    """A rule that is `on` or `off`. The one that is given first is the default."""
    return HouseRule(name, title, {word == "on": meaning for word, meaning in meanings.items()})


def spelled(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:,}" if isinstance(value, int) else value


def shown(value: Value) -> Phrase:
    """For a reader. The catalogues have the spelling of every choice that is a word."""
    return phrase("{value}", value=value) if type(value) is int else Phrase(spelled(value))


def rule_named(house_rules: Iterable[HouseRule], name: str) -> HouseRule:
    for rule in house_rules:
        if rule.name == name:
            return rule
    raise Refusal("This game has no {rule} rule.", rule=quoted(name))


def in_force(house_rules: Iterable[HouseRule], chosen: Rules) -> dict[str, Value]:
    """Every rule's value. A choice that this game does not have gives way to the default."""
    rules = {}
    for rule in house_rules:
        value = chosen.get(rule.name, default := rule.default)
        rules[rule.name] = value if value is default or rule.allows(value) else default
    return rules
