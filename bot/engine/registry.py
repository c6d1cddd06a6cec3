"""All the tables that are open, in every server."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress

from bot.club.log import Entry
from bot.club.privacy import Privacy
from bot.engine import erase_member
from bot.engine.live_table import ClosedTable, LiveTable
from bot.engine.services import Services
from bot.engine.session import RESTARTING, Session
from bot.engine.session_group import SessionGroup
from bot.frozen import replace
from bot.history.past_tables import TableSetup
from bot.journal import restore
from bot.journal.change import State
from bot.store import hands
from bot.store.database import StoreError
from bot.table.commands import AdvisedRefusal, Bar, Correct, Due
from bot.table.formats.state import first_game
from bot.table.player import Asker, Player
from bot.table.state import MOST_CHAIRS, Table
from bot.text.phrases import Refusal, phrase, sentences
from bot.tournament import registration

MOST_TABLES = 50
"""All the tables of a night or a tournament count as one."""
MOST_HOSTED = 3
"""By a member who is no admin."""
_STOP_GRACE = 3
_UNREADABLE = phrase(
    "The table here is frozen, because this version of Homegame can't read it. Its chips are safe:"
    " tell the bot's owner, or an admin can use /table close to pay everyone out."
)


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._sessions: dict[int, Session] = {}
        self._by_channel: dict[int, Session] = {}
        self._unreadable: dict[int, restore.Unreadable] = {}
        """By channel."""
        self._opening = asyncio.Lock()
        self._stopped = False

    async def restore(self) -> None:
        """Bring back every table. Their clocks wait for each to be woken."""
        for found in await restore.open_groups(self._services.journal):
            if isinstance(found, restore.Unreadable):
                self._unreadable |= dict.fromkeys(filter(None, found.channels.values()), found)
            else:
                self._add_group(found)

    async def stop(self) -> None:
        """A table that a commit under way is adding is stopped too, and no other opens."""
        self._stopped = True
        async with self._opening:
            pass
        while running := [one for one in self._sessions.values() if not one.timer.stopped]:
            await asyncio.gather(*(session.stop(_STOP_GRACE) for session in running))

    def tables(self) -> Sequence[LiveTable]:
        """Closed ones too, until their channels have been told."""
        return list(self._sessions.values())

    def open_in(self, server: int | None) -> Sequence[LiveTable]:
        """A server's open tables, or with no server, everyone's."""
        return self._open_in(server)

    def at(self, channel: int | None) -> LiveTable | None:
        session = self._by_channel.get(channel or 0)
        return session if session and not session.closed else None

    def numbered(self, table_id: int) -> LiveTable:
        if any(table_id in found.channels for found in self._unreadable.values()):
            raise Refusal(_UNREADABLE)
        if (session := self._sessions.get(table_id)) is None or session.closed:
            raise ClosedTable(table_id)
        return session

    def require_readable(self, channel: int | None) -> None:
        if channel in self._unreadable:
            raise Refusal(_UNREADABLE)

    async def close_unreadable(self, channel: int | None, by: Asker) -> bool:
        """Whether there was such a table, which only an admin can give up on."""
        if found := self._unreadable.get(channel or 0) if by.admin else None:
            await self._services.journal.pay_out(found.server, [*found.channels])
            for its_channel in found.channels.values():
                self._unreadable.pop(its_channel, None)
        return found is not None

    async def bar(self, server: int, user: int, suspended: bool = False) -> None:
        """Take a member off every table in a server, each as soon as that is fair."""
        if suspended:
            await self.review_limits(server)
        for session in self._open_in(server):
            table, _, tournament = session.state
            listed = table.lobby and tournament and tournament.find(user)
            if listed or any(player.id == user for player in table.everyone):
                # A table that is frozen or has just closed deals them no more hands either.
                with suppress(Refusal):
                    await session.submit(Bar(user, suspended))

    async def correct(self, server: int, command: Correct, by: Asker) -> Entry:
        """At the hand's table, if that is still open."""
        journal = self._services.journal
        row = await hands.get(journal.database.reader, server, command.hand)
        session = self._sessions.get(row.table_id) if row else None
        if session is None or session.closed:
            entry = await journal.correct(server, command, by.player.id)
        else:
            _, told = await session.submit(command, by)
            assert told is not None
            entry = told
        await self.review_limits(server)
        return entry

    async def review_limits(self, server: int) -> None:
        """After a limit, a cap or a forfeit has changed. Each deal checks again in any case."""
        for session in self._open_in(server):
            with suppress(Refusal, StoreError):
                await session.submit(Due(0, "tick"))

    def check_opening(self, server: int, channel: int | None, host: Asker) -> None:
        self._check_hosting(server, host)
        self.require_readable(channel)
        splits = (session.state.table.split for session in self._open_in(server))
        if self.at(channel) or any(split and channel in split.threads for split in splits):
            raise Refusal(
                "This channel already has a table. Open yours in another channel, or in a text"
                " channel with thread set to True."
            )
        if sum(not one.state.table.number for one in self._open_in(server)) >= MOST_TABLES:
            raise Refusal("A server can have {most} tables open at once.", most=MOST_TABLES)

    async def open(self, server: int, channel: int, host: Asker, setup: TableSetup) -> LiveTable:
        (game, choice), size = first_game(setup.game), setup.seats or MOST_CHAIRS
        table = Table(
            *(0, server, channel, game, setup.rules.rules, setup.stakes, size, setup.practice),
            host=host.player,
            clock=setup.rules.clock,
            choice=setup.choice or choice,
            phase="running" if setup.planned and not setup.terms else "waiting",
            planned=setup.planned,
            threads_in=setup.threads_in,
            name=setup.name,
        )
        table = replace(table, opener=table.mark(host.player.id))
        table = registration.arrange(table, setup.terms) if setup.terms else table
        async with self._opening:
            if self._stopped:
                raise Refusal(RESTARTING)
            self.check_opening(server, channel, host)
            session = self._add_group([await self._services.journal.open(table, setup.terms)])
        session.set_awake(True)
        return session

    def require_free(self, server: int | None, user: int) -> None:
        """Refuse to delete the data of a member whom a table needs. With no server, in any."""
        for session in self._open_in(server):
            if tie := erase_member.tie(session.state, user):
                cause = sentences(tie, phrase("Then use /account delete again."))
                raise AdvisedRefusal(cause, session.id, *erase_member.ways_out(session.state, user))

    async def erase(self, privacy: Privacy, server: int, user: int, at: float) -> None:
        """Live tables would write the name back, so all of the server's wait for the one commit."""
        async with self._opening, AsyncExitStack() as held:
            groups = {s.group: None for s in self._sessions.values() if s.server == server}
            for group in groups:
                await held.enter_async_context(group.lock)
            sessions = [session for group in groups for session in group.sessions.values()]
            self.require_free(server, user)
            alias = await privacy.erase(server, user, at)
            for session in sessions if alias else ():
                session.state = erase_member.without(session.state, user, alias or 0)
            for session in (session for session in sessions if alias and not session.closed):
                session.refresh()
        for session in sessions:
            await session.broadcast.drop(user)

    def _open_in(self, server: int | None) -> list[Session]:
        return [s for s in self._sessions.values() if server in (None, s.server) and not s.closed]

    def _check_hosting(self, server: int, host: Asker) -> None:
        """A table counts against its host. If it has none, or one who has been handed too many, it
        counts against whoever opened it. The tables of one split count once."""
        tables = [session.state.table for session in self._open_in(server)]

        def hosted_by(player: Player) -> set[int]:
            return {table.split_from or table.id for table in tables if table.hosted_by(player.id)}

        opened = {
            table.split_from or table.id
            for table in tables
            if table.opener == table.mark(host.player.id)
            and (table.host is None or len(hosted_by(table.host)) > MOST_HOSTED)
        }
        if not host.admin and len(hosted_by(host.player) | opened) >= MOST_HOSTED:
            raise Refusal(
                "You already have {most} tables open, which is the most for someone who is no"
                " admin. You can open another once one of them has closed.",
                most=MOST_HOSTED,
            )

    def _add_group(self, states: Sequence[State]) -> Session:
        group = SessionGroup(self._services, self._add, self._index)
        for state in states:
            self._add(group, state)
        group.home.timer.follow()
        return group.home

    def _add(self, group: SessionGroup, state: State) -> Session:
        session = self._sessions[state.table.id] = Session(
            self._services, state, group, self._remove
        )
        self._index(session, 0)
        return session

    def _index(self, session: Session, old_channel: int) -> None:
        if self._by_channel.get(old_channel) is session:
            del self._by_channel[old_channel]
        if session.channel and not (session.closed and self.at(session.channel)):
            self._by_channel[session.channel] = session

    def _remove(self, session: Session) -> None:
        del self._sessions[session.id]
        if session is not session.home:
            del session.group.sessions[session.id]
        if self._by_channel.get(session.channel) is session:
            del self._by_channel[session.channel]
