import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.cli import main
from bot.club.members import Members
from bot.store import ledger
from bot.store.database import Database
from tests.standin import environment

MEMBERS = [
    {"server": 1, "user": 2, "bankroll": 9000, "at_tables": 1000},
    {"server": 1, "user": 3, "bankroll": 10000, "at_tables": 0},
]


@pytest.fixture
def books(folder):
    """Two members, one of them seated with 1,000, after one finished hand and one void."""

    async def write(database):
        await database.open()
        for user in (2, 3):
            await Members(database).admit(1, user, at=0)
        async with database.transaction() as sql:
            await sql.run(
                "INSERT INTO tables (id, server, channel, practice, status, version, state,"
                " opened_at) VALUES (7, 1, 5, 0, 'open', 1, '', 0)"
            )
            await sql.run("INSERT INTO seats (table_id, user, chips) VALUES (7, 2, 1000)")
            await sql.run_each(
                "INSERT INTO hands (server, number, table_id, status, dealt_at, game, tournament,"
                " players) VALUES (1, ?, 7, ?, 0, 'holdem', 0, '[]')",
                [(1, "finished"), (2, "void")],
            )
            buyin = ledger.Transfer("in", ledger.bankroll(1, 2), ledger.seat(1, 7, 2), 1000, "in")
            await ledger.post_all(sql, [buyin], at=0)
        await database.close()

    asyncio.run(write(Database(folder / "homegame.db")))
    return folder / "homegame.db"


@pytest.fixture
def tampered(books):
    with closing(sqlite3.connect(books)) as database, database:
        database.execute("UPDATE accounts SET balance = balance + 500 WHERE user = 3")


def test_sound_books_give_exactly_the_published_json_and_are_not_changed(books, capsys):
    before = books.read_bytes()
    assert main(["audit", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"ok": True, "hands": 1, "members": MEMBERS}
    assert books.read_bytes() == before


def test_the_text_gives_each_members_chips_and_the_verdict(books, capsys):
    assert main(["audit"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Server  User  Bankroll  At tables",
        "     1     2     9,000      1,000",
        "     1     3    10,000          0",
        "",
        "The ledger balances (1 finished hand, 2 members).",
    ]


def test_chips_from_nowhere_fail_the_audit_in_json(tampered, capsys):
    assert main(["audit", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert report["ok"] is False
    assert "holds 10500, but its transfers come to 10000" in report["faults"][0]


def test_chips_from_nowhere_fail_the_audit_in_text(tampered, capsys):
    assert main(["audit"]) == 1
    out = capsys.readouterr().out
    assert "has 2 faults" in out
    assert "holds 10500" in out


def test_a_correction_that_makes_chips_fails_the_audit(books, capsys):
    with closing(sqlite3.connect(books)) as database, database:
        database.execute("INSERT INTO corrections VALUES (1, 1, 1, 2, 40, 0)")
    assert main(["audit"]) == 1
    assert "the corrections of hand 1 come to 40" in capsys.readouterr().out


def test_a_missing_database_gets_one_line_and_is_not_created(folder, capsys):
    assert main(["audit", "--json"]) == 1
    assert capsys.readouterr() == (
        "",
        "homegame: Cannot read the database homegame.db: there is no such file.\n",
    )
    assert not list(folder.iterdir())


def test_a_file_that_is_no_database_gets_one_line(folder, capsys):
    (folder / "homegame.db").write_text("Friday: Ann owes Bob a drink\n" * 10)
    assert main(["audit"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "not a database" in line


def test_the_audit_loads_neither_discord_nor_its_simulator(books):
    command = [sys.executable, "-X", "importtime", "-m", "bot.cli", "audit"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "aiosqlite" in loaded
    assert not loaded & {"discord", "simcord", "PIL"}
