"""Members' names, with the username added where two in a club would look the same."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from bot.store import clubs
from bot.store.database import Sql
from bot.text.names import told_apart
from bot.text.typed import tidied

_NOT_SPELLING = re.compile(r"\W")


async def shown(
    sql: Sql, server: int, users: Collection[int], newer: Mapping[int, tuple[str, str]]
) -> dict[int, tuple[str, str]]:
    """The name to show and the username, for those of `users` who are members or in `newer`, whose
    names take the place of the stored ones."""
    rows = await clubs.names(sql, server)
    people: dict[int, tuple[str, str]] = {user: (name, username) for user, name, username in rows}
    people |= newer
    alike: defaultdict[str, dict[int, tuple[str, str]]] = defaultdict(dict)
    for user, person in people.items():
        alike[_stem(person[0])][user] = person
    wanted = people.keys() & users
    apart: dict[int, str] = {}
    for group in alike.values():
        if len(group) > 1 and not wanted.isdisjoint(group):
            apart |= told_apart(group)
    return {user: (apart.get(user, people[user][0]), people[user][1]) for user in wanted}


def _stem(name: str) -> str:
    """Names that can clash have one stem. Comparing a whole large club in full would be slow."""
    folded = name.lower() if name.isascii() else tidied(name)
    return _NOT_SPELLING.sub("", folded.partition("(")[0])
