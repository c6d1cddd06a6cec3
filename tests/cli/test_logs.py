import subprocess
import sys

import pytest

from tests.standin import environment

# In a process of its own, since logging is global.
SCRIPT = """
from logging import getLogger
from bot.cli.logs import start_logging

start_logging("DEBUG", "hush.hush")
getLogger("bot.engine").debug("ours")
getLogger("discord.http").debug("payload As Kd")
getLogger("aiosqlite").debug("values As Kd")
getLogger("cogs").error("failed", exc_info=ValueError("Bot hush.hush"))
getLogger("discord.shard").error("Retrying...", exc_info=OSError("unplugged"))
"""


@pytest.fixture(scope="module")
def log():
    command = [sys.executable, "-c", SCRIPT]
    return subprocess.run(command, env=environment(), capture_output=True, text=True).stderr


def test_debug_shows_our_lines_and_no_librarys_payloads(log):
    assert "ours" in log
    assert "As Kd" not in log


def test_the_token_is_struck_out_of_a_logged_exception(log):
    assert "ValueError: Bot [token]" in log
    assert "hush" not in log


def test_a_lost_connection_takes_one_line(log):
    assert log.endswith("Retrying... (OSError: unplugged)\n")
