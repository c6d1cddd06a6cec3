import subprocess
import sys
from importlib import metadata

import pytest

from bot.cli import main
from tests.standin import environment


def test_help_names_every_command_and_loads_no_discord(folder):
    command = [sys.executable, "-X", "importtime", "-m", "bot.cli", "--help"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    assert {"demo", "audit", "--version"} <= set(done.stdout.split())
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert not loaded & {"discord", "simcord"}


def test_the_version_is_the_installed_distributions(monkeypatch, capsys):
    monkeypatch.setattr(metadata, "version", {"homegame": "1.2.3"}.get)
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["--version"])
    assert capsys.readouterr().out == "homegame 1.2.3\n"


def test_a_mistyped_command_is_answered_with_the_right_ones(folder, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(["audti"])
    assert "audit" in capsys.readouterr().err


def test_a_bad_setting_gets_one_line_and_status_2(folder, monkeypatch, capsys):
    monkeypatch.setenv("HOMEGAME_PACE", "quick")
    assert main(["audit"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "HOMEGAME_PACE must be a number" in line
