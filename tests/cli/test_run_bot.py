"""A real `homegame` process, against the stand-in."""

import asyncio
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.store.audit import audit
from cogs.core.permissions import INVITED_WITH
from tests.standin import TOKEN, answer, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


async def only_line(bot, status):
    assert await bot.exit_status() == status, bot.log
    (line,) = bot.lines
    assert TOKEN not in line
    return line


async def test_it_connects_without_privileges_logs_its_invite_and_stops_on_sigterm(standin, folder):
    bot = await standin.launch(folder, HOMEGAME_LOG_LEVEL="debug")
    await bot.says("Connected as TestBot")

    intents = discord.Intents._from_value(standin.identifies[0]["intents"])
    assert intents.guilds
    assert not (intents.members or intents.presences or intents.message_content)
    (link,) = [line.split()[-1] for line in bot.lines if "Invite" in line]
    assert parse_qs(urlsplit(link).query) == {
        "client_id": [str(standin.backend.application_id)],
        "scope": ["bot applications.commands"],
        "permissions": [str(INVITED_WITH.value)],
    }

    assert await bot.stop(signal.SIGTERM) == 0
    assert standin.close_codes == [1000]
    assert bot.lines[-1].endswith("Stopped")
    for unwanted in (TOKEN, "WARNING", "ERROR", "Traceback", "DEBUG   discord", "aiosqlite"):
        assert unwanted not in bot.log


async def test_a_start_after_a_kill_takes_the_database_and_does_not_sync_again(standin, folder):
    sync = ("PUT", f"/applications/{standin.backend.application_id}/commands")
    first = await standin.launch(folder)
    await first.says("Invite")
    assert standin.requests.count(sync) == 1
    assert {"table", "fold", "bankroll"} <= {name for name, _ in standin.backend.commands[None]}
    await first.stop(signal.SIGKILL)

    second = await standin.launch(folder)
    await second.says("Invite")
    assert standin.requests.count(sync) == 1
    assert await second.stop(signal.SIGINT) == 0


async def test_a_running_bot_keeps_out_a_second_one_but_not_the_audit(standin, folder):
    first = await standin.launch(folder)
    await until(lambda: standin.identifies)

    second = await standin.launch(folder)
    assert "another Homegame process" in await only_line(second, 1)
    assert len(standin.identifies) == 1
    assert (await audit(folder / "homegame.db")).ok
    assert await first.stop() == 0


async def test_sigterm_stops_a_start_up_that_discord_keeps_waiting(standin, folder):
    fetch = ("GET", f"/applications/{standin.backend.application_id}/commands")
    standin.intercept(*fetch, asyncio.Event().wait)
    bot = await standin.launch(folder)
    await until(lambda: fetch in standin.requests)

    await bot.stop()
    assert "Stopped" in await only_line(bot, 0)
    assert not standin.identifies


async def test_a_wrong_token_gets_one_line_and_one_try(standin, folder):
    bot = await standin.launch(folder, DISCORD_TOKEN="not.the.token")
    line = await only_line(bot, 2)
    assert "refused DISCORD_TOKEN" in line
    assert "not.the.token" not in line
    assert len(standin.requests) == 1


async def test_an_unwritable_database_gets_one_line(standin, folder):
    # Permissions do not stop root, but nobody can make a folder of a file.
    (folder / "file").touch()
    bot = await standin.launch(folder, HOMEGAME_DATABASE="file/night.db")
    assert "Cannot use the database file/night.db" in await only_line(bot, 1)


async def test_a_database_from_a_newer_release_gets_one_line(standin, folder):
    with closing(sqlite3.connect(folder / "homegame.db")) as database:
        database.execute("PRAGMA user_version = 9999")
    assert "newer Homegame" in await only_line(await standin.launch(folder), 1)


async def test_no_network_gets_one_line(standin, folder):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        bot = await standin.launch(folder, url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "Cannot reach Discord" in await only_line(bot, 1)


async def test_a_refusal_from_discord_gets_one_line(standin, folder):
    async def refuse():
        return answer({"code": 30034, "message": "Too many\ncommand creates"}, 400)

    standin.intercept("PUT", f"/applications/{standin.backend.application_id}/commands", refuse)
    assert "Too many command creates" in await only_line(await standin.launch(folder), 1)


async def test_without_a_token_or_a_terminal_it_names_the_token_and_the_demo(standin, folder):
    bot = await standin.launch(folder, DISCORD_TOKEN="", TOKEN=TOKEN)
    line = await only_line(bot, 2)
    assert "DISCORD_TOKEN" in line
    assert "homegame demo" in line
    assert not standin.requests
    assert not list(folder.iterdir())


async def test_a_start_makes_the_settings_and_the_database_private(standin, folder):
    files = [folder / ".env", folder / "homegame.db"]
    for file in files:
        file.touch()
        file.chmod(0o644)
    bot = await standin.launch(folder)
    await bot.says("Connected as")
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]
