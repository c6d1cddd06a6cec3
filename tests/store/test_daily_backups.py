"""The backups that the running bot makes of itself."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.store.audit import audit
from bot.store.backups import back_up
from tests.room import open_room

HOUR, DAY = 3600, 86400


def folder_of(room):
    return room.settings.backups or room.settings.database.with_suffix(".db.backups")


def copies(room):
    return sorted(folder_of(room).iterdir())


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def share(room, folder):
    room.settings = replace(room.settings, backups=folder)
    await room.restart()


async def test_it_backs_up_at_the_start_and_then_daily_and_keeps_seven_days(room):
    (first,) = copies(room)
    await room.do(room.ann, "bankroll")
    await room.restart()
    await room.wait(DAY - HOUR)
    assert copies(room) == [first]
    await room.wait(2 * HOUR)
    _, second = copies(room)
    assert [member.bankroll for member in (await audit(second)).members] == [10_000]
    assert {path.stat().st_mode & 0o777 for path in (first, second)} == {0o600}
    await room.wait(6 * DAY - 2 * HOUR)
    assert first in copies(room)
    await room.wait(2 * HOUR)
    assert len(copies(room)) == 7 and copies(room)[0] == second


@pytest.mark.parametrize("away", ["off", "asleep"])
async def test_after_a_month_away_a_new_backup_takes_the_old_ones_place(room, away):
    (old,) = copies(room)
    await room.set_clock(30 * DAY)
    await (room.restart() if away == "off" else room.wait(HOUR + 1))
    (new,) = copies(room)
    assert new != old


async def test_a_clock_put_back_neither_stops_backups_nor_keeps_one_for_longer(room):
    (early,) = copies(room)
    await room.set_clock(-365 * DAY)
    await room.wait(HOUR + 1)
    assert len(copies(room)) == 2
    await room.set_clock(7 * DAY)
    await room.wait(HOUR + 1)
    assert early not in copies(room)


async def test_a_copy_that_fails_its_check_is_dropped_and_the_last_good_one_stays(room, caplog):
    await room.do(room.ann, "bankroll")
    await room.wait(DAY + 1)
    _, last_good = copies(room)
    change(room.settings.database, "UPDATE accounts SET balance = balance + 1")
    await room.set_clock(30 * DAY)
    await room.wait(HOUR + 1)
    assert copies(room) == [last_good] and "its books do not balance" in caplog.text

    change(room.settings.database, "UPDATE accounts SET balance = balance - 1")
    await room.wait(HOUR + 1)
    assert len(copies(room)) == 1 and not last_good.exists()


@pytest.mark.parametrize("looks", [0, 1], ids=["before the copy", "during it"])
async def test_a_backup_leaves_the_last_of_the_disk_to_the_tables(room, monkeypatch, caplog, looks):
    before, free = copies(room), iter([10**12] * looks)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(free, 9 * 10**7)))
    await room.set_clock(DAY)
    await room.wait(HOUR + 1)
    assert copies(room) == before and "90 MB free" in caplog.text
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "call"))


async def test_a_folder_that_cannot_be_made_stops_no_table(room, tmp_path, caplog):
    (tmp_path / "file").touch()
    await share(room, tmp_path / "file" / "backups")
    assert "No backup was made" in caplog.text
    await room.seat(room.ann)


async def test_two_bots_in_one_folder_delete_only_their_own(tmp_path, no_logged_errors):
    shared = tmp_path / "shared"
    async with open_room(tmp_path / "a" / "homegame.db") as first:
        await share(first, shared)
    for name in ("homegame-2020-01-01-000000Z.db", "homegame.db.schema-7", "notes.txt"):
        (shared / name).touch()
        os.utime(shared / name, (0, 0))
    others = set(shared.iterdir())
    (tmp_path / "b").mkdir()
    clone = shutil.copy(first.settings.database, tmp_path / "b")
    async with open_room(tmp_path / clone) as second:
        await share(second, shared)
        (own,) = set(shared.iterdir()) - others
        await second.set_clock(30 * DAY)
        await second.wait(HOUR + 1)
    assert others < set(shared.iterdir()) and not own.exists()
    assert not list((tmp_path / "b" / "homegame.db.backups").iterdir())


async def test_other_copies_age_out_too_and_what_a_kill_left_is_cleared(room, tmp_path):
    ours = ["homegame.db.schema-6", "homegame.db.replaced-2099-01-01-000000Z"]
    others = ["other.db.schema-7", "homegame.db.schema-7.mine", "homegame.db.schema-5"]
    partial = folder_of(room) / f".{copies(room)[0].name}.abcd1234.partial"
    for path in (partial, *(tmp_path / name for name in (*ours, *others, f"{others[2]}.lock"))):
        path.touch()
        os.utime(path, (room.env.now().timestamp() - 6.5 * DAY,) * 2)
    await room.restart()
    assert not partial.exists() and all((tmp_path / name).exists() for name in ours)
    await room.wait(DAY / 2 + HOUR)
    assert [name for name in ours + others if (tmp_path / name).exists()] == others


async def test_a_copy_that_is_stopped_halfway_leaves_nothing(room, tmp_path, monkeypatch):
    change(room.settings.database, "INSERT INTO meta VALUES ('bulk', zeroblob(20000000))")
    (folder := tmp_path / "copies").mkdir()
    loop, sync = asyncio.get_running_loop(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (loop.call_soon_threadsafe(stop), sync(file)))
    task = asyncio.create_task(back_up(room.settings.database, folder / "copy.db"))

    def stop():
        if not task.cancelling():
            task.cancel()

    await asyncio.wait([task])
    assert task.cancelled() and not list(folder.iterdir())
