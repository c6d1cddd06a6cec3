"""Sentences with named places, which become text only where their reader's language is known.

A `Refusal` carries one, and is the only kind of error that a member is meant to read.

Write the English where it is used, as a literal, so that Babel can extract it. Never join
fragments into a sentence: write each whole sentence, and put several together with `sentences`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from gettext import NullTranslations

_ENGLISH = NullTranslations()


@dataclass(frozen=True, slots=True)
class Phrase:
    english: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    """A whole number gets its thousands separators, unless its place says `{hand:d}`.
    `{title:lower}` puts a title in the middle of a sentence."""
    many: str = ""
    """The plural, which the value `count` chooses."""

    def text(self, language: NullTranslations = _ENGLISH) -> str:
        count = self.values.get("count")
        if self.many and isinstance(count, int):
            pattern = language.ngettext(self.english, self.many, count)
        else:
            pattern = language.gettext(self.english)
        return pattern.format_map({k: _value(v, language) for k, v in self.values.items()})

    def __str__(self) -> str:
        return self.text()


class _Text(str):
    def __format__(self, form: str) -> str:
        return self.lower() if form == "lower" else format(str(self), form)


class _Number(int):
    def __format__(self, form: str) -> str:
        return format(int(self), form or ",")


def _value(value: object, language: NullTranslations) -> object:
    if isinstance(value, Phrase):
        return _Text(value.text(language))
    if isinstance(value, str):
        return _Text(value)
    return _Number(value) if type(value) is int else value


def phrase(english: str, /, **values: object) -> Phrase:
    return Phrase(english, values)


def plural(one: str, many: str, count: int, /, **values: object) -> Phrase:
    return Phrase(one, values | {"count": count}, many)


def sentences(first: Phrase, *more: Phrase | None) -> Phrase:
    for following in filter(None, more):
        first = phrase("{first} {following}", first=first, following=following)
    return first


def all_of(items: Iterable[object]) -> Phrase:
    """`a`, `a and b`, `a, b and c`."""
    rest, last = _split(items)
    return phrase("{rest} and {last}", rest=rest, last=last) if rest else last


def any_of(items: Iterable[object]) -> Phrase:
    rest, last = _split(items)
    return phrase("{rest} or {last}", rest=rest, last=last) if rest else last


def _split(items: Iterable[object]) -> tuple[Phrase | None, Phrase]:
    *others, last = (phrase("{item}", item=item) for item in items)
    rest = others[0] if others else None
    for item in others[1:]:
        rest = phrase("{rest}, {item}", rest=rest, item=item)
    return rest, last


class Refusal(Exception):
    """A request that changed nothing. Its phrase gives the cause, and what to do."""

    def __init__(self, cause: str | Phrase, /, **values: object) -> None:
        self.phrase = cause if isinstance(cause, Phrase) else Phrase(cause, values)
        super().__init__(self.phrase)


def quoted(text: str) -> str:
    """What someone typed, cut short enough to repeat in a refusal."""
    text = " ".join(text.split())
    return f"“{text[:32]}{'…' if len(text) > 32 else ''}”"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final
