"""`homegame restore`, between two runs of the real bot."""

import asyncio
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.club import restrictions
from bot.store.audit import audit
from bot.store.backups import back_up
from bot.store.database import Database
from tests.cogs.steps.club import delete
from tests.cogs.steps.database import NAMES, query
from tests.store.schema_7 import DATABASE

DAY = 86400
NOT_CARRIED = "Deletions could not be carried over"


@pytest.fixture
def homegame(folder, capsys):
    async def run(*words, status=0):
        assert await asyncio.to_thread(main, list(map(str, words))) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def restore(room, homegame):
    async def between_runs(copy="copy.db"):
        await room.env.bot.close()
        report = await homegame("restore", copy)
        await room.restart()
        return report

    return between_runs


@pytest.fixture
async def zelda(room):
    return room.guild.add_member(room.env.create_user(NAMES[0], global_name=NAMES[1]))


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        return connection.executescript(script)


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def left_of(path, *secrets):
    held = b"".join(file.read_bytes() for file in (path, *path.parent.glob(f"{path.name}-*")))
    numbers = [secret.to_bytes(8) for secret in secrets if isinstance(secret, int)]
    return [form for form in (*numbers, *(str(one).encode() for one in secrets)) if form in held]


async def leave_and_delete(room, member):
    await room.do(member, "table leave")
    await delete(room, member)


async def test_it_voids_the_copys_open_hand_and_keeps_what_it_replaces(
    room, homegame, restore, folder
):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await homegame("backup", "copy.db")
    await room.do(ann, "table pause")
    await room.play((bob, "fold"))
    refusal = await homegame("restore", "copy.db", status=1)
    assert "another Homegame process" in refusal and "Stop the bot first" in refusal

    report = await restore()
    assert "Hands that were in play: 1." in report and NOT_CARRIED not in report
    assert query(room, "SELECT status FROM hands WHERE number = 1") == [("void",)]
    assert await room.chips(ann, bob) == [(9000, 1000)] * 2

    (kept,) = folder.glob("homegame.db.replaced-*")
    assert kept.name in report and kept.stat().st_mode & 0o777 == 0o600
    await restore(kept)
    assert await room.chips(ann, bob) == [(9000, 1005), (9000, 995)]
    await room.do(ann, "table close")
    await room.set_clock(7 * DAY)
    await room.wait(3601)
    assert not list(folder.glob("*.replaced-*")) and not list(folder.glob(".*"))


async def test_a_member_who_was_seated_in_the_copy_stays_deleted_though_she_came_back(
    room, homegame, restore, zelda
):
    await room.start(zelda, room.ann, room.bob)
    await homegame("backup", "copy.db")
    await room.do(zelda, "table pause")
    await room.play((room.bob, "fold"), (zelda, "fold"))
    await room.do(zelda, "account limit", amount="700")
    await leave_and_delete(room, zelda)
    await room.do(zelda, "daily")

    assert "deleted again: 1 of its members" in await restore()
    assert left_of(room.settings.database, zelda.id, *NAMES) == []
    assert await room.chips(room.ann, room.bob) == [(9000, 1000)] * 2
    assert "**700**" in await room.do(zelda, "account limit")
    assert query(room, f"SELECT 1 FROM accounts WHERE user = {zelda.id} AND balance") == []


async def test_deletions_are_read_from_a_database_that_is_damaged_elsewhere(
    room, homegame, restore, zelda
):
    path = room.settings.database
    await room.do(zelda, "bankroll")
    await homegame("backup", "copy.db")
    await delete(room, zelda)
    await room.env.bot.close()
    ((page,),) = rows(path, "SELECT rootpage FROM sqlite_master WHERE name = 'transfers'")
    overwrite(path, 4096 * (page - 1), 4096)
    report = await restore()
    assert "1 of its members" in report and "some deletions may be missed" in report
    assert left_of(path, zelda.id, *NAMES) == []


async def test_a_member_who_came_back_before_the_copy_is_not_deleted_again(
    room, homegame, restore, zelda
):
    await room.do(zelda, "bankroll")
    await delete(room, zelda)
    await room.do(zelda, "daily")
    await homegame("backup", "copy.db")
    await restore()
    assert await room.chips(zelda) == [(2000, 0)]


