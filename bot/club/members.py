"""Admission to a club, what a member is worth, and the daily top-up."""

from collections.abc import Iterable
from dataclasses import astuple, replace
from typing import NamedTuple

from bot.club import names, restrictions, returning_members, settings, stakes
from bot.club.settings import ClubSettings
from bot.store import clubs, ledger
from bot.store.database import Database, Sql
from bot.table.stakes import FIRST_STAKES
from bot.text.durations import roughly
from bot.text.refusal import Refusal


class Worth(NamedTuple):
    bankroll: int
    at_tables: int


class Name(NamedTuple):
    """Both are the member's own text."""

    name: str
    username: str


class Movement(NamedTuple):
    at: float
    chips: int
    """Into the bankroll, or out if negative."""
    reason: str


_UNNAMED = Name("", "")
STRANGER = Name("Former member", "Former member")


class Members:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def admit(self, server: int, user: int, at: float, name: Name = _UNNAMED) -> None:
        """A member's first command grants the starting bankroll, and a server's founds its club."""
        if await clubs.member(self._database.reader, server, user) == name:
            return
        async with self._database.transaction() as sql:
            known = await clubs.is_member(sql, server, user)
            if await clubs.default_stakes(sql, server) is None:
                await clubs.add_club(sql, server, FIRST_STAKES.key)
                await clubs.put_stakes(sql, server, FIRST_STAKES.key, astuple(FIRST_STAKES))
            await clubs.put_member(sql, server, user, at, name)
            club, own = (
                await settings.read(sql, server),
                await restrictions.of_member(sql, server, user),
            )
            if known:
                return
            chips, key = club.starting_bankroll, f"start:{server}:{user}"
            if own.deleted_in_season:
                chips = await returning_members.bankroll(sql, server, own.deleted_in_season)
            await ledger.adjust(sql, server, user, chips, key, "starting bankroll", at)

    async def worth(self, server: int, user: int) -> Worth | None:
        """None for someone who has never used the bot in this server."""
        if not await clubs.is_member(self._database.reader, server, user):
            return None
        return await _worth(self._database.reader, server, user)

    async def names(self, server: int, users: Iterable[int]) -> dict[int, Name]:
        """Where another member of the club has the same name, it ends in the username."""
        found = dict.fromkeys(users, STRANGER)
        known = await names.shown(self._database.reader, server, found, {})
        for user, (name, username) in known.items():
            unseen = f"Member {str(user)[-4:]}"
            found[user] = Name(name or unseen, username or unseen)
        return found

    async def name_now(self, server: int, user: int, name: Name) -> Name:
        """As `names` gives it, for someone whose name has just come from Discord."""
        return Name(*(await names.shown(self._database.reader, server, [user], {user: name}))[user])

    async def statement(self, server: int, user: int, most: int) -> list[Movement]:
        """The newest first."""
        rows = await ledger.statement(self._database.reader, server, user, most)
        return [Movement(*row) for row in rows]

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
            await restrictions.keep(sql, server, user, replace(own, daily_at=at))
        return chips, floor

    async def daily_pays(self, server: int, user: int, at: float) -> bool:
        """Whether `/daily` would give this member anything now."""
        try:
            await _top_up(self._database.reader, server, user, at)
        except Refusal:
            return False
        return True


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
    if sum(worth) >= floor:
        counted = f", counting {worth.at_tables:,} at tables" if worth.at_tables else ""
        raise Refusal(
            f"You have {sum(worth):,}{counted}. The daily top-up is for those with less"
            f" than {floor:,}."
        )
    if own.daily_at and own.daily_at >= club.midnight(at):
        raise Refusal(
            f"You've had today's top-up. The next is in"
            f" {roughly(club.midnight(at, 1) - at)}, and practice tables are always free."
        )
    return floor - sum(worth), floor


async def _floor(sql: Sql, server: int, club: ClubSettings) -> int:
    if club.daily_floor is not None:
        return club.daily_floor
    return min(2 * (await stakes.find(sql, server, None)).usual_buyin, club.starting_bankroll)
