"""The guided set-up: asks for a token, and saves it in `.env`."""

import os
import re
import sys
from getpass import getpass
from pathlib import Path
from tempfile import mkstemp

from pydantic import SecretStr

from bot.cli.failure import Failure
from bot.settings import ENV_FILE, SettingsError, env_file_lines, named_by, read_token

_STEPS = """\
Homegame needs a Discord bot of your own. To look around without one, run `homegame demo`.

  1. Open https://discord.com/developers/applications and press New Application.
  2. Give it a name, such as Homegame.
  3. On its Installation page, set Install Link to None.
  4. On its Bot page, turn off Public Bot, so that only you can add it to a server.
     Leave the three Privileged Gateway Intents off.
  5. Press Reset Token, and copy the token.

Discord also requires a privacy policy. Publish the notice in Homegame's docs/privacy.md, and give
its address as the Privacy Policy URL under General Information. /help then links to it.
"""
# The portal's first page offers both for copying, and the token is on another.
_LOOKALIKES = {r"\d+": "Application ID", r"[0-9a-f]{64}": "Public Key"}


def ask_for_token() -> SecretStr | None:
    """None if the operator gives none."""
    _say(_STEPS)
    while pasted := _ask():
        try:
            token = read_token(pasted)
            _refuse_lookalike(token.get_secret_value())
        except SettingsError as error:
            _say(str(error))
            continue
        _save(token.get_secret_value())
        _say(f"Saved in {ENV_FILE.absolute()}. Starting the bot: open the invite link below.")
        return token
    return None


def _say(text: str) -> None:
    print(text, file=sys.stderr)


def _ask() -> str:
    try:
        return getpass("Paste the token (it stays hidden), or press Enter to quit: ").strip()
    except EOFError:
        _say("")
        return ""


def _refuse_lookalike(token: str) -> None:
    for pattern, name in _LOOKALIKES.items():
        if re.fullmatch(pattern, token):
            raise SettingsError(f"That is the {name}. The token is on the Bot page.")


def _save(token: str) -> None:
    entry = f"DISCORD_TOKEN={token}"
    lines = [entry if named_by(line) == "DISCORD_TOKEN" else line for line in env_file_lines()]
    if entry not in lines:
        lines.append(entry)
    try:
        _replace_privately(ENV_FILE.resolve(), "\n".join(lines) + "\n")
    except OSError as error:
        raise Failure(
            f"Cannot write {ENV_FILE.absolute()}: {error.strerror}. Set DISCORD_TOKEN in the"
            " environment instead."
        ) from None


def _replace_privately(path: Path, text: str) -> None:
    """A temporary file is its owner's alone from the start, and a full disk costs no old lines."""
    descriptor, name = mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(text)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
