"""People's names: made fit to print, and told apart where two are the same."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from bot.text.tidying import tidied

_JOINER = "\u200d"
# Every change to a tournament compares the names of its whole field again.
_tidied = lru_cache(maxsize=2048)(tidied)

FORMER_MEMBER = "Former member"
"""What a deleted member is stored as."""


def printable(name: str) -> str:
    """On one line, and without what cannot be seen. Emoji keep the joiners inside them."""
    kept = (c for c in " ".join(name.split()) if c.isprintable() or c == _JOINER)
    return "".join(kept).strip(" " + _JOINER)


def told_apart(people: Mapping[int, tuple[str, str]]) -> dict[int, str]:
    """From each user's name and username to the name to show: `Sam (sam_b)` beside another Sam.

    A name that already ends in its owner's username stays as it is.
    """
    shown = {user: name for user, (name, _) in people.items()}
    bare = {user: name.removesuffix(f" ({login})") for user, (name, login) in people.items()}
    # The second round catches a nickname that imitates what the first has made.
    for names in (bare, shown):
        counts = Counter(map(_tidied, names.values()))
        for user in [user for user, name in names.items() if counts[_tidied(name)] > 1]:
            username = people[user][1]
            if username and user > 0:
                shown[user] = f"{bare[user]} ({username})"
    return shown
