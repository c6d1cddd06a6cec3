"""Previewing an import, carrying it out and taking it back, and what admins do with its names."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from bot.club import log as club_log
from bot.club.confirmations import Agreed, require_agreed
from bot.club.imports import people, preview
from bot.club.imports.people import Person, folded
from bot.club.imports.preview import Preview
from bot.club.members import Name
from bot.store import clubs, imports, log, secure_delete
from bot.store.database import Database, DatabaseClient, Sql, snapshot
from bot.store.log import Entry
from bot.store.long_reads import LongReads
from bot.text.phrases import Refusal, plural, quoted

MINUTES_KEPT = 30
_GAMES_A_COMMIT = 10
"""Between commits, the tables get their turn at the write lock."""


@dataclass(slots=True)
class Pending:
    """An import that waits for its admin. It is in memory only."""

    ticket: int
    admin: int
    touched: float
    preview: Preview
    links: dict[int, int] = field(default_factory=dict)
    """The admin's choices, by a person's place in the preview. 0 is nobody."""
    chosen: dict[int, Name] = field(default_factory=dict)
    """The names of the users whom they chose, who may be new to the club."""

    def link_of(self, place: int) -> int:
        return self.links.get(place, self.preview.people[place].user)


class Imports(DatabaseClient):
    def __init__(self, database: Database, long_reads: LongReads) -> None:
        super().__init__(database)
        self._long_reads = long_reads
        self._pending: dict[int, Pending] = {}
        """A server has one at a time, so no other can have added its games since the preview."""
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def preview(
        self, server: int, entry: Entry, ticket: int, name: str, data: bytes, multiplier: Fraction
    ) -> Pending:
        async with self._turns[server]:
            found = await self._long_reads(preview.of_upload, server, name, data, multiplier)
            self._drop_old(entry.at)
            self._pending[server] = pending = Pending(ticket, entry.admin, entry.at, found)
            return pending

    def pending(self, server: int, admin: int, ticket: int, now: float) -> Pending:
        self._drop_old(now)
        found = self._pending.get(server)
        if found is None or (found.ticket, found.admin) != (ticket, admin):
            raise Refusal(
                "That preview is no longer open, so this press did nothing. If /club log doesn't"
                " show the import, send the file again with /club import."
            )
        found.touched = now
        return found

    def drop(self, server: int) -> None:
        self._pending.pop(server, None)

    def forget(self, user: int) -> None:
        """A preview may hold a deleted member's nicknames."""
        for server, one in list(self._pending.items()):
            if user in (*one.chosen, *(person.user for person in one.preview.people)):
                self.drop(server)

    async def carry_out(self, server: int, entry: Entry, ticket: int) -> Entry:
        """The games count only from the last commit, so a crash before it imports none."""
        async with self._turns[server]:
            pending = self.pending(server, entry.admin, ticket, entry.at)
            games = pending.preview.games
            await self._clear_away(server, names_too=False)
            async with self._database.transaction() as sql:
                ids = await _add_names(sql, server, pending)
            for first in range(0, len(games), _GAMES_A_COMMIT):
                async with self._database.transaction() as sql:
                    for game in games[first : first + _GAMES_A_COMMIT]:
                        starts = json.dumps([(ids[name], at) for name, at in game.starts])
                        nets = ((ids[name], chips) for name, chips in game.nets.items())
                        await imports.add_game(sql, server, game.at, game.digest, starts, nets)
            async with self._database.transaction() as sql:
                entry = await log.add(sql, server, entry._replace(amount=len(games)))
                await imports.count_in(sql, server, entry.number)
            self.drop(server)
            return entry

    async def undo(self, server: int, entry: Entry) -> Entry:
        """Take back the import whose number is this entry's `amount`."""
        async with self._turns[server]:
            async with self._database.transaction() as sql:
                club_log.require_not_undone(
                    entry.amount, await log.after(sql, server, entry.amount)
                )
                await imports.count_out(sql, server, entry.amount)
                entry = await log.add(sql, server, entry._replace(detail="import"))
            self.drop(server)
            await self._clear_away(server, names_too=True)
            return entry

    async def people(self, server: int) -> list[Person]:
        async with snapshot(self._database.path) as sql:
            return await people.with_totals(sql, server)

    async def link(self, server: int, entry: Entry, nickname: str) -> tuple[Entry, Person]:
        """To the entry's `user`, or with none, to nobody."""
        async with self._turns[server]:
            person = await self._named(server, nickname)
            if person.user == entry.user:
                raise Refusal("That is how {name} is linked already.", name=quoted(person.nickname))
            async with self._database.transaction() as sql:
                await imports.link(sql, server, [one.id for one in person.names], entry.user)
                how = "linked" if entry.user else "unlinked"
                entry = entry._replace(user=entry.user or person.user, detail=how)
                entry = await log.add(sql, server, entry)
            self.drop(server)
            return entry, person

    async def delete(self, server: int, entry: Entry, nickname: str, agreed: Agreed) -> Entry:
        async with self._turns[server]:
            person = await self._named(server, nickname)
            gone = plural(
                "Their result in {count} game leaves the leaderboard for good.",
                "Their results in {count} games leave the leaderboard for good.",
                person.games,
            )
            require_agreed({f"{person.stand_in} {person.games}": gone}, agreed)
            async with self._database.transaction() as sql:
                await imports.delete_names(sql, server, [one.id for one in person.names])
                await secure_delete.note_remains(sql)
                entry = await log.add(
                    sql, server, entry._replace(user=person.user, detail="deleted")
                )
            self.drop(server)
            return entry

    async def _named(self, server: int, nickname: str) -> Person:
        wanted = folded(" ".join(nickname.split()))
        for person in await self.people(server):
            if wanted in map(folded, person.nicknames):
                return person
        raise Refusal("No imported game has a player named {name}.", name=quoted(nickname))

    def _drop_old(self, now: float) -> None:
        lapsed = [at for at, one in self._pending.items() if now > one.touched + 60 * MINUTES_KEPT]
        for server in lapsed:
            self.drop(server)

    async def _clear_away(self, server: int, names_too: bool) -> None:
        """The games of an import that was taken back, or that a crash cut short."""
        more = True
        while more:
            async with self._database.transaction() as sql:
                more = await imports.drop_some_uncounted(sql, server, _GAMES_A_COMMIT)
                if names_too and not more and await imports.drop_unused_names(sql, server):
                    await secure_delete.note_remains(sql)


async def _add_names(sql: Sql, server: int, pending: Pending) -> Mapping[int, int]:
    """From the ids in the preview to the stored ones. An earlier try may have stored some."""
    members, stored = set(await clubs.members(sql, server)), await imports.names(sql, server)
    known = {(one.player_id, one.nickname): one for one in stored}
    ids, relinked = {}, defaultdict(list)
    new = {0: ("", "", imports.NOBODY)} if any(0 in g.nets for g in pending.preview.games) else {}
    for place, person in enumerate(pending.preview.people):
        user = pending.link_of(place) if pending.link_of(place) in members else 0
        for name in person.names:
            if (old := known.get((name.player_id, name.nickname))) is None:
                new[name.id] = name.player_id, name.nickname, user
                continue
            ids[name.id] = old.id
            if old.user != user:
                relinked[user].append(old.id)
    for user, numbers in relinked.items():
        await imports.link(sql, server, numbers, user)
    return ids | dict(zip(new, await imports.add_names(sql, server, [*new.values()]), strict=True))
