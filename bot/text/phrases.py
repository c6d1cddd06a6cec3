"""Sentences with named places, which become text only where their reader's language is known.

A `Refusal` carries one, and is the only kind of error that a member is meant to read.

Write the English where it is used, as a literal, so that Babel can extract it. Never join
fragments into a sentence: write each whole sentence, and put several together with `sentences`.
Cogs and renderers, which know their reader, use `tr` and `tr_plural` to get the text at once.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from bot.text import language


@dataclass(frozen=True, slots=True)
class Phrase:
    english: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    """A whole number gets its thousands separators, unless its place says `{hand:d}`.
    `{title:lower}` puts a title in the middle of a sentence. A date takes one of Babel's
    patterns, as in `{day:d MMMM}`."""
    many: str = ""
    """The plural, which the value `count` chooses."""

    def __str__(self) -> str:
        count, catalogue = self.values.get("count"), language.catalogue(language.current())
        if self.many and isinstance(count, int):
            pattern = catalogue.ngettext(self.english, self.many, count)
        else:
            pattern = catalogue.gettext(self.english)
        return pattern.format_map({name: _value(value) for name, value in self.values.items()})


@dataclass(frozen=True, slots=True)
class _List:
    items: tuple[object, ...]
    last: Literal["and", "or"]

    def __str__(self) -> str:
        return listed((format(_value(item)) for item in self.items), self.last)


class _Text(str):
    def __format__(self, form: str) -> str:
        return self.lower() if form == "lower" else str.__format__(self, form)


class _Number(int):
    def __format__(self, form: str) -> str:
        return format(int(self), form) if form else number(int(self))


class _Day(NamedTuple):
    day: Any

    def __format__(self, form: str) -> str:
        return format_date(self.day, form, language.current()) if form else str(self.day)


def _value(value: object) -> object:
    if isinstance(value, (str, Phrase, _List)):
        return _Text(value)
    # The rules use phrases, and may not import anything that tells the time.
    if hasattr(value, "toordinal"):
        return _Day(value)
    return _Number(value) if type(value) is int else value


def number(whole: int) -> str:
    """With the language's thousands separators."""
    return with_local_marks(f"{whole:,}")


def with_local_marks(figure: str) -> str:
    """From a figure as Python writes it. Babel's own formatting fails past 28 digits, and a refusal
    may repeat a longer number."""
    return figure.translate(_marks(language.current()))


@cache
def _marks(locale: str) -> dict[int, str]:
    return {ord(","): get_group_symbol(locale), ord("."): get_decimal_symbol(locale)}


def phrase(english: str, /, **values: object) -> Phrase:
    return Phrase(english, values)


def plural(one: str, many: str, count: int, /, **values: object) -> Phrase:
    return Phrase(one, values | {"count": count}, many)


def tr(english: str, /, **values: object) -> str:
    return str(Phrase(english, values))


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    return str(plural(one, many, count, **values))


def sentences(first: Phrase, *more: Phrase | None) -> Phrase:
    for following in filter(None, more):
        first = phrase("{first} {following}", first=first, following=following)
    return first


def all_of(items: Iterable[object]) -> Phrase:
    """`a`, `a and b`, `a, b and c`."""
    return phrase("{items}", items=_List(tuple(items), "and"))


def any_of(items: Iterable[object]) -> Phrase:
    return phrase("{items}", items=_List(tuple(items), "or"))


class Refusal(Exception):
    """A request that changed nothing. Its phrase gives the cause, and what to do."""

    def __init__(self, cause: str | Phrase, /, **values: object) -> None:
        self.phrase = cause if isinstance(cause, Phrase) else Phrase(cause, values)
        super().__init__(self.phrase)


def quoted(text: str) -> str:
    """What someone typed, cut short enough to repeat in a refusal."""
    text = " ".join(text.split())
    return f"“{text[:32]}{'…' if len(text) > 32 else ''}”"


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    style: Literal["standard", "or"] = "standard" if last == "and" else "or"
    # American English would put a comma before the last word.
    code = language.current()
    return format_list(list(items), style, _locale("en_GB" if code == language.ENGLISH else code))


_locale = cache(Locale.parse)
