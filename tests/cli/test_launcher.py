"""The guards that keep test bots off the real Discord. Nothing here opens a connection."""

import pytest

from tests.cli.launcher import REFUSAL, is_loopback, keep_to_loopback


async def test_the_launcher_refuses_to_run_unless_pointed_at_loopback(standin, folder):
    bot = await standin.launch(folder, url="", DISCORD_TOKEN="")
    assert await bot.exit_status() == 1
    assert bot.lines == [REFUSAL]


def test_only_a_loopback_address_is_loopback():
    assert all(map(is_loopback, ["127.0.0.1", "::1"]))
    assert not any(map(is_loopback, [None, "", "localhost", "0.0.0.0", "127.0.0.1.invalid"]))


def test_a_launched_bot_may_not_look_up_a_name():
    with pytest.raises(RuntimeError, match="loopback"):
        keep_to_loopback("socket.getaddrinfo", ("standin.invalid", 443))
