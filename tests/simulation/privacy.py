"""On a copy of the night so far, a member is deleted and a server purged, despite failures.

The night's own books follow its members by id, so the night itself is left alone.
"""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from random import Random

from bot.club.privacy import Privacy
from bot.engine.registry import Registry
from bot.engine.services import Services
from bot.journal.commit import Journal
from bot.store.audit import audit
from bot.store.database import Database, StoreError
from bot.text.phrases import Refusal
from tests.simulation.disk import Disk
from tests.simulation.fault import require
from tests.simulation.members import PLAYERS, SERVERS
from tests.simulation.memory import check_restored, on_disk, standings

_MONTH = 30 * 86400
_BY_PLACE = ("table:", "forfeit:table:")
"""These keys end in a payment's place in its commit, and not in a member."""


async def check(night, sqlite):
    path, rng = night.path.with_name("copy.db"), Random(night.tally["step"])
    disk = Disk(rng, Counter())
    with closing(sqlite3.connect(path)) as copy, disk.fitted():
        sqlite.backup(copy)
        database = Database(path)
        await database.open()
        try:
            await _delete(night, database, disk, copy)
            await _purge(night, database, disk, copy)
        finally:
            await database.close()


async def _delete(night, database, disk, copy):
    privacy, journal = Privacy(database), Journal(database, night.clock)
    registry = Registry(Services(journal, night.display, night.clock, disk.rng, 1))
    await registry.restore()
    server, other = disk.rng.sample(SERVERS, 2)
    elsewhere, before = _rows(copy, other), await _worth(database)
    for player in disk.rng.sample(PLAYERS, len(PLAYERS)):
        with suppress(Refusal):
            await _despite_a_failure(
                disk, registry.erase, privacy, server, player.id, night.clock.now()
            )
            await _despite_a_failure(disk, privacy.finish)
            break
        night.tally["deletion refused"] += 1
    else:
        return
    night.tally["deletion"] += 1
    traces = list(_traces(_rows(copy, server), player))
    require(not traces, "A deleted member has left a trace.", player, traces[:3])
    require(_rows(copy, other) == elsewhere, "A deletion has touched another server.")
    del before[server, player.id]
    require(await _worth(database) == before, "A deletion has moved someone else's chips.")
    check_restored(standings(registry), await on_disk(journal))


async def _purge(night, database, disk, copy):
    privacy, (server, other) = Privacy(database), disk.rng.sample(SERVERS, 2)
    elsewhere, own = _rows(copy, other), _rows(copy, server)
    await privacy.note_presence(server, lambda: False, 1)
    require(not await privacy.purge(_MONTH, lambda _: True), "A server is purged too soon.")
    await _despite_a_failure(disk, privacy.purge, 1 + _MONTH, lambda _: True)
    left = _rows(copy, server)
    if any(table["status"] != "done" for table in own["tables"]):
        require(left["hands"] == own["hands"], "A server is purged under a live table.")
    else:
        night.tally["purge"] += 1
        require(not any(left.values()), "A purged server has left rows.", left)
    require(_rows(copy, other) == elsewhere, "A purge has touched another server.")
    await _worth(database)


async def _despite_a_failure(disk, work, *args):
    disk.fail("statement", after=disk.rng.randrange(60))
    with suppress(StoreError):
        try:
            return await work(*args)
        finally:
            disk.mend()
    return await work(*args)


async def _worth(database):
    report = await audit(database.path)
    require(report.ok, "The audit fails after a deletion.", report.faults)
    return {(m.server, m.user): (m.bankroll, m.at_tables) for m in report.members}


def _rows(copy, server):
    copy.row_factory = sqlite3.Row
    queries = {
        name: f"SELECT * FROM {name} WHERE server = ?"
        for (name,) in copy.execute(
            "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND c.name = 'server'"
        )
    }
    queries["transfers"] = (
        "SELECT t.* FROM transfers t JOIN accounts a ON a.id = target WHERE server = ? ORDER BY 1"
    )
    return {name: list(map(dict, copy.execute(q, (server,)))) for name, q in queries.items()}


def _traces(rows, player):
    """The night's ids are single digits, so each is looked for only where an id can be."""
    in_text = re.compile(rf'{player.name}\b|"id": ?{player.id}, ?"name"')
    for table, found in rows.items():
        for row in found:
            key = row["key"] if table == "transfers" else "table:"
            if (
                player.id in (row.get("user"), row.get("admin"))
                or (key.endswith(f":{player.id}") and not key.startswith(_BY_PLACE))
                or any(in_text.search(value) for value in row.values() if isinstance(value, str))
            ):
                yield table, json.dumps(row)[:300]