async def test_it_lifts_no_restriction_and_earns_no_second_bankroll(room, homegame, restore, zelda):
    ann, bob = room.ann, room.bob
    await room.seat(ann, bob)
    await homegame("backup", "copy.db")
    await room.do(ann, "account limit", amount="5k")
    await room.do(room.admin, "club suspend", member=bob, reason="a test")
    await room.do(zelda, "bankroll")
    await delete(room, zelda)

    await restore()
    assert "**5,000**" in await room.do(ann, "account limit")
    assert "suspended" in await room.do(bob, "daily")
    assert (await room.do(zelda, "daily")).daily_chips == 2000


async def test_someone_whom_only_a_report_named_stays_deleted(room, homegame, restore, zelda):
    rude = await zelda.send(room.channel, "you haddock")
    await room.ann.context_menu(room.channel, "Report to the club", rude)
    await homegame("backup", "copy.db")
    await delete(room, zelda)
    await restore()
    assert left_of(room.settings.database, zelda.id, "you haddock") == []


async def test_a_purged_server_stays_purged_but_not_the_club_that_it_founds_later(
    room, homegame, restore, zelda, folder
):
    await room.start(zelda, room.ann)
    await homegame("backup", "copy.db")
    await room.env.bot.close()
    change(
        room.settings.database, "UPDATE tables SET status = 'done'; UPDATE clubs SET removed_at = 0"
    )
    await room.restart()
    await room.wait(60)
    await room.do(room.bob, "bankroll")

    assert "deleted again: 1 of its servers" in await restore()
    assert left_of(room.settings.database, room.guild.id, zelda.id, *NAMES) == []
    await restore(*folder.glob("*.replaced-*"))
    assert await room.chips(room.bob) == [(10_000, 0)]


@pytest.mark.parametrize("every", [1, 3], ids=["everyone", "one in three"])
async def test_the_deleted_leave_every_kind_of_table_in_the_first_releases_copy(
    homegame, folder, every
):
    path = Path(shutil.copyfile(DATABASE, folder / "homegame.db"))
    members = rows(path, "SELECT server, user FROM members")[::every]
    database = Database(path)
    await database.open()
    async with database.transaction() as sql:
        for server, user in members:
            await restrictions.remember(sql, server, user, 2e9)
    await database.close()
    before = {member.user: sum(member[2:]) for member in (await audit(path)).members}

    assert f"{len(members)} of its members" in await homegame("restore", "homegame.db.schema-7")
    assert left_of(path, *(user for _, user in members)) == []
    after = await audit(path)
    assert after.ok and len(after.members) == len(before) - len(members)
    # A suspended member's chips were on their way to the house already.
    forfeits = "SELECT user, amount FROM transfers JOIN accounts a ON a.id = source"
    lost = dict(rows(path, f"{forfeits} WHERE key LIKE 'forfeit:table:%'"))
    assert all(before[m.user] - sum(m[2:]) in (0, lost.get(m.user)) for m in after.members)


async def test_no_copy_of_the_first_releases_database_shows_a_live_card(homegame, folder):
    path = shutil.copyfile(DATABASE, folder / "homegame.db")
    deals = [
        json.loads(deal) for (deal,) in rows(path, "SELECT deal FROM hands WHERE status = 'open'")
    ]
    secrets = [json.dumps(deal["deck"][:9], separators=(",", ":"))[1:-1] for deal in deals]
    secrets += [salt for deal in deals for salt in deal["salts"]]
    secrets += [move for (move,) in rows(path, "SELECT move FROM moves WHERE move LIKE '%[\"%'")]
    assert len(left_of(path, *secrets)) > 0.9 * len(secrets)
    await homegame("backup", "copy.db")
    await homegame("restore", DATABASE)
    assert left_of(path, *secrets) == []
    shutil.copyfile(DATABASE, path)
    await (database := Database(path)).open()
    await database.close()
    for copy in ("copy.db", "homegame.db.schema-7", *folder.glob("*.replaced-*")):
        assert left_of(folder / copy, *secrets) == [], copy


