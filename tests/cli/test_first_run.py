"""The guided set-up, at a real terminal."""

import asyncio
import os
import signal
import stat

import pytest

from tests.standin import TOKEN, until

pty = pytest.importorskip("pty", reason="needs a POSIX terminal")


class Terminal:
    def __init__(self):
        self.keyboard, self.device = pty.openpty()
        self.screen = ""
        self._prompts = 0

    def read(self):
        self.screen += os.read(self.keyboard, 65536).decode()

    async def prompt(self):
        self._prompts += 1
        await until(lambda: self.screen.count("Paste the token") == self._prompts)

    async def paste(self, text):
        await self.prompt()
        os.write(self.keyboard, f"{text}\n".encode())


@pytest.fixture
async def terminal():
    terminal = Terminal()
    asyncio.get_running_loop().add_reader(terminal.keyboard, terminal.read)
    yield terminal
    asyncio.get_running_loop().remove_reader(terminal.keyboard)
    os.close(terminal.keyboard)
    os.close(terminal.device)


async def test_a_pasted_token_is_hidden_saved_privately_and_used(standin, folder, terminal):
    env = folder / ".env"
    env.write_text("# Café\r\nDISCORD_TOKEN=\r\nHOMEGAME_DATABASE=friday.db\r\n", "utf-16")
    env.chmod(0o644)
    bot = await standin.launch(folder, terminal=terminal.device, DISCORD_TOKEN="")

    await terminal.paste("123456789012345678")
    await terminal.paste("two words")
    await terminal.paste(f" Bot {TOKEN} ")
    await until(lambda: standin.identifies and "oauth2/authorize" in terminal.screen)

    assert "discord.com/developers/applications" in terminal.screen
    assert "That is the Application ID" in terminal.screen
    assert TOKEN not in terminal.screen
    saved = env.read_text("utf-16")
    assert saved == f"# Café\nDISCORD_TOKEN={TOKEN}\nHOMEGAME_DATABASE=friday.db\n"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert (folder / "friday.db").exists()
    assert await bot.stop() == 0


async def test_ctrl_c_at_the_prompt_leaves_quietly_and_writes_nothing(standin, folder, terminal):
    bot = await standin.launch(folder, terminal=terminal.device, DISCORD_TOKEN="")
    await terminal.prompt()
    assert await bot.stop(signal.SIGINT) == 0
    assert "Traceback" not in terminal.screen
    assert not list(folder.iterdir())


async def test_a_new_env_file_is_its_owners_alone(standin, folder, terminal):
    bot = await standin.launch(folder, terminal=terminal.device, DISCORD_TOKEN="")
    await terminal.paste(TOKEN)
    await until(lambda: standin.identifies)
    env = folder / ".env"
    assert env.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert await bot.stop() == 0


async def test_an_env_file_in_an_old_encoding_is_named_and_not_rewritten(standin, folder, terminal):
    before = "# Café\n".encode("cp1252")
    (folder / ".env").write_bytes(before)
    await standin.launch(folder, terminal=terminal.device, DISCORD_TOKEN="")
    await terminal.paste(TOKEN)
    await until(lambda: "it is not saved as UTF-8" in terminal.screen)
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == {".env": before}
