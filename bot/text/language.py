"""The language that text is being written in.

Whoever builds a message says whose it is with `speaking`, and every phrase that becomes text in
the meantime is in that language. Anywhere else, such as in logs and records, it is English.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple


class Language(NamedTuple):
    locale: str
    """Babel's name for it, which decides how numbers, lists and dates are written."""
    catalogue: NullTranslations


ENGLISH = Language("en_GB", NullTranslations())

_CURRENT = ContextVar("language", default=ENGLISH)
current = _CURRENT.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(token)
