"""All the tables that are open, in every server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

from bot.club.default_rules import HouseRules
from bot.engine import hosting, policing, splitting, waiting
from bot.engine.choice import Choice, first_game
from bot.engine.player import Player
from bot.engine.services import Services
from bot.engine.session import Session
from bot.engine.table import MOST_CHAIRS, Answered, Table
from bot.engine.tournament import entries
from bot.engine.tournament.record import Terms
from bot.games.catalog import GAMES
from bot.store.database import StoreError
from bot.table.stakes import Stakes
from bot.text.refusal import Refusal

MOST_TABLES = 50
MOST_HOSTED = 3
"""By a member who is no admin."""
_STOP_GRACE = 3


class Registry:
    def __init__(self, house: Services) -> None:
        self._house = house
        self._sessions: dict[int, Session] = {}
        self._by_channel: dict[int, Session] = {}
        self._opening = asyncio.Lock()
        self.rng = house.rng

    async def restore(self) -> None:
        """Bring back every table. Their clocks wait for each to be woken."""
        for standing in await self._house.journal.restore():
            self._add(Session(self._house, standing, self._remove))

    def tables(self) -> list[Session]:
        """Closed ones too, until their channels have been told."""
        return list(self._sessions.values())

    async def stop(self) -> None:
        await asyncio.gather(*(session.stop(_STOP_GRACE) for session in self._sessions.values()))

    def at(self, channel: int | None) -> Session | None:
        session = self._by_channel.get(channel or 0)
        return session if session and not session.closed else None

    def numbered(self, table_id: int) -> Session:
        session = self._sessions.get(table_id)
        if session is None or session.closed:
            raise Refusal("That table has closed.")
        return session

    def open_in(self, server: int | None) -> list[Session]:
        """A server's open tables, or with no server, everyone's."""
        return [s for s in self._sessions.values() if server in (None, s.server) and not s.closed]

    async def bar(self, server: int, user: int) -> None:
        """Take a member off every table in a server, each as soon as that is fair."""
        for session in self.open_in(server):
            host = session.table.host
            queued = waiting.place(session.table, user) is not None
            if session.seats(user) or queued or (host and host.id == user):
                # A table that is frozen or has just closed deals them no more hands either.
                with suppress(Refusal):
                    await session.change(policing.bar, user)

    async def suspend(self, server: int, user: int) -> None:
        await self.review_limits(server)
        for session in self.open_in(server):
            if (host := session.table.host) and host.id == user:
                with suppress(Refusal):
                    await session.change(policing.close_unstarted, user)
        await self.bar(server, user)

    async def review_limits(self, server: int) -> None:
        """After a limit, a cap or a forfeit has changed. Each deal checks again in any case."""
        for session in self.open_in(server):
            with suppress(Refusal, StoreError):
                await session.review_limits()

    def check_hosting(self, server: int, host: hosting.Asker) -> None:
        """A table counts against its host. If it has none, or one who has been handed too many, it
        counts against whoever opened it. The tables of one split count once."""
        tables = [session.table for session in self.open_in(server)]

        def hosted_by(player: Player) -> set[int]:
            return {t.split_from or t.id for t in tables if t.host and t.host.id == player.id}

        opened = {
            table.split_from or table.id
            for table in tables
            if table.opener == table.mark(host.player.id)
            and (table.host is None or len(hosted_by(table.host)) > MOST_HOSTED)
        }
        if not host.admin and len(hosted_by(host.player) | opened) >= MOST_HOSTED:
            raise Refusal(
                f"You already have {MOST_HOSTED} tables open, which is the most for someone who is"
                " no admin. Close one of them first."
            )

    @asynccontextmanager
    async def still(self, server: int) -> AsyncIterator[list[Session]]:
        """A server's tables, closed ones too, while none changes, opens or is half split."""
        async with self._opening, AsyncExitStack() as held:
            sessions = [session for session in self.tables() if session.server == server]
            for session in sessions:
                await held.enter_async_context(session.still())
            yield sessions

    def check_room(self, server: int, channel: int | None, game: str, size: int | None) -> int:
        """Refuse a table that could not be opened, and return how many chairs it would have."""
        game, _ = first_game(game)
        most = GAMES[game].most_seats
        if size is not None and not 2 <= size <= most:
            raise Refusal(f"{GAMES[game].name} seats 2 to {most}, not {size}.")
        if self.at(channel):
            raise Refusal(
                "This channel already has a table. Open yours in another channel, or in a text"
                " channel with thread set to True."
            )
        if len(self.open_in(server)) >= MOST_TABLES:
            raise Refusal(f"A server can have {MOST_TABLES} tables open, and this one has.")
        return size or MOST_CHAIRS

    async def open(
        self,
        server: int,
        channel: int,
        host: Player,
        game: str,
        house_rules: HouseRules,
        stakes: Stakes,
        size: int | None = None,
        practice: bool = False,
        kind: Choice | Terms | None = None,
        admin: bool = False,
    ) -> Session:
        """`kind` makes it a tournament, or gives dealer's choice its list."""
        async with self._opening:
            size = self.check_room(server, channel, game, size)
            self.check_hosting(server, hosting.Asker(host, admin))
            game, choice = first_game(game)
            table = Table(
                0,
                server,
                channel,
                game,
                house_rules.rules,
                stakes,
                size,
                practice,
                host,
                house_rules.clock,
                choice=kind if isinstance(kind, Choice) else choice,
            )
            table = replace(table, opener=table.mark(host.id))
            return await self._begin(
                entries.arrange(table, kind) if isinstance(kind, Terms) else table
            )

    def count_split(self, session: Session, asker: hosting.Asker, game: str) -> int:
        """How many tables a split would make, or why there can be none."""
        count = splitting.count_tables(session.table, asker, game)
        if len(self.open_in(session.server)) - 1 + count > MOST_TABLES:
            raise Refusal(f"A server can have {MOST_TABLES} tables open, and that makes more.")
        return count

    async def split(
        self,
        session: Session,
        asker: hosting.Asker,
        game: str,
        usual: HouseRules,
        channels: list[int],
    ) -> list[Session]:
        """The old table pays out before the new ones open, so a crash between loses nothing."""
        tables: list[Table] = []

        def disband(table: Table) -> Answered:
            count = self.count_split(session, asker, game)
            if table.in_hand or count > len(channels):
                raise Refusal("The table changed while I made the threads. Split it again.")
            groups = splitting.draw(table, count, self._house.rng)
            for seats, channel in zip(groups, channels, strict=False):
                tables.append(splitting.table_for(table, seats, channel, game, usual))
            home = "" if table.practice else " Stacks go back to bankrolls."
            chips = " Stacks go along." if GAMES[game].betting else home
            news = (f"{asker.player.name} splits it into {len(tables)}.{chips}",)
            return replace(hosting.shut(table, ""), news=news, splitting=game), ""

        async with self._opening:
            await session.change(disband)
            return [await self._begin(table) for table in tables]

    async def _begin(self, table: Table) -> Session:
        table = await self._house.journal.open(table)
        session = self._add(Session(self._house, (table, None), self._remove))
        session.wake()
        return session

    def _add(self, session: Session) -> Session:
        self._sessions[session.id] = self._by_channel[session.channel] = session
        return session

    def _remove(self, session: Session) -> None:
        del self._sessions[session.id]
        if self._by_channel.get(session.channel) is session:
            del self._by_channel[session.channel]
