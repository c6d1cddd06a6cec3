"""Admission to a club, members' names, what they are worth, and the daily top-up."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.club import restrictions, settings, stakes
from bot.club.settings import ClubSettings
from bot.frozen import replace
from bot.store import clubs, ledger, log, seasons
from bot.store.database import DatabaseClient, Sql
from bot.store.ledger import Movement, Worth
from bot.table.stakes import FIRST_STAKES
from bot.text.durations import roughly
from bot.text.language import ENGLISH
from bot.text.names import told_apart
from bot.text.phrases import Refusal
from bot.text.tidying import tidied

__all__ = ["Movement", "Worth"]


class Name(NamedTuple):
    """Both are the member's own text."""

    name: str
    username: str


_UNNAMED = Name("", "")
_NOT_SPELLING = re.compile(r"\W")
_MOST_STEMS = 20_000


class Members(DatabaseClient):
    async def admit(
        self, server: int, user: int, at: float, name: Name = _UNNAMED, language: str = ENGLISH
    ) -> None:
        """A member's first command grants the starting bankroll, and a server's founds its club, in
        this language."""
        if await clubs.member(self._database.reader, server, user) == name:
            return
        async with self._database.transaction() as sql:
            known = await clubs.is_member(sql, server, user)
            if await clubs.default_stakes(sql, server) is None:
                await clubs.add_club(sql, server, FIRST_STAKES.key)
                await clubs.put_stakes(sql, server, FIRST_STAKES)
                if language != ENGLISH:
                    await settings.write(sql, server, ClubSettings(language=language))
            await clubs.put_member(sql, server, user, at, name)
            if known:
                return
            chips = await _starting_bankroll(sql, server, user)
            key = f"start:{server}:{user}"
            await ledger.adjust(sql, server, user, chips, key, "starting bankroll", at)

    async def worth(self, server: int, user: int) -> Worth | None:
        """None for someone who has never used the bot in this server."""
        if not await clubs.is_member(self._database.reader, server, user):
            return None
        return await _worth(self._database.reader, server, user)

    async def names(self, server: int, users: Iterable[int]) -> dict[int, Name]:
        """Of those who are members. Where two have one name, each ends in the username."""
        return await shown_names(self._database.reader, server, users, {})

    async def name_now(self, server: int, user: int, name: Name) -> Name:
        """As `names` gives it, for someone whose name has just come from Discord."""
        return (await shown_names(self._database.reader, server, [user], {user: name}))[user]

    async def statement(self, server: int, user: int, most: int) -> list[Movement]:
        """The newest first."""
        return await ledger.statement(self._database.reader, server, user, most)

    async def floor(self, server: int) -> int:
        sql = self._database.reader
        return await _floor(sql, server, await settings.read(sql, server))

    async def daily(self, server: int, user: int, at: float) -> tuple[int, int]:
        """Top a member up to the floor, once a day. Returns the chips given, and the floor."""
        async with self._database.transaction() as sql:
            chips, floor = await _top_up(sql, server, user, at)
            key = f"daily:{server}:{at:.0f}:{user}"
            await ledger.adjust(sql, server, user, chips, key, "daily", at)
            own = await restrictions.of_member(sql, server, user)
            await restrictions.save(sql, server, user, replace(own, daily_at=at))
        return chips, floor

    async def daily_pays(self, server: int, user: int, at: float) -> bool:
        """Whether `/daily` would give this member anything now."""
        try:
            await _top_up(self._database.reader, server, user, at)
        except Refusal:
            return False
        return True


async def shown_names(
    sql: Sql, server: int, users: Iterable[int], newer: Mapping[int, Name]
) -> dict[int, Name]:
    """For those of `users` who are members or in `newer`, whose names replace the stored ones."""
    people = {user: (name, username) for user, name, username in await clubs.names(sql, server)}
    people |= newer
    wanted = people.keys() & users
    alike: dict[str, dict[int, tuple[str, str]]] = {_stem(people[user][0]): {} for user in wanted}
    for user, person in people.items():
        if (stem := _stem(person[0])) in alike:
            alike[stem][user] = person
    apart: dict[int, str] = {}
    for group in alike.values():
        if len(group) > 1:
            apart |= told_apart(group)
    shown = {user: Name(*people[user]) for user in wanted}
    return {user: own._replace(name=apart.get(user, own.name)) for user, own in shown.items()}


@lru_cache(maxsize=_MOST_STEMS)
def _stem(name: str) -> str:
    """Names that can clash have one stem. Comparing a whole large club in full would be slow."""
    folded = name.lower() if name.isascii() else tidied(name)
    return _NOT_SPELLING.sub("", folded.partition("(")[0])


async def _starting_bankroll(sql: Sql, server: int, user: int) -> int:
    """Someone who deleted their data never comes back to more than if they had stayed. They get
    nothing, unless every bankroll has been reset since. Then they get what that reset gave, less
    what admins have since taken from everyone."""
    deleted_in_season = (await restrictions.of_member(sql, server, user)).deleted_in_season
    if not deleted_in_season:
        return (await settings.read(sql, server)).starting_bankroll
    ended = await log.latest_reset(sql, server)
    if ended is None or ended.amount < deleted_in_season:
        return 0
    since = await log.after(sql, server, ended.number)
    undone = {entry.amount for entry in since if entry.kind == "undo"}
    takes = (entry for entry in since if entry.kind == "take" and not entry.user)
    taken = sum(entry.amount for entry in takes if entry.number not in undone)
    return max(0, await seasons.reset_to(sql, server, ended.amount) - taken)


async def _worth(sql: Sql, server: int, user: int) -> Worth:
    """Chips that are forfeited are no longer the member's, even while they are at a table."""
    bankroll, at_tables = await ledger.worth(sql, server, user)
    if at_tables and (await restrictions.of_member(sql, server, user)).forfeit:
        return Worth(bankroll, 0)
    return Worth(bankroll, at_tables)


async def _top_up(sql: Sql, server: int, user: int, at: float) -> tuple[int, int]:
    """The chips that `/daily` would give and the floor, or its refusal."""
    club, own = await settings.read(sql, server), await restrictions.of_member(sql, server, user)
    own.require_welcome(at)
    floor, worth = await _floor(sql, server, club), await _worth(sql, server, user)
    if not floor:
        raise Refusal("This club has no daily top-up. Ask an admin if you need chips.")
    figures = {"chips": sum(worth), "at_tables": worth.at_tables, "floor": floor}
    if sum(worth) >= floor and not worth.at_tables:
        raise Refusal(
            "You have {chips}. The daily top-up is for those with less than {floor}.", **figures
        )
    if sum(worth) >= floor:
        raise Refusal(
            "You have {chips}, counting {at_tables} at tables. The daily top-up is for those with"
            " less than {floor}.",
            **figures,
        )
    if own.daily_at and own.daily_at >= club.midnight(at):
        raise Refusal(
            "You've had today's top-up. The next is in {time}, and practice tables are always"
            " free.",
            time=roughly(club.midnight(at, 1) - at),
        )
    return floor - sum(worth), floor


async def _floor(sql: Sql, server: int, club: ClubSettings) -> int:
    if club.daily_floor is not None:
        return club.daily_floor
    return min(2 * (await stakes.find(sql, server, None)).usual_buyin, club.starting_bankroll)
