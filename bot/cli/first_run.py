"""The guided set-up: asks for a token, and saves it in `.env`."""

import re
import sys
from getpass import getpass

from dotenv import set_key
from pydantic import SecretStr

from bot.cli.errors import Failure
from bot.settings import ENV_FILE, SettingsError, read_env_file, read_token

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
    _, encoding = read_env_file()
    try:
        # `set_key` keeps an old file's mode, and makes a new file its owner's alone.
        if ENV_FILE.is_file():
            ENV_FILE.chmod(0o600)
        set_key(ENV_FILE.resolve(), "DISCORD_TOKEN", token, quote_mode="never", encoding=encoding)
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not saved as UTF-8"
        raise Failure(
            f"Cannot write {ENV_FILE.absolute()}: {cause}. Set DISCORD_TOKEN in the environment"
            " instead."
        ) from None
