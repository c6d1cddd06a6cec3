"""The languages that the bot speaks, and the one that text is being written in.

Whoever builds a message says whose it is with `speaking`, and every phrase that becomes text in
the meantime is in that language. A task starts in the language of the code that made it, so
anything that posts by itself must say which it wants.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

T = TypeVar("T")

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ru": "Русский", "es": "Español"}
"""By code, each with its own name for itself."""
CATALOGUES = Path(__file__).with_name("catalogues")

_CURRENT = ContextVar("language", default=ENGLISH)
current = _CURRENT.get


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _CURRENT.set(code)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def switch_to(code: str) -> None:
    """For the rest of this task, or of the `speaking` block that it is in."""
    _CURRENT.set(code)


def call_in(code: str, work: Callable[..., T], *args: Any) -> T:
    """For a job in another process, which knows nothing of its caller's language."""
    with speaking(code):
        return work(*args)


def of_locale(locale: object) -> str:
    """From one of Discord's, such as `es-419`. It is empty if the bot does not speak that."""
    code = str(locale).partition("-")[0]
    return code if code in LANGUAGES else ""


@cache
def catalogue(code: str) -> NullTranslations:
    """It is compiled when it is first needed, so that a checkout needs no build step."""
    if code == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))
