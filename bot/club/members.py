"""Admission to a club, and what a member is worth."""

from dataclasses import astuple
from typing import NamedTuple

from bot.club.stakes import FIRST_STAKES
from bot.store import clubs, ledger
from bot.store.database import Database

STARTING_BANKROLL = 10_000


class Worth(NamedTuple):
    bankroll: int
    at_tables: int


class Members:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def admit(self, server: int, user: int, at: float) -> None:
        """A member's first command grants the starting bankroll, and a server's founds its club."""
        if await clubs.is_member(self._database.reader, server, user):
            return
        async with self._database.transaction() as sql:
            if await clubs.is_member(sql, server, user):
                return
            if await clubs.default_stakes(sql, server) is None:
                await clubs.add_club(sql, server, FIRST_STAKES.key)
                await clubs.put_stakes(sql, server, FIRST_STAKES.key, astuple(FIRST_STAKES))
            await clubs.add_member(sql, server, user, at)
            grant = ledger.Transfer(
                f"start:{server}:{user}",
                ledger.house(server),
                ledger.bankroll(server, user),
                STARTING_BANKROLL,
                "starting bankroll",
            )
            await ledger.post(sql, grant, at)

    async def worth(self, server: int, user: int) -> Worth | None:
        """None for someone who has never used the bot in this server."""
        if not await clubs.is_member(self._database.reader, server, user):
            return None
        return Worth(*await ledger.worth(self._database.reader, server, user))
