"""The one kind of error that a member is meant to read."""

from collections.abc import Iterable


class Refusal(Exception):
    """A request that changed nothing. Its message is plain text: the cause, and what to do."""


def quoted(text: str) -> str:
    """What someone typed, cut short enough to repeat in a refusal."""
    text = " ".join(text.split())
    return f"“{text[:32]}{'…' if len(text) > 32 else ''}”"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final
