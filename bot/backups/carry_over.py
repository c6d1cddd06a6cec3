"""What a restore must not undo: deletions, the restrictions that hold members back, and what has
become of planned nights."""

from collections.abc import Awaitable
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

from bot.club import restrictions, settings
from bot.club.privacy import Privacy
from bot.club.restrictions import Restrictions
from bot.engine.erase_member import tie
from bot.frozen import replace
from bot.journal import restore
from bot.journal.change import State, apply_among
from bot.journal.commit import Journal
from bot.planning.plans import Plans
from bot.runtime.clock import Clock
from bot.store import clubs, codec, ledger, plans, purges, removals, restored
from bot.store.database import Database, Row, Sql, StoreError
from bot.table.commands import Abandon, Bar, Command

T = TypeVar("T")
_Mark = tuple[int, str]


class Replaced(NamedTuple):
    """All that is needed of the replaced database, read before any of it is acted on."""

    mark_key: str | None
    marks: dict[_Mark, Restrictions]
    last_activity: float | None
    log_subjects: dict[Row, int]
    mailboxes: set[int] | None
    servers: dict[int, float | None]
    purged: list[str]
    plans: list[plans.PlanRow] | None
    whole: bool


class Carried(NamedTuple):
    members: int
    servers: int
    closed_tables: int
    whole: bool
    """Whether every part of the replaced database could be read."""


async def read(path: Path) -> Replaced | None:
    """None if the marks cannot be read. Damage elsewhere loses only that part."""
    failures = []

    async def part(reading: Awaitable[T]) -> T | None:
        try:
            return await reading
        except StoreError as error:
            failures.append(error)
            return None

    try:
        async with restored.reading(path) as sql:
            return Replaced(
                await clubs.note(sql, "mark key"),
                await _marks(sql),
                await part(restored.last_activity(sql)),
                await part(restored.log_subjects(sql)) or {},
                await part(restored.mailbox_owners(sql)),
                await part(removals.servers(sql)) or {},
                await part(purges.names(sql)) or [],
                await part(plans.of_every_server(sql)),
                whole=not failures,
            )
    except (StoreError, ValueError):
        return None


async def carry_over(old: Replaced, database: Database, clock: Clock) -> Carried | None:
    """None if the two never were one database, so that the one says nothing of the other."""
    sql, privacy = database.reader, Privacy(database)
    if old.mark_key != await clubs.note(sql, "mark key"):
        return None
    # A copy may also be the newer of the two, as when a club moves back from another machine.
    later = old.last_activity is None or old.last_activity >= await restored.last_activity(sql)
    servers = await _doom_servers(old, database)
    await privacy.start()
    if later and old.plans is not None:
        await Plans(database).catch_up_with(old.plans)
    before = await _marks(sql)
    deleted = await _deleted_since(old, sql, before)
    closed = await _unseat(Journal(database, clock), deleted) if deleted else 0
    for server, user in deleted:
        await privacy.erase(server, user, clock.now())
    if later and old.mailboxes is not None:
        for user in await restored.mailbox_owners(sql) - old.mailboxes:
            await privacy.drop_mailbox(user)
    await _carry_marks(old, database, before, later)
    await privacy.finish()
    return Carried(len(deleted), servers, closed, old.whole)


async def _marks(sql: Sql) -> dict[_Mark, Restrictions]:
    return {at: codec.load(Restrictions, text) for at, text in (await restored.marks(sql)).items()}


async def _doom_servers(old: Replaced, database: Database) -> int:
    doomed = 0
    async with database.transaction() as sql:
        for server in await removals.servers(sql):
            if await purges.name_of(sql, server) in old.purged:
                await restored.doom(sql, server)
                doomed += 1
            elif removed_at := old.servers.get(server):
                # Its days do not begin again. If the bot is back in it, the next start sees so.
                await removals.note_removal(sql, server, removed_at)
        for name in old.purged:
            await purges.note(sql, name)
    return doomed


def _deleted_later(old: Restrictions, copied: Restrictions) -> bool:
    """Each deletion leaves its time under the member's keyed hash, also if they come back."""
    return old.lost[0] > copied.lost[0]


async def _deleted_since(
    old: Replaced, sql: Sql, copied: dict[_Mark, Restrictions]
) -> list[tuple[int, int]]:
    """Each one's server and id."""
    found, none = set(), Restrictions()
    for server in await removals.servers(sql):
        hashed = await restrictions.hashed_ids(sql, server, await clubs.members(sql, server))
        for mark, user in hashed.items():
            if _deleted_later(*(marks.get((server, mark), none) for marks in (old.marks, copied))):
                found.add((server, user))
    # Someone whom only the log names was never a member, and so has no mark.
    for entry, user in (await restored.log_subjects(sql)).items():
        if old.log_subjects.get(entry, 0) < 0 < user:
            found.add((entry[0], user))
    return sorted(found)


async def _unseat(journal: Journal, deleted: list[tuple[int, int]]) -> int:
    """A table that cannot go on without them pays everyone out. Returns how many did."""
    closed = 0
    for found in await restore.open_groups(journal):
        if not isinstance(found, restore.Unreadable):
            users = [user for server, user in deleted if server == found[0].table.server]
            closed += await _leave(journal, found, users)
            continue
        sql = journal.database.reader
        held = [await ledger.accounts_at(sql, found.server, table) for table in found.channels]
        if any((found.server, account.user) in deleted for at in held for account, _ in at):
            await journal.pay_out(found.server, [*found.channels])
            closed += 1
    return closed


async def _leave(journal: Journal, group: list[State], users: list[int]) -> bool:
    """Whether the table, or the whole night or tournament, had to close."""
    home = group[0].table.id
    states = {state.table.id: state for state in group}

    def ties(table_id: int, user: int) -> bool:
        return states[table_id].table.phase != "closed" and bool(tie(states[table_id], user))

    async def commit(table_id: int, command: Command) -> None:
        done = await journal.commit(apply_among([*states.values()], table_id, command))
        states.update((state.table.id, state) for state in done.states)

    for user, table_id in product(users, [*states]):
        if ties(table_id, user):
            await commit(table_id, Bar(user))
    while any(ties(table_id, user) for user, table_id in product(users, states)):
        await commit(home, Abandon("fault"))
    return group[0].table.phase != states[home].table.phase == "closed"


async def _carry_marks(
    old: Replaced, database: Database, copied: dict[_Mark, Restrictions], later: bool
) -> None:
    """Also of those who joined after the copy, or deleting would earn a second bankroll."""
    async with database.transaction() as sql:
        seasons = {at: (await settings.read(sql, at)).season for at in await removals.servers(sql)}
        for (server, mark), last in old.marks.items():
            own = copied.get((server, mark), Restrictions())
            if server not in seasons:
                continue
            if _deleted_later(last, own):
                # A forfeit names an entry of the log, and the copy may lack that and the season.
                season = min(last.deleted_in_season, seasons[server])
                own = replace(last, forfeit=0, deleted_in_season=season)
            elif later:
                own = replace(own, limit=last.limit, looser=last.looser)
                own = replace(
                    own, suspended_until=last.suspended_until, break_until=last.break_until
                )
            await clubs.put_restrictions(sql, server, mark, codec.dump(own))
