"""`homegame doctor`, as a real process against the stand-in."""

import shutil
import sqlite3
from contextlib import closing

import discord
from simcord.backend.models import Overwrite

from tests.standin import TOKEN, answer
from tests.store.schema_7 import DATABASE


async def doctor(standin, folder, status, **settings):
    process = await standin.launch(folder, "doctor", **settings)
    assert await process.exit_status() == status, process.log
    assert TOKEN not in process.log and "Traceback" not in process.log
    return process.log


def channel(standin, name, **denied):
    made = standin.backend.create_channel(standin.guild.id, name)
    made.overwrites.append(Overwrite(standin.guild.id, 0, 0, discord.Permissions(**denied).value))


async def test_beside_a_healthy_bot_it_finds_all_well_and_changes_nothing(standin, folder):
    channel(standin, "poker")
    channel(standin, "staff", view_channel=True)
    channel(standin, "no\x1b[2Jpictures", attach_files=True)
    channel(standin, "flat", create_public_threads=True)
    bot = await standin.launch(folder)
    await bot.says("Connected as")
    await bot.says("Backed up")
    before = len(standin.requests)

    report = await doctor(standin, folder, 0)
    assert [line[:5].strip() for line in report.splitlines()[:5]] == ["ok"] * 5
    assert "The last backup was made on" in report
    assert "Friday night: tables can run in 2 of 4 text channels." in report
    assert "lacks View Channel in #staff" in report
    assert "lacks Attach Files in #no[2Jpictures" in report
    assert "lacks Create Public Threads in #flat" in report
    assert report.endswith("All is well.")
    assert {method for method, _ in standin.requests[before:]} == {"GET"}
    assert len(standin.identifies) == 1

    await bot.stop()
    standin.backend.commands[None]["bet", 1]["options"].pop()
    with closing(sqlite3.connect(folder / "homegame.db")) as database:
        database.execute("INSERT INTO accounts VALUES (1, 1, 'house', 0, 0, 5)")
        database.commit()
    report = await doctor(standin, folder, 1)
    assert "not this release's: bet." in report and "restore a backup" in report
    assert report.endswith("2 things to fix.")
    await (await standin.launch(folder)).says("Synced")


async def test_before_the_first_start_it_names_each_thing_to_do(standin, folder):
    channel(standin, "poker", send_messages=True)
    report = await doctor(standin, folder, 1)
    assert "There is no database" in report and not list(folder.iterdir())
    assert "Start or restart the bot, which syncs them" in report
    assert "tables can run in no text channel" in report and "oauth2/authorize" in report


async def test_it_finds_portal_settings_that_silence_a_bot_and_a_bot_in_no_server(standin, folder):
    async def application():
        owner = {"id": "1", "username": "owner", "discriminator": "0", "avatar": None}
        fields = dict.fromkeys(("name", "description", "verify_key"), "") | {"icon": None}
        odd = {"bot_require_code_grant": True, "interactions_endpoint_url": "https://example.com"}
        return answer(
            {"id": str(standin.backend.application_id), "owner": owner, "bot_public": True}
            | fields
            | odd
        )

    standin.intercept("GET", "/oauth2/applications/@me", application)
    standin.backend.guilds.clear()
    shutil.copy(DATABASE, folder / "homegame.db")
    report = await doctor(standin, folder, 1)
    for cause in ("Interactions Endpoint URL", "Code Grant", "in no server", "earlier release"):
        assert cause in report


async def test_a_missing_or_wrong_token_exits_2_after_the_database_is_checked(standin, folder):
    (folder / "homegame.db").write_text("shopping list " * 20)
    report = await doctor(standin, folder, 2, DISCORD_TOKEN="")
    assert "not a database" in report and "DISCORD_TOKEN is not set" in report
    assert not standin.requests
    report = await doctor(
        standin, folder, 2, DISCORD_TOKEN="not.it", HOMEGAME_DATABASE="homegame.db/night.db"
    )
    assert "cannot be written" in report and "Press Reset Token" in report


async def test_a_bot_without_create_events_gets_advice_and_no_fault(standin, folder):
    channel(standin, "poker")
    bot = await standin.launch(folder)
    await bot.says("Backed up")
    for role in standin.guild.roles.values():
        role.permissions &= ~discord.Permissions(create_events=True).value
    report = await doctor(standin, folder, 0)
    assert "lacks Create Events" in report and report.endswith("All is well.")
