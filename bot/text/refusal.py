"""The one kind of error that a member is meant to read."""

from collections.abc import Iterable

from bot.text.phrases import Phrase


class Refusal(Exception):
    """A request that changed nothing. Its phrase gives the cause, and what to do."""

    def __init__(self, cause: str | Phrase, /, **values: object) -> None:
        # TRANSITIONAL: a finished sentence, from code that has no phrases yet.
        if isinstance(cause, str) and not values:
            cause = cause.replace("{", "{{").replace("}", "}}")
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
