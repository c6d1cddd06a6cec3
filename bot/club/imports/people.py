"""Who is who in imported ledgers. Rows with one id are one person, and so are rows with one
nickname, in any case."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.store import imports
from bot.store.database import Sql
from bot.store.imports import NameRow
from bot.text.tidying import tidied

_FIRST_STAND_IN = -(10**12)
"""Far below any deleted member's alias."""


class Identity(NamedTuple):
    """Both are other people's text. A former member has neither."""

    player_id: str
    nickname: str


class Person(NamedTuple):
    names: tuple[NameRow, ...]
    net: int = 0
    games: int = 0

    @property
    def user(self) -> int:
        """The member whom they are linked to, or 0."""
        return self.names[0].user

    @property
    def nicknames(self) -> list[str]:
        """The latest first."""
        return [*{folded(one.nickname): one.nickname for one in reversed(self.names)}.values()]

    @property
    def nickname(self) -> str:
        return self.nicknames[0]

    @property
    def stand_in(self) -> int:
        """Takes the place of a user's id on a leaderboard."""
        return _FIRST_STAND_IN - self.names[0].id


def folded(nickname: str) -> str:
    return nickname.casefold() if nickname.isascii() else tidied(nickname) or nickname


def groups(names: Sequence[NameRow]) -> list[list[NameRow]]:
    """Those that a chain of shared ids and nicknames joins, each in the order given."""
    parent = list(range(len(names)))

    def root(place: int) -> int:
        while parent[place] != place:
            parent[place] = parent[parent[place]]
            place = parent[place]
        return place

    first: dict[tuple[str, str], int] = {}
    for place, name in enumerate(names):
        for key in (("id", name.player_id), ("nickname", folded(name.nickname))):
            if key[1]:
                parent[root(place)] = root(first.setdefault(key, place))
    found: defaultdict[int, list[NameRow]] = defaultdict(list)
    for place, name in enumerate(names):
        found[root(place)].append(name)
    return [*found.values()]


def among(names: Sequence[NameRow]) -> list[Person]:
    """Names that an admin has linked to two members stay two people, whatever joins them."""
    return [
        Person(tuple(name for name in group if name.user == user))
        for group in groups(names)
        for user in dict.fromkeys(name.user for name in group)
    ]


async def with_totals(sql: Sql, server: int) -> list[Person]:
    """Those who have any results, the biggest winner first."""
    everyone = among(await imports.names(sql, server))
    rows = await imports.totals(sql, server, ([one.id for one in p.names] for p in everyone))
    found = (Person(everyone[place].names, net, games) for place, net, games in rows)
    return sorted(found, key=lambda person: (-person.net, folded(person.nickname)))
