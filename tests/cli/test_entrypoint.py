"""The container's entry script, around a program that stands for the bot."""

import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "deploy" / "entrypoint.sh"


@pytest.fixture
def enter(tmp_path):
    def start(bot, *arguments):
        for name, body in {"homegame": bot, "sleep": 'echo "slept $1"'}.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        path = {"PATH": f"{tmp_path}:{os.defpath}"}
        return subprocess.Popen([SCRIPT, *arguments], env=path, stdout=subprocess.PIPE, text=True)

    return start


def test_a_failed_bot_waits_two_minutes_and_keeps_its_status(enter):
    container = enter("exit 1")
    assert (container.communicate(timeout=30)[0], container.returncode) == ("slept 120\n", 1)


def test_another_command_does_not_wait(enter):
    container = enter('echo "$@"; exit 1', "audit", "--json")
    assert (container.communicate(timeout=30)[0], container.returncode) == ("audit --json\n", 1)


def test_a_stop_reaches_the_bot_and_waits_for_it(enter):
    container = enter("trap 'echo stopped; exit 0' TERM; echo up; while :; do /bin/sleep 0.1; done")
    assert container.stdout.readline() == "up\n"
    container.terminate()
    assert (container.communicate(timeout=30)[0], container.returncode) == ("stopped\n", 0)
