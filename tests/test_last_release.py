"""What a member types or a script reads by the last release's manual still works.

`last_release.json` has that release's own names and answers. An option that ends in `?` could be
left out. Change the file only for a break that has its upgrade step in `CHANGELOG.md`. The audit,
proofs, PHH exports and recaps are compared in `store/test_schema_7.py`.
"""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.cli import _parser, main
from bot.games.catalog import GAMES
from bot.history.data_export import export
from bot.settings import Settings, load_settings
from bot.store.database import Database, snapshot
from tests.reference import leaves
from tests.store.schema_7 import DATABASE

RELEASE = json.loads(Path(__file__).with_name("last_release.json").read_text(encoding="utf-8"))


async def test_its_commands_take_the_same_options_and_choices_and_need_no_more():
    async with create_bot(Settings()) as bot:
        commands = await bot.load_commands()
    today = {name: leaf["options"] for command in commands for name, leaf in leaves(command)}
    assert set(RELEASE["message_commands"]) <= {command["name"] for command in commands}
    for name, then in RELEASE["commands"].items():
        options = {option["name"]: option for option in today[name]}
        required = {option["name"] for option in today[name] if option["required"]}
        assert required <= then.keys(), name
        for option, choices in then.items():
            now = [choice["value"] for choice in options[option.rstrip("?")].get("choices", ())]
            assert set(choices) <= set(now), (name, option)
            assert choices or not now, f"/{name} {option} took any value."


@pytest.mark.parametrize("game", RELEASE["house_rules"])
def test_its_house_rules_keep_their_choices_and_defaults(game):
    today = {rule.name: rule for rule in GAMES[game].house_rules}
    for name, choices in RELEASE["house_rules"][game].items():
        assert today[name].default == choices[0], name
        assert all(map(today[name].allows, choices)), name


@pytest.mark.parametrize("line", RELEASE["command_lines"])
def test_its_command_lines_are_accepted(line):
    words = line.split()
    try:
        _parser(words).parse_args(words)
    except SystemExit as stop:
        assert stop.code == 0


def test_its_settings_are_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "Bot a.b.c")
    monkeypatch.setenv("HOMEGAME_DATABASE", "~/club.db")
    monkeypatch.setenv("HOMEGAME_LOG_LEVEL", "CRITICAL")
    monkeypatch.setenv("HOMEGAME_PACE", "100")
    settings = load_settings()
    assert settings.token.get_secret_value() == "a.b.c"
    assert settings.database == Path.home() / "club.db"
    assert (settings.log_level, settings.pace) == ("CRITICAL", 100)


@pytest.mark.parametrize("then", RELEASE["replays"])
def test_its_records_replay_to_the_same_json_and_status(then, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("hand.phh").write_text(then["record"], encoding="utf-8")
    assert main(["replay", "--json", "hand.phh"]) == then["status"]
    now = json.loads(capsys.readouterr().out)
    assert now.keys() >= then["json"].keys()
    for field in then["json"].keys() - {"error"}:  # A cause may be reworded.
        assert now[field] == then["json"][field], field


def fields_of(value, place):
    for record in value if isinstance(value, list) else [value]:
        if isinstance(record, dict):
            for name, inner in record.items():
                yield place, name
                yield from fields_of(inner, f"{place}.{name}")


async def test_a_members_export_keeps_its_fields(tmp_path):
    path = shutil.copyfile(DATABASE, tmp_path / "homegame.db")
    database = Database(path)
    await database.open()
    await database.close()

    async def read(query, *arguments):
        async with snapshot(path) as sql:
            return await query(sql, *arguments)

    then, now = RELEASE["export"], defaultdict(set)
    for user in then["users"]:
        part = await export(read, [then["server"]], user)
        for place, name in fields_of(json.loads(part.text), "export"):
            now[place].add(name)
    for place, names in then["fields"].items():
        assert set(names) <= now[place], place
