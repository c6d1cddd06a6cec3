"""Takes a deleted member out of what others have typed, and leaves ordinary words alone."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from bot.store.erasures import DELETED

_LONGEST_SHORT_WORD = 4


def without_member(user: int, names: Iterable[str]) -> Callable[[str], str]:
    """For text that is about someone else, or about everyone."""
    patterns = [rf"<@!?{user}>", rf"(?<!\d){user}(?!\d)"]
    for name in sorted(filter(None, names), key=len, reverse=True):
        patterns += [rf"(?<!\w){spelling}(?!\w)" for spelling in _spellings(name)]
    return partial(re.compile("|".join(patterns)).sub, DELETED)


def _spellings(name: str) -> Iterator[str]:
    """A member can take any word or phrase as a nickname. So a short name, or one of several
    words, counts only where it is written as a name: "ask Will", but not "Will pay" or "I will"."""
    yield f"(?i:@{re.escape(name)})"
    if len(name) < 2 or not any(map(str.isalpha, name)):
        return
    as_a_name = re.escape(name.title() if name.islower() else name)
    if " " in name:
        yield as_a_name
    elif len(name) > _LONGEST_SHORT_WORD or not name.isalpha():
        yield f"(?i:{re.escape(name)})"
    else:
        yield rf"(?<=[\w,] ){as_a_name}"