@pytest.fixture
async def copied(homegame, folder):
    """A database of today's schema, and its copy."""
    database = Database(shutil.copyfile(DATABASE, folder / "homegame.db"))
    await database.open()
    await database.close()
    await back_up(database.path, folder / "copy.db")
    return database.path, folder / "copy.db"


def overwrite(path, at, size=8192):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(b"\x07" * size)


FAULTY = {
    "no such file": lambda copy: copy.unlink(),
    "it is a folder": lambda copy: (copy.unlink(), copy.mkdir()),
    "the database itself": lambda copy: (copy.unlink(), copy.symlink_to("homegame.db")),
    "not a database": lambda copy: copy.write_text("Notes. " * 99),
    "not a Homegame database": lambda copy: change(copy, "PRAGMA application_id = 0"),
    "a newer Homegame": lambda copy: change(copy, "PRAGMA user_version = 99"),
    "malformed": lambda copy: os.truncate(copy, 200_000),
    "damaged": lambda copy: overwrite(copy, 4096 * 70),
    "do not balance": lambda copy: change(copy, "UPDATE accounts SET balance = 1 WHERE id = 2"),
}


@pytest.mark.parametrize("cause", FAULTY)
async def test_a_faulty_copy_is_refused_with_its_cause_and_changes_nothing(
    homegame, copied, folder, cause
):
    path, copy = copied
    FAULTY[cause](copy)
    before = path.read_bytes(), set(folder.iterdir())
    (line,) = (await homegame("restore", "copy.db", status=1)).splitlines()
    assert line.startswith("homegame: Cannot restore copy.db: ") and cause in line
    assert (path.read_bytes(), set(folder.iterdir())) == before


async def test_it_refuses_beside_a_bot_whose_lock_file_was_deleted(homegame, copied, folder):
    await (database := Database(copied[0])).open()
    (folder / "homegame.db.lock").unlink()
    report = await homegame("restore", "copy.db", status=1)
    await database.close()
    assert "is using it" in report


LOST = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "without a header": lambda path: overwrite(path, 0),
    "cut short": lambda path: os.truncate(path, 20_000),
}


@pytest.mark.parametrize("how", LOST)
async def test_it_replaces_a_lost_database_and_says_that_deletions_are_lost_too(
    homegame, copied, folder, how
):
    path, copy = copied
    LOST[how](path)
    (folder / "homegame.db-wal").write_bytes(b"stale")
    remains = path.read_bytes() if path.exists() else b""
    assert NOT_CARRIED in await homegame("restore", copy)
    assert not list(folder.glob("homegame.db-*")) and await audit(path) == await audit(copy)
    assert min(folder.glob("*.replaced-*")).read_bytes() == remains


KILLED_AT_A_RENAME = """
import os, sys
from bot.cli import main
left = int(sys.argv[1])
def count(event, arguments):
    global left
    outside = event == "os.rename" and ".restoring" not in str(arguments[1])
    if outside and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(count)
sys.exit(main(["restore", "copy.db"]))"""


async def test_a_kill_at_any_step_loses_nothing_that_was_only_in_the_log(copied, folder):
    path, _ = copied
    crash = "import os, sqlite3; c = sqlite3.connect('homegame.db');"
    crash += "c.executescript(\"INSERT INTO meta VALUES ('late', 1)\"); os._exit(0)"
    late = "SELECT count(*) FROM meta WHERE key = 'late'"

    def python(*words):
        env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
        return subprocess.run([sys.executable, "-c", *words], env=env).returncode

    assert python(crash) == 0 and (folder / "homegame.db-wal").stat().st_size
    kills = 0
    while status := python(KILLED_AT_A_RENAME, str(kills)):
        assert status == 9 and (await audit(path)).ok and rows(path, late) == [(1,)]
        kills += 1
    assert kills == 2 and rows(path, late) == [(0,)] and not list(folder.glob(".*"))
    assert rows(max(folder.glob("*.replaced-*")), late) == [(1,)]


async def test_a_restore_speaks_of_deletions_only_if_there_were_any(room, homegame, restore):
    await room.do(room.ann, "bankroll")
    await homegame("backup", "copy.db")
    report = await restore()
    assert "Restored" in report and "Delet" not in report
