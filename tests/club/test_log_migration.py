"""The first release kept English in its log. Once migrated, each entry reads as it did."""

import shutil
import sqlite3
from contextlib import closing

from bot.club.club import Club
from bot.store.database import Database
from cogs.common.log_messages import entry_line
from tests.store.schema_7 import DATABASE

SETTINGS = (
    "starting bankroll, 1,200,000; daily floor, 3,500; cap on a day's losses, 47,000",
    "daily floor, off; cap on a day's losses, none; time zone, `Etc/GMT+10`",
    "manager role, <@&11>; who may open tables, admins and <@&12>; log channel, <#13>",
    "manager role, none; who may open tables, admins; channels for tables, <#14> <#15>",
    "who may open tables, anyone; channels for tables, all; log channel, none",
)
SHOWN = {("settings", detail): f"changed the settings: {detail}" for detail in SETTINGS} | {
    ("settings", "daily floor, two default buy-ins"): (
        "changed the settings: daily floor, two default buy-ins, up to the starting bankroll"
    ),
    ("season", "with fresh bankrolls"): "ended season 2 (with fresh bankrolls)",
    ("season", ""): "ended season 3",
}


async def test_every_form_of_detail_that_the_first_release_wrote_keeps_its_meaning(tmp_path):
    path = shutil.copyfile(DATABASE, tmp_path / "club.db")
    with closing(sqlite3.connect(path)) as connection, connection:
        ((server, last),) = connection.execute("SELECT server, max(number) FROM log")
        connection.executemany(
            "INSERT INTO log VALUES (?, ?, ?, 7, 0, '', 0, ?, ?)",
            (
                (server, number, kind, 2 if detail else 3, detail)
                for number, (kind, detail) in enumerate(SHOWN, last + 1)
            ),
        )
    database = Database(path)
    await database.open()
    try:
        newest, _ = await Club(database).log.page(server, 0)
    finally:
        await database.close()
    shown = [entry_line(entry, {}) for entry in reversed(newest)]
    assert shown == [f"<@7> {act}." for act in SHOWN.values()]
