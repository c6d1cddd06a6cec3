"""One thing that the doctor has to say."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """Only a `FAULT` stops a game."""

    verdict: Literal["ok", "note", "FAULT"]
    what: str
    fix: str = ""
