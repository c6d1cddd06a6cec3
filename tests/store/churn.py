"""A club whose rows SQLite keeps moving between pages. As a program, it deletes until killed."""

import asyncio
import itertools
import sys
from pathlib import Path
from random import Random

from bot.club.privacy import Privacy
from bot.store import ledger
from bot.store.database import Database

SERVER = 1
USERS = [10**18 + 7919**3 * number for number in range(1500)]


def name_of(user):
    return f"<name {user % 10**15:x}>"


async def fill(database):
    """Rows that come in no order, and then grow."""
    rng = Random(1)
    async with database.transaction() as sql:
        await sql.run("INSERT INTO clubs (server, default_stakes) VALUES (?, '')", SERVER)
        rows = [(SERVER, user, name_of(user)) for user in rng.sample(USERS, len(USERS))]
        await sql.run_each("INSERT INTO members VALUES (?, ?, 0, ?, '')", rows)
        for user in rng.sample(USERS, 300):
            await ledger.adjust(sql, SERVER, user, 100, f"start:{SERVER}:{user}", "grant", 0)
        await rename(sql, rng, USERS, 1500)


async def rename(sql, rng, users, count):
    rows = [("x" * rng.randrange(200), SERVER, user) for user in rng.choices(users, k=count)]
    await sql.run_each("UPDATE members SET username = ? WHERE server = ? AND user = ?", rows)


async def play(database, rng, users, paid=lambda key: None):
    """Each commit moves a chip, and splits and joins pages."""
    while True:
        key = f"play {rng.random()}"
        async with database.transaction() as sql:
            await ledger.adjust(sql, SERVER, rng.choice(users), 1, key, "grant", 0)
            await rename(sql, rng, users, 20)
        paid(key)


def copies(path, users):
    """Those whose name or id is in the bytes of the file or of its log."""
    files = (Path(f"{path}{ending}") for ending in ("", "-wal"))
    data = b"".join(file.read_bytes() for file in files if file.exists())
    return [
        user
        for user in users
        if any(form in data for form in (name_of(user).encode(), b"%d" % user, user.to_bytes(8)))
    ]


async def _delete_until_killed(path, seed):
    database = Database(path)
    await database.open()
    privacy, rng = Privacy(database), Random(seed)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(play(database, rng, USERS[::2], lambda key: print(key, flush=True)))
        for user in itertools.cycle(rng.sample(USERS[1::2], 100)):
            await privacy.erase(SERVER, user, 0)
            print(f"erased {user}", flush=True)
            await privacy.finish()


if __name__ == "__main__":
    asyncio.run(_delete_until_killed(Path(sys.argv[1]), int(sys.argv[2])))
