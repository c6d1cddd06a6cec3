"""Stopping an admin's act, before it changes anything, when it may not do what they expect."""

from collections.abc import Collection, Mapping

from bot.text.refusal import Refusal

Agreed = Collection[str] | None
"""The keys of the surprises that the admin has accepted, or None to go ahead whatever they are."""


class Surprising(Refusal):
    def __init__(self, surprises: Mapping[str, str]) -> None:
        super().__init__(" ".join(surprises.values()))
        self.surprises = surprises


def require_agreed(surprises: Mapping[str, str], agreed: Agreed) -> None:
    """Each sentence's key holds the figures that matter, so a yes does not cover other figures."""
    if agreed is not None and any(key not in agreed for key in surprises):
        raise Surprising(surprises)
